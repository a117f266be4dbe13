#include "curves/node_edits.h"
#include "support/curves.h"

typedef struct choice {
    bool flags[128];
} choice;

/// An x for each chosen node; "*" for all.
static choice choose(const char *marks) {
    choice c = {{false}};
    for (size_t i = 0; i < G_N_ELEMENTS(c.flags); i++) {
        c.flags[i] = marks[0] == '*' || (i < strlen(marks) && marks[i] == 'x');
    }
    return c;
}

static void check_edit(void (*edit)(ls_curve *, const bool *), const char *path, const char *marks,
                       const char *expected) {
    g_autoptr(ls_curve) curve = ls_curve_parse(path);
    const choice c = choose(marks);
    edit(curve, c.flags);
    CHECK_PATH(curve, expected);
}

static void round_nodes(ls_curve *curve, const char *marks, double radius) {
    const choice c = choose(marks);
    ls_round_corners(curve, c.flags, radius);
}

static ls_curve *rounded(const char *path, const char *marks, double radius) {
    ls_curve *curve = ls_curve_parse(path);
    round_nodes(curve, marks, radius);
    return curve;
}

static double radius_of(const ls_curve *curve, const char *marks) {
    const choice c = choose(marks);
    return ls_corner_radius(curve, c.flags);
}

TEST(deleting_between_straight_sides_leaves_straight_sides) {
    check_edit(ls_delete_nodes, "M0 0H10V10H0Z", ".x", "M0 0 L10 10 H0 Z");
    check_edit(ls_delete_nodes, "M0 0H10V10H0L-5 5Z", "x...x", "M10 0 V10 H0 Z");
    check_edit(ls_delete_nodes, "M0 0C1 1 2 2 10 0V10C5 5 6 6 0 10", "x..x", "M10 0 V10");
}

TEST(a_subpath_left_with_one_node_goes_and_the_others_stay) {
    check_edit(ls_delete_nodes, "M0 0H9V9Z M20 0H29V9Z M40 0H49", "...xx", "M0 0 H9 V9 Z M40 0 H49");
    check_edit(ls_delete_nodes, "M0 0H9V9Z M20 0H29", "*", "");
    check_edit(ls_delete_nodes, "", "*", "");
}

TEST(deleting_added_nodes_gives_the_curve_back) {
    const char *const paths[] = {"M0 0 C40 -90 160 -70 200 0", "M0 0 C100 0 100 100 200 100",
                                 "M0 0 C10 -20 50 -200 200 0", "M0 0 C200 0 200 60 0 60"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(ls_curve) original = ls_curve_parse(paths[i]);
        g_autoptr(ls_curve) curve = ls_curve_copy(original);
        ls_curve_split(curve, (ls_curve_place){0, 0.7});
        ls_curve_split(curve, (ls_curve_place){0, 0.2});
        ls_delete_nodes(curve, (bool[]){false, true, true, false});
        CHECK_EQUAL(curve->len, 2);
        CHECK_RANGE(curve_gap(curve, original), 0, 0.02);
    }
}

TEST(a_circle_stays_round_without_its_first_node) {
    g_autoptr(ls_curve) circle = ellipse_curve((ls_vector){0, 0}, (ls_vector){100, 100});
    g_autoptr(ls_curve) curve = ls_curve_copy(circle);
    ls_delete_nodes(curve, (bool[]){true, false, false, false});
    CHECK_EQUAL(curve->len, 3);
    CHECK_RANGE(curve_gap(curve, circle), 0, 2); // One cubic misses a half circle by up to 1.8%.
    CHECK(ls_node_is_smooth(ls_node_at(curve, 0)) && ls_node_is_smooth(ls_node_at(curve, 2)));
}

TEST(smoothing_lines_handles_up_a_third_of_the_way_to_each_neighbour) {
    check_edit(ls_smooth_nodes, "M0 0L18 24L54 -24", ".x", "M0 0 C0 0 8 24 18 24 C38 24 54 -24 54 -24");
    check_edit(ls_smooth_nodes, "M0 0H30", "x", "M0 0 C10 0 30 0 30 0");
    check_edit(ls_smooth_nodes, "M0 0H30H0", ".x", "M0 0 C0 0 30 10 30 0 C30 -10 0 0 0 0");
    check_edit(ls_smooth_nodes, "M5 5", "x", "M5 5");
}

