#include "curves/combine.h"
#include "support/curves.h"

static ls_curve *combine_two(ls_combination how, const ls_curve *a, const ls_curve *b) {
    ls_error error;
    ls_curve *result = ls_combine(how, (ls_operand[]){{.path = a}, {.path = b}}, 2, &error);
    if (result == NULL) {
        FAIL("%s", error.message);
    }
    return result;
}

static ls_curve *saved(ls_curve *curve) {
    g_autofree char *text = ls_curve_to_text(curve);
    g_array_unref(curve);
    return ls_curve_parse(text);
}

TEST(two_circles_give_the_areas_of_the_lens_formula_in_a_few_nodes) {
    g_autoptr(ls_curve) a = ellipse_curve((ls_vector){0, 0}, (ls_vector){100, 100});
    g_autoptr(ls_curve) b = ellipse_curve((ls_vector){120, 0}, (ls_vector){100, 100});
    const double disc = G_PI * 100 * 100;
    const double lens = 2 * 100 * 100 * acos(0.6) - 120 * 80;
    const double areas[] = {
        [LS_UNITE] = 2 * disc - lens, [LS_INTERSECT] = lens, [LS_EXCLUDE] = 2 * disc - 2 * lens};
    const guint nodes[] = {[LS_UNITE] = 8, [LS_INTERSECT] = 4, [LS_EXCLUDE] = 12};
    for (ls_combination how = LS_UNITE; how <= LS_EXCLUDE; how++) {
        g_autoptr(ls_curve) result = combine_two(how, a, b);
        CHECK_NEAR(curve_area(result), areas[how], areas[how] / 1000);
        CHECK_EQUAL(result->len, nodes[how]);
    }
}

TEST(the_outline_of_united_ellipses_lies_on_the_original_cubics) {
    g_autoptr(ls_curve) a = ellipse_curve((ls_vector){0, 0}, (ls_vector){200, 90});
    g_autoptr(ls_curve) b = ellipse_curve((ls_vector){170, 60}, (ls_vector){120, 100});
    ls_curve_transform(b, ls_rotation((ls_vector){170, 60}, 25));
    g_autoptr(ls_curve) result = combine_two(LS_UNITE, a, b);
    CHECK_RANGE(result->len, 7, 10);
    g_array_append_vals(a, b->data, b->len);
    g_autoptr(GArray) originals = curve_chords(a, 2000, true);
    g_autoptr(GArray) points = curve_chords(result, 10, true);
    for (guint i = 0; i < points->len; i++) {
        CHECK_RANGE(chord_distance(originals, g_array_index(points, ls_vector, i)), 0, 1e-4);
    }
}

TEST(shared_edges_touching_and_degenerate_shapes) {
    const char *square = "M0 0H10V10H0Z";
    const struct {
        const char *a, *b;
        ls_combination how;
        guint subpaths, nodes;
        double area;
    } cases[] = {
        {square, "M10 0H20V10H10Z", LS_UNITE, 1, 4, 200},
        {square, "M10 0H20V10H10Z", LS_INTERSECT, 0, 0, 0},
        {square, "M10 2H20V8H10Z", LS_EXCLUDE, 1, 8, 160},
        {square, "M10 10H20V20H10Z", LS_UNITE, 2, 8, 200},
        {square, "M0 0V10H10V0Z", LS_UNITE, 1, 4, 100},
        {square, square, LS_INTERSECT, 1, 4, 100},
        {square, square, LS_EXCLUDE, 0, 0, 0},
        {square, "M2 2H8V8H2Z", LS_EXCLUDE, 2, 8, 64},
        {square, "M0 0H10V10", LS_INTERSECT, 1, 3, 50},
        {square, "", LS_UNITE, 1, 4, 100},
        {square, "M-5 5H15 M3 3Z", LS_UNITE, 1, 4, 100},
        {"", "M1 1", LS_INTERSECT, 0, 0, 0},
        {"M0 0L30 10H0Z", "M10 3.333L20 6.667V0H10Z", LS_UNITE, 1, 7, 200},
        {"M0 0L10 10V0L0 10Z", "", LS_UNITE, 2, 6, 50},
        {"M0 0H10V10H0Z M2 2H8V8H2Z", "", LS_UNITE, 1, 4, 100},
        {"M0 0H10V10H0Z M2 2V8H8V2Z", "", LS_UNITE, 2, 8, 64},
        {"M0 0C100 0 0 100 0 0Z", "", LS_UNITE, 1, 1, 1500},
        {"M9e8 9e8h10v10h-10z", "M900000005 9e8h10v10h-10z", LS_UNITE, 1, 4, 150},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ls_curve) a = ls_curve_parse(cases[i].a);
        g_autoptr(ls_curve) b = ls_curve_parse(cases[i].b);
        g_autoptr(ls_curve) result = combine_two(cases[i].how, a, b);
        if (subpath_count(result) != cases[i].subpaths || result->len != cases[i].nodes ||
            fabs(curve_area(result) - cases[i].area) > 0.02) {
            FAIL("case %zu gave %s", i, ls_curve_to_text(result));
        }
    }
}

