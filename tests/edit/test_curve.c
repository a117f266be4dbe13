#include "support/curves.h"

TEST(bounds_are_those_of_the_sampled_outline) {
    for (guint seed = 0; seed < seed_count(200); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(ls_curve) curve = random_curve(random, 3, 100);
        g_autoptr(GArray) points = curve_chords(curve, 500, true);
        const ls_bounds sampled = ls_bounds_of((const void *)points->data, points->len);
        CHECK(ls_bounds_hold(ls_bounds_grow(ls_curve_bounds(curve), 1e-9), sampled));
        CHECK(ls_bounds_hold(ls_bounds_grow(sampled, 0.01), ls_curve_bounds(curve)));
    }
}

TEST(filling_and_crossing_agree_with_the_sampled_outline) {
    for (guint seed = 0; seed < seed_count(100); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(ls_curve) curve = random_curve(random, 3, 100);
        g_autoptr(GArray) chords = curve_chords(curve, 200, true);
        for (guint i = 0; i < 30; i++) {
            ls_vector point = random_point(random, 100);
            point.y = i < curve->len ? ls_node_at(curve, i)->at.y : point.y; // A ray through a node.
            const double distance = chord_distance(chords, point);
            if (distance > 0.1) {
                CHECK_EQUAL(ls_curve_fills(curve, point), chord_winding(chords, point) != 0);
                CHECK(!ls_curve_crosses(curve, ls_bounds_around(point, (distance - 0.05) / G_SQRT2)));
                CHECK(ls_curve_crosses(curve, ls_bounds_around(point, distance + 0.05)));
            }
        }
    }
}

TEST(a_huge_shape_is_hit_to_a_fraction_of_a_pixel) {
    g_autoptr(ls_curve) curve = ls_curve_parse("M-1e9 -1e9L1e9 1e9H-1e9Z M7 0Z");
    CHECK(ls_curve_fills(curve, (ls_vector){30, 30.1}));
    CHECK(!ls_curve_fills(curve, (ls_vector){30, 29.9}));
    CHECK(!ls_curve_fills(curve, (ls_vector){7, 0}));
    CHECK(!ls_curve_crosses(curve, ls_bounds_around((ls_vector){30, 29}, 0.4)));
}

TEST(the_nearest_place_is_as_near_as_any_sample) {
    for (guint seed = 0; seed < seed_count(200); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(ls_curve) curve = random_curve(random, 2, 100);
        g_autoptr(GArray) chords = curve_chords(curve, 500, false);
        for (guint i = 0; i < 20 && chords->len > 0; i++) {
            const ls_vector on =
                g_array_index(chords, ls_vector, random_int(random, 0, (int)chords->len - 1));
            const ls_vector point = ls_plus(on, random_point(random, i));
            const double distance = chord_distance(chords, point);
            const ls_curve_place place = ls_curve_nearest(curve, point, distance + 0.002);
            CHECK(place.segment != LS_NO_NODE);
            CHECK_NEAR(ls_distance(ls_cubic_at(ls_curve_segment(curve, place.segment), place.t), point),
                       distance, 0.002);
            CHECK_EQUAL(ls_curve_nearest(curve, point, distance - 0.01).segment, LS_NO_NODE);
        }
    }
}

TEST(an_end_without_a_handle_heads_for_the_next_point_that_differs) {
    const ls_vector far = {1e8, 1e8};
    const ls_vector end = {1e8 + 3, 1e8 + 4};
    const ls_cubic cubics[] = {{{far, far, end, end}}, {{far, far, far, end}}, {{far, end, end, end}}};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(cubics); i++) {
        CHECK_RANGE(ls_distance(ls_cubic_heading(cubics[i / 2], (double)(i % 2)), (ls_vector){0.6, 0.8}), 0,
                    1e-9);
    }
}

TEST(splitting_keeps_the_shape_and_reversing_turns_its_area_round) {
    for (guint seed = 0; seed < seed_count(100); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(ls_curve) original = random_curve(random, 1, 100);
        g_autoptr(ls_curve) curve = ls_curve_copy(original);
        const guint segment = (guint)random_int(random, 0, (int)curve->len - 1);
        if (ls_node_at(curve, segment)->link != LS_LINK_END) {
            ls_curve_split(curve, (ls_curve_place){segment, g_rand_double(random)});
            CHECK_EQUAL(curve->len, original->len + 1);
        }
        ls_curve_reverse(curve, segment);
        CHECK_RANGE(curve_gap(curve, original), 0, 0.01);
        CHECK_NEAR(curve_area(curve), -curve_area(original), 0.2);
    }
}

TEST(splitting_gives_no_handle_to_a_node_that_had_none) {
    g_autoptr(ls_curve) curve = ls_curve_parse("M0.1 0.7C90.3 70.9 0.3 0.1 0.3 0.1");
    ls_curve_split(curve, (ls_curve_place){0, 0.37});
    CHECK(ls_same_vector(ls_node_at(curve, 2)->in, ls_node_at(curve, 2)->at));
}

TEST(neighbours_stay_within_their_subpath) {
    g_autoptr(ls_curve) curve = ls_curve_parse("M0 0H9V9Z M20 0H29 M40 0Z");
    const guint next[] = {1, 2, 0, 4, LS_NO_NODE, 5};
    const guint previous[] = {2, 0, 1, LS_NO_NODE, 3, 5};
    for (guint i = 0; i < G_N_ELEMENTS(next); i++) {
        CHECK_EQUAL(ls_curve_next(curve, i), next[i]);
        CHECK_EQUAL(ls_curve_previous(curve, i), previous[i]);
    }
    ls_curve_reverse(curve, 4);
    CHECK_PATH(curve, "M0 0 H9 V9 Z M29 0 H20 M40 0 H40 Z");
}

TEST(an_arc_goes_round_its_centre_either_way) {
    for (int degrees = -360; degrees <= 360; degrees += 45) {
        g_autoptr(ls_curve) sector = ls_curve_parse("M10 20H110");
        ls_curve_arc_round(sector, (ls_vector){10, 20}, degrees);
        CHECK_NEAR(curve_area(sector), G_PI * 100 * 100 * degrees / 360, 10);
        CHECK_EQUAL(sector->len, 2 + ceil(abs(degrees) / 90.0));
    }
}