TEST(smoothing_keeps_the_lengths_of_handles_and_leaves_smooth_nodes_be) {
    check_edit(ls_smooth_nodes, "M0 0C0 0 47 4 50 0C56 8 90 0 90 0", ".x",
               "M0 0 C0 0 45 0 50 0 C60 0 90 0 90 0");
    const char *nearly = "M0 0 C0 0 40 0.1 50 0 C60 0.1 90 0 90 0";
    check_edit(ls_smooth_nodes, nearly, ".x", nearly);
}

TEST(sharpening_takes_only_the_chosen_handles) {
    check_edit(ls_sharpen_nodes, "M0 0C1 2 3 4 5 0C6 7 8 9 10 0", "xx", "M0 0 H5 C5 0 8 9 10 0");
}

TEST(a_right_angle_becomes_a_quarter_circle) {
    // A quarter circle's handles are 4/3 (sqrt 2 - 1) = 0.5523 of its radius.
    g_autoptr(ls_curve) curve = rounded("M0 0H100V100", "*", 10);
    CHECK_PATH(curve, "M0 0 H90 C95.523 0 100 4.477 100 10 V100");
    CHECK_NEAR(radius_of(curve, ".xx"), 10, 1e-6);
    CHECK_EQUAL(radius_of(curve, ".x"), 0);
}

TEST(each_rounded_corner_of_each_subpath_loses_the_area_that_it_should) {
    g_autoptr(ls_curve) curve = rounded("M0 0H200V100H0Z M300 0V100H400V0Z M500 0h50v50h-50z", "xxxxx.x", 20);
    const double corner = 20 * 20 * (1 - G_PI / 4);
    CHECK_EQUAL(curve->len, 8 + 6 + 4);
    CHECK_NEAR(curve_area(curve), (20000 - 4 * corner) - (10000 - 2 * corner) + 2500, 0.5);
}

TEST(corners_short_of_room_share_it_so_a_triangle_becomes_its_incircle) {
    g_autoptr(ls_curve) curve = rounded("M0 0H400L0 300Z", "*", 1000);
    g_autoptr(ls_curve) incircle = ellipse_curve((ls_vector){100, 100}, (ls_vector){100, 100});
    CHECK_RANGE(curve_gap(curve, incircle), 0, 0.05);
}

TEST(a_corner_takes_the_room_that_its_neighbour_cannot_use) {
    g_autoptr(ls_curve) curve = rounded("M0 10V0H100V200", "*", 500);
    CHECK_NEAR(radius_of(curve, ".xx"), 10, 1e-6);
    CHECK_NEAR(radius_of(curve, "...xx"), 90, 1e-6);
}

TEST(a_saved_radius_can_be_changed_or_taken_off_even_when_it_used_up_the_sides) {
    const char *const paths[] = {"M0 0 H200 V100 H0 Z", "M0 0 H100 V100 H0 Z", "M0 0 H400 L0 300 Z",
                                 "M0 0 L70 20 L10 50 L90 95"};
    const double radii[] = {1, 12, 1000};
    for (size_t i = 0; i < G_N_ELEMENTS(paths) * G_N_ELEMENTS(radii); i++) {
        const char *path = paths[i / G_N_ELEMENTS(radii)];
        g_autoptr(ls_curve) first = rounded(path, "*", radii[i % G_N_ELEMENTS(radii)]);
        g_autofree char *text = ls_curve_to_text(first);
        g_autoptr(ls_curve) again = rounded(text, "*", 5);
        g_autoptr(ls_curve) direct = rounded(path, "*", 5);
        CHECK_NEAR(radius_of(again, "*"), 5, 1e-6);
        CHECK_RANGE(curve_gap(again, direct), 0, 0.02);
        g_autoptr(ls_curve) sharp = rounded(text, "*", 0);
        g_autoptr(ls_curve) original = ls_curve_parse(path);
        CHECK_EQUAL(sharp->len, original->len);
        CHECK_RANGE(curve_gap(sharp, original), 0, 0.02);
    }
}

