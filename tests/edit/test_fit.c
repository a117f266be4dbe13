#include "curves/fit.h"
#include "support/curves.h"

static const double tolerance = 3;

/// Where a steady hand is, from 0 to 1.
typedef ls_vector course(double share);

static ls_vector hill(double share) {
    return (ls_vector){600 * share, 300 + 80 * cos(2 * G_PI * share)};
}

static ls_vector ring(double share) {
    return ls_times(ls_heading(360 * share), 120);
}

static ls_vector ring_and_a_bit(double share) {
    return ring(share * 1.05);
}

static ls_vector slope(double share) {
    return (ls_vector){500 * share, 130 * share};
}

static ls_vector peak(double share) {
    return (ls_vector){400 * share, 400 * fabs(share - 0.5)};
}

static ls_vector box(double share) {
    const ls_vector way = ls_heading(360 * share);
    return ls_times(way, 100 / MAX(fabs(way.x), fabs(way.y)));
}

static ls_vector waves(double share) {
    return (ls_vector){6000 * share, 100 * sin(20 * G_PI * share)};
}

/// In whole pixels, at an uneven pace, and up to `shake` off course each way.
static GArray *draw(course *path, guint count, double shake, guint seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    GArray *points = g_array_new(FALSE, FALSE, sizeof(ls_vector));
    for (guint i = 0; i < count; i++) {
        const double time = (double)i / (count - 1);
        const ls_vector off = i == 0 || i + 1 == count ? (ls_vector){0, 0} : random_point(random, shake);
        const ls_vector at = ls_plus(path(time - sin(6 * G_PI * time) / 30), off);
        g_array_append_vals(points, &(ls_vector){round(at.x), round(at.y)}, 1);
    }
    return points;
}

static ls_curve *fit_checked(const GArray *points, double within, bool closed) {
    ls_curve *curve = ls_fit_stroke((const void *)points->data, points->len, within, closed);
    CHECK_EQUAL(subpath_count(curve), 1);
    CHECK_EQUAL(ls_node_at(curve, curve->len - 1)->link, closed ? LS_LINK_CLOSE : LS_LINK_END);
    g_autoptr(GArray) chords = curve_chords(curve, 100, false);
    for (guint i = 0; i < points->len; i++) {
        CHECK_RANGE(chord_distance(chords, g_array_index(points, ls_vector, i)), 0, within + 0.05);
    }
    return curve;
}

static ls_curve *fit_drawing(course *path, guint count, guint seed, bool closed) {
    g_autoptr(GArray) points = draw(path, count, 1, seed);
    return fit_checked(points, tolerance, closed);
}

static guint corner_count(const ls_curve *curve) {
    guint count = 0;
    for (guint i = 0; i < curve->len; i++) {
        const ls_node *node = ls_node_at(curve, i);
        count +=
            ls_dot(ls_unit(ls_minus(node->at, node->in)), ls_unit(ls_minus(node->out, node->at))) < 0.999999;
    }
    return count;
}

static void check_on_course(const ls_curve *curve, course *path) {
    g_autoptr(GArray) steady = g_array_new(FALSE, FALSE, sizeof(ls_vector));
    for (int i = 0; i < 400; i++) {
        g_array_append_vals(steady, (ls_vector[]){path(i / 400.0), path((i + 1) / 400.0)}, 2);
    }
    g_autoptr(GArray) points = curve_chords(curve, 20, false);
    for (guint i = 0; i < points->len; i++) {
        CHECK_RANGE(chord_distance(steady, g_array_index(points, ls_vector, i)), 0, tolerance);
    }
}

/// From a flick of the wrist to a crawl.
static guint point_count(guint seed) {
    return 40U << (seed % 6);
}

TEST(a_shaky_hill_becomes_a_handful_of_smooth_nodes) {
    for (guint seed = 0; seed < seed_count(60); seed++) {
        g_autoptr(ls_curve) curve = fit_drawing(hill, point_count(seed), seed, false);
        CHECK_RANGE(curve->len, 3, 6);
        CHECK_EQUAL(corner_count(curve), 2);
        CHECK(ls_same_vector(ls_node_at(curve, 0)->at, hill(0)));
        CHECK(ls_same_vector(ls_node_at(curve, curve->len - 1)->at, hill(1)));
        check_on_course(curve, hill);
    }
}