TEST(a_cut_takes_from_its_own_shape_only) {
    g_autoptr(ls_curve) block = ls_curve_parse("M0 0H100V100H0Z");
    g_autoptr(ls_curve) hole = ellipse_curve((ls_vector){50, 50}, (ls_vector){30, 30});
    g_autoptr(ls_curve) left_half = ls_curve_parse("M0 0H50V100H0Z");
    const ls_operand operands[] = {{block, (const ls_curve *[]){hole}, 1}, {.path = left_half}};
    g_autoptr(ls_curve) result = ls_combine(LS_UNITE, operands, 2, NULL);
    CHECK_NEAR(curve_area(result), 100 * 100 - G_PI * 30 * 30 / 2, 1);
    CHECK_EQUAL(result->len, 4 + 3);
}

TEST(saved_pieces_unite_again_without_a_seam) {
    for (guint seed = 0; seed < seed_count(60); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(ls_curve) a = saved(ellipse_curve((ls_vector){0, 0}, (ls_vector){200, 120}));
        g_autoptr(ls_curve) b = ellipse_curve(random_point(random, 60), (ls_vector){300, 70});
        ls_curve_transform(b, ls_rotation((ls_vector){0, 0}, g_rand_double_range(random, 0, 180)));
        g_autoptr(ls_curve) inside = saved(combine_two(LS_INTERSECT, a, b));
        g_autoptr(ls_curve) outside = saved(combine_two(LS_EXCLUDE, a, inside));
        g_autoptr(ls_curve) whole = combine_two(LS_UNITE, inside, outside);
        CHECK_EQUAL(subpath_count(whole), 1);
        CHECK_RANGE(whole->len, 4, 8);
        CHECK_RANGE(curve_gap(whole, a), 0, 0.01);
    }
}

TEST(circles_that_graze_or_nearly_coincide_stay_simple) {
    g_autoptr(ls_curve) circle = ellipse_curve((ls_vector){0, 0}, (ls_vector){100, 100});
    for (int degrees = 0; degrees < 90; degrees += 7) {
        for (int radius = 50; radius <= 100; radius += 50) {
            g_autoptr(ls_curve) inner =
                ellipse_curve((ls_vector){100 - radius, 0}, (ls_vector){radius, radius});
            ls_curve_transform(inner, ls_rotation((ls_vector){0, 0}, degrees));
            g_autoptr(ls_curve) united = combine_two(LS_UNITE, circle, inner);
            CHECK_EQUAL(subpath_count(united), 1);
            CHECK_RANGE(united->len, 4, radius == 100 ? 32 : 8);
            CHECK_RANGE(curve_gap(united, circle), 0, 0.05);
            g_autoptr(ls_curve) rest = combine_two(LS_EXCLUDE, circle, inner);
            CHECK_NEAR(curve_area(rest), G_PI * (100 * 100 - radius * radius), 10);
            CHECK_RANGE(rest->len, 0, radius == 100 ? 0 : 14);
        }
    }
}

enum { PATHS = 4 };