TEST(what_is_no_corner_and_no_round_arc_is_left_alone) {
    const char *const paths[] = {"M0 0 H50 H100",
                                 "M0 0 H50 H20",
                                 "M5 5",
                                 "M5 5 H5 Z",
                                 "",
                                 "M0 0 H60 C82.091 0 100 4.477 100 10 V100",
                                 "M0 0 H50 C63.333 0 63.333 20 50 20 H0"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(ls_curve) curve = rounded(paths[i], "*", 3);
        CHECK_PATH(curve, paths[i]);
        CHECK_EQUAL(radius_of(curve, "*"), 0);
    }
}

TEST(two_nodes_on_one_corner_are_rounded_as_one) {
    g_autoptr(ls_curve) curve = rounded("M0 0H100H100V100", ".x", 10);
    CHECK_PATH(curve, "M0 0 H90 C95.523 0 100 4.477 100 10 V100");
}

TEST(an_arc_between_a_line_and_a_circle_touches_both) {
    // In a half disc of radius 100, a circle of 20 that touches both sides is 80 from the middle.
    g_autoptr(ls_curve) curve = rounded("M-100 0A100 100 0 0 1 100 0Z", "*", 20);
    const ls_vector centre = {sqrt(80 * 80 - 20 * 20), -20};
    g_autoptr(GArray) chords = curve_chords(curve, 200, false);
    for (int degrees = -10; degrees <= 90; degrees += 10) {
        const ls_vector point = ls_plus(centre, ls_times(ls_heading(degrees), 20));
        CHECK_RANGE(chord_distance(chords, point), 0, 0.05);
        CHECK_RANGE(chord_distance(chords, (ls_vector){-point.x, point.y}), 0, 0.05);
    }
}

static void check_has_no_corner(const ls_curve *curve) {
    g_autoptr(GArray) chords = curve_chords(curve, 2000, false);
    ls_vector last = {0, 0};
    for (guint i = 0; i <= chords->len; i += 2) {
        const ls_vector *p = &g_array_index(chords, ls_vector, i % chords->len);
        if (ls_distance(p[0], p[1]) > 1e-9) {
            const ls_vector way = ls_unit(ls_minus(p[1], p[0]));
            CHECK(ls_norm(last) == 0 || ls_dot(last, way) > 0.9999);
            last = way;
        }
    }
}

TEST(rounding_leaves_no_corner_on_shapes_with_bent_sides) {
    for (guint seed = 0; seed < seed_count(100); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(ls_curve) curve = ls_curve_parse("M0 0H200V200L100 100L0 200Z");
        for (guint i = 0; i < curve->len; i++) {
            const ls_cubic side = ls_curve_segment(curve, i);
            if (g_rand_boolean(random)) {
                ls_node_at(curve, i)->out =
                    ls_plus(ls_between(side.p[0], side.p[3], 0.33), random_point(random, 12));
                ls_node_at(curve, (i + 1) % curve->len)->in =
                    ls_plus(ls_between(side.p[0], side.p[3], 0.67), random_point(random, 12));
            }
        }
        round_nodes(curve, "*", g_rand_double_range(random, 1, 150));
        check_has_no_corner(curve);
    }
}

TEST(any_edits_of_any_curve_leave_it_whole_and_nearby) {
    for (guint seed = 0; seed < seed_count(400); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(ls_curve) curve = random_curve(random, 3, 100);
        void (*const edits[])(ls_curve *, const bool *) = {NULL, ls_delete_nodes, ls_smooth_nodes, NULL};
        for (size_t step = 0; step < G_N_ELEMENTS(edits); step++) {
            g_autofree bool *chosen = g_new(bool, curve->len);
            for (guint i = 0; i < curve->len; i++) {
                chosen[i] = g_rand_boolean(random);
            }
            if (edits[step] == NULL) {
                ls_round_corners(curve, chosen, g_rand_double_range(random, 0, 60));
            } else {
                edits[step](curve, chosen);
            }
            for (guint i = 0; i < curve->len; i++) {
                const ls_node *node = ls_node_at(curve, i);
                CHECK_RANGE(ls_norm(node->at) + ls_norm(node->in) + ls_norm(node->out), 0, 10000);
                CHECK(i + 1 < curve->len || node->link != LS_LINK_NEXT);
            }
        }
    }
}