TEST(a_closed_stroke_joins_smoothly) {
    for (guint seed = 0; seed < seed_count(30); seed++) {
        g_autoptr(ls_curve) curve = fit_drawing(ring, point_count(seed), seed, true);
        CHECK_RANGE(curve->len, 3, 5);
        CHECK_EQUAL(corner_count(curve), 0);
        check_on_course(curve, ring);
    }
}

TEST(a_fast_stroke_is_round_between_its_few_points) {
    ls_vector points[12];
    for (size_t i = 0; i < G_N_ELEMENTS(points); i++) {
        points[i] = ring((double)i / 12);
    }
    g_autoptr(ls_curve) curve = ls_fit_stroke(points, G_N_ELEMENTS(points), tolerance, true);
    CHECK_RANGE(curve->len, 3, 4);
    CHECK_NEAR(curve_area(curve), G_PI * 120 * 120, 300); // The twelve-sided figure has 2039 less.
}

TEST(running_past_the_start_leaves_no_spike) {
    for (guint seed = 0; seed < seed_count(30); seed++) {
        g_autoptr(GArray) points = draw(ring_and_a_bit, point_count(seed), 1, seed);
        g_autoptr(ls_curve) curve = ls_fit_stroke((const void *)points->data, points->len, tolerance, true);
        CHECK_EQUAL(corner_count(curve), 0);
        CHECK_RANGE(curve->len, 2, 5);
    }
}

TEST(a_nearly_straight_stroke_becomes_a_line) {
    for (guint seed = 0; seed < seed_count(12); seed++) {
        g_autoptr(ls_curve) curve = fit_drawing(slope, point_count(seed), seed, false);
        CHECK_PATH(curve, "M0 0 L500 130");
    }
}

TEST(sharp_turns_stay_corners) {
    for (guint seed = 0; seed < seed_count(30); seed++) {
        g_autoptr(ls_curve) roof = fit_drawing(peak, 201 + 100 * (seed % 6), seed, false);
        CHECK_EQUAL(corner_count(roof), 2 + 1);
        CHECK_RANGE(roof->len, 3, 4);
        check_on_course(roof, peak);
        g_autoptr(ls_curve) square = fit_drawing(box, 400 + 100 * (seed % 6), seed, true);
        CHECK_EQUAL(corner_count(square), 4);
        CHECK_RANGE(square->len, 4, 6);
    }
}

TEST(ten_thousand_points_need_about_a_node_for_each_crest_and_trough) {
    g_autoptr(ls_curve) curve = fit_drawing(waves, 10000, 1, false);
    CHECK_RANGE(curve->len, 10, 32);
    CHECK_EQUAL(corner_count(curve), 2);
}

TEST(fewer_than_two_places_give_nothing) {
    const ls_vector points[] = {{5, 5}, {5, 5}, {NAN, 0}, {0, INFINITY}, {9, 5}};
    for (size_t count = 0; count < G_N_ELEMENTS(points); count++) {
        g_autoptr(ls_curve) curve = ls_fit_stroke(points, count, tolerance, count % 2 == 0);
        CHECK_EQUAL(curve->len, 0);
    }
    g_autoptr(ls_curve) line = ls_fit_stroke(points, G_N_ELEMENTS(points), 0, false);
    CHECK_PATH(line, "M5 5 H9");
}

TEST(any_scribble_is_followed_within_the_tolerance) {
    for (guint seed = 0; seed < seed_count(200); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(ls_vector));
        ls_vector at = {0, 0};
        for (int count = random_int(random, 1, 40); count > 0; count--) {
            g_array_append_val(points, at);
            const ls_vector step = random_point(random, 1 + seed % 20);
            at = ls_plus(at, (ls_vector){round(step.x), round(step.y)});
        }
        // Far from the start, so that closing drops no overlap.
        const bool closed = seed % 2 == 0;
        g_array_append_vals(points, &(ls_vector){closed ? 300 : 0, 1}, 1);
        g_autoptr(ls_curve) curve = fit_checked(points, 0.5 + seed % 7, closed);
        // The curve may swell between the points of a fast stroke, by part of a step.
        const double margin = 3 * (0.5 + seed % 7) + (1 + seed % 20) / 4.0;
        CHECK(ls_bounds_hold(ls_bounds_grow(ls_bounds_of((const void *)points->data, points->len), margin),
                             ls_curve_bounds(curve)));
    }
}