static void check_point(ls_combination how, GArray *const *chords, const GArray *result, ls_vector point) {
    bool fills[PATHS];
    for (int i = 0; i < PATHS; i++) {
        if (chord_distance(chords[i], point) < 0.3) {
            return;
        }
        fills[i] = chord_winding(chords[i], point) != 0;
    }
    const int covering = (fills[0] && !fills[3]) + fills[1] + fills[2];
    const bool wanted[] = {
        [LS_UNITE] = covering > 0, [LS_INTERSECT] = covering == 3, [LS_EXCLUDE] = covering % 2 == 1};
    CHECK_EQUAL(chord_winding(result, point), wanted[how]);
}

/// On a coarse grid, shapes share nodes and edges, and many pass through one point.
static void snap_to_grid(ls_curve *curve) {
    for (guint i = 0; i < curve->len; i++) {
        ls_node *node = ls_node_at(curve, i);
        ls_vector *points[] = {&node->at, &node->in, &node->out};
        for (size_t p = 0; p < G_N_ELEMENTS(points); p++) {
            *points[p] = (ls_vector){round(points[p]->x / 70) * 70, round(points[p]->y / 70) * 70};
        }
    }
}

TEST(random_shapes_wind_once_round_just_the_points_that_the_rule_picks) {
    for (guint seed = 0; seed < seed_count(150); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        ls_curve *paths[PATHS];
        GArray *chords[PATHS];
        for (int i = 0; i < PATHS; i++) {
            paths[i] = random_curve(random, 2, 100);
            if (seed % 2 == 0) {
                snap_to_grid(paths[i]);
            }
            chords[i] = curve_chords(paths[i], 64, true);
        }
        const ls_operand operands[] = {
            {paths[0], (const ls_curve *[]){paths[3]}, 1}, {.path = paths[1]}, {.path = paths[2]}};
        const ls_combination how = seed % 3;
        g_autoptr(ls_curve) result = ls_combine(how, operands, 3, NULL);
        CHECK(result != NULL);
        g_autoptr(GArray) outline = curve_chords(result, 64, false);
        for (int i = 0; i < 60; i++) {
            check_point(how, chords, outline, random_point(random, 90));
        }
        for (int i = 0; i < PATHS; i++) {
            g_array_unref(paths[i]);
            g_array_unref(chords[i]);
        }
    }
}

TEST(a_scribble_is_refused_as_too_tangled) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(ls_curve) scribble = ls_curve_new();
    ls_curve_move_to(scribble, (ls_vector){0, 0});
    for (int i = 0; i < 2000; i++) {
        ls_curve_line_to(scribble, random_point(random, 1000));
    }
    ls_error error;
    CHECK(ls_combine(LS_UNITE, &(ls_operand){.path = scribble}, 1, &error) == NULL);
    CHECK_CONTAINS(error.message, "too tangled");
}

static ls_curve *squares(int count, int shift, int growth, ls_error *error) {
    g_autoptr(GString) data = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        const int side = 2 + 2 * growth * i;
        g_string_append_printf(data, "M%d %dh%dv%dh%dz", (shift - growth) * i, -growth * i, side, side,
                               -side);
    }
    g_autoptr(ls_curve) curve = ls_curve_parse(data->str);
    return ls_combine(LS_UNITE, &(ls_operand){.path = curve}, 1, error);
}

TEST(thousands_of_squares_unite_in_a_row_but_not_inside_each_other) {
    ls_error error;
    g_autoptr(ls_curve) row = squares(2000, 2, 0, &error);
    CHECK_EQUAL(row->len, 4);
    CHECK_NEAR(curve_area(row), 2000 * 2 * 2, 1e-3);
    CHECK(squares(2000, 0, 1, &error) == NULL);
    CHECK_CONTAINS(error.message, "too tangled");
    CHECK(squares(5001, 2, 0, &error) == NULL);
    CHECK_CONTAINS(error.message, "20004 nodes");
}

TEST(endless_curves_are_refused_as_too_detailed) {
    g_autoptr(ls_curve) field = ls_curve_new();
    for (int i = 0; i < 500; i++) {
        g_autoptr(ls_curve) circle = ellipse_curve((ls_vector){i * 3000, 0}, (ls_vector){1000, 1000});
        g_array_append_vals(field, circle->data, circle->len);
    }
    ls_error error;
    CHECK(ls_combine(LS_UNITE, &(ls_operand){.path = field}, 1, &error) == NULL);
    CHECK_CONTAINS(error.message, "too detailed");
}
