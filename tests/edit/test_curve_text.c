#include "stage/path/flatten.h"
#include "support/curves.h"

TEST(text_is_short_and_absolute) {
    const char *const cases[][2] = {
        {"", ""},
        {"m1 2 10 0 0 10 -5 5z", "M1 2 H11 V12 L6 17 Z"},
        {"M0 0H10V10L0 0Z", "M0 0 H10 V10 Z"},
        {"M0 0Q30 30 60 0T120 0", "M0 0 C20 20 40 20 60 0 C80 -20 100 -20 120 0"},
        {"M0 0H9V9ZL-9 -9", "M0 0 H9 V9 Z M0 0 L-9 -9"},
        {"M-0.0004 .05L1.2346 -0.5", "M0 0.05 L1.235 -0.5"},
        {"M1e9 -1e9h1e9", "M1000000000 -1000000000 H1000000000"},
        {"M100 0A100 100 0 0 1 0 100", "M100 0 C100 55.228 55.228 100 0 100"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ls_curve) curve = ls_curve_parse(cases[i][0]);
        CHECK_PATH(curve, cases[i][1]);
    }
}

TEST(bad_path_data_gives_no_curve) {
    const char *const cases[] = {"L1 1", "M1", "M0 0X", "M0 0L2e9 0", "M0 0Lnan 0"};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        CHECK(ls_curve_parse(cases[i]) == NULL);
    }
}

/// The text must be readable, and be written the same again.
static ls_curve *read_back(const ls_curve *curve) {
    g_autofree char *text = ls_curve_to_text(curve);
    ls_curve *back = ls_curve_parse(text);
    CHECK(back != NULL);
    CHECK_PATH(back, text);
    CHECK_EQUAL(back->len, curve->len);
    return back;
}

static void check_same_place(ls_vector a, ls_vector b) {
    CHECK_NEAR(a.x, b.x, 0.000501);
    CHECK_NEAR(a.y, b.y, 0.000501);
}

TEST(saving_keeps_every_node_to_a_thousandth_of_a_pixel) {
    for (guint seed = 0; seed < seed_count(2000); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(ls_curve) curve = random_curve(random, 3, pow(10, random_int(random, -4, 9)));
        g_autoptr(ls_curve) back = read_back(curve);
        for (guint i = 0; i < curve->len; i++) {
            CHECK_EQUAL(ls_node_at(back, i)->link, ls_node_at(curve, i)->link);
            for (int p = 0; p < 4; p++) {
                check_same_place(ls_curve_segment(back, i).p[p], ls_curve_segment(curve, i).p[p]);
            }
        }
    }
}

TEST(any_finite_matrix_leaves_a_curve_that_can_be_saved) {
    for (guint seed = 0; seed < seed_count(1000); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(ls_curve) curve = random_curve(random, 2, 1000);
        const double sizes[] = {0, 1e-310, 1e-4, 1, 1e7, 1e200, 8e307};
        ls_vector columns[3];
        for (size_t i = 0; i < G_N_ELEMENTS(columns); i++) {
            const double size = sizes[random_int(random, 0, G_N_ELEMENTS(sizes) - 1)];
            columns[i] = ls_times(random_point(random, 2), size);
        }
        ls_curve_transform(curve, (ls_matrix){columns[0], columns[1], columns[2]});
        for (guint i = 0; i < curve->len; i++) {
            const ls_node *node = ls_node_at(curve, i);
            CHECK(isfinite(ls_norm(node->at) + ls_norm(node->in) + ls_norm(node->out)));
        }
        g_array_unref(read_back(curve));
    }
}

static GArray *baked_chords(const char *data) {
    g_autoptr(GArray) segments = ls_parse_path(data, NULL);
    g_auto(ls_rings) rings = ls_rings_new();
    CHECK(ls_flatten(segments, ls_bounds_around((ls_vector){0, 0}, 1e9), G_MAXINT, &rings));
    GArray *chords = g_array_new(FALSE, FALSE, sizeof(ls_vector));
    for (guint ring = 0; ring < rings.ends->len; ring++) {
        for (guint i = 1; i < ls_ring_size(&rings, ring); i++) {
            g_array_append_vals(chords, ls_ring_points(&rings, ring) + i - 1, 2);
        }
    }
    return chords;
}

/// Tries points close to the outline that the bake gives, where a difference would show first.
static void check_fills_as_baked(const char *data, GRand *random) {
    g_autoptr(GArray) chords = baked_chords(data);
    g_autoptr(ls_curve) curve = ls_curve_parse(data);
    for (int i = 0; i < 40 && chords->len > 0; i++) {
        const ls_vector on = g_array_index(chords, ls_vector, random_int(random, 0, (int)chords->len - 1));
        const ls_vector point = ls_plus(on, random_point(random, i % 2 == 0 ? 1 : 50));
        if (chord_distance(chords, point) > 0.25 &&
            ls_curve_fills(curve, point) != (chord_winding(chords, point) != 0)) {
            FAIL("%s differs at %g, %g", data, point.x, point.y);
        }
    }
}

static char *random_path_data(GRand *random) {
    const char *const commands[] = {"Mnn",   "Lnn",   "Hn",  "Vn",       "Cnnnnnn",
                                    "Snnnn", "Qnnnn", "Tnn", "Annnffnn", "Z"};
    GString *data = g_string_new("M0 0");
    for (int count = random_int(random, 1, 8); count > 0; count--) {
        const char *command = commands[random_int(random, 0, G_N_ELEMENTS(commands) - 1)];
        g_string_append_c(data, g_rand_boolean(random) ? *command : g_ascii_tolower(*command));
        while (*++command != '\0') {
            const int number = *command == 'f' ? random_int(random, 0, 1) : random_int(random, -6, 6) * 25;
            g_string_append_printf(data, " %d", number);
        }
    }
    return g_string_free(data, FALSE);
}

TEST(any_path_fills_what_the_bake_fills) {
    for (guint seed = 0; seed < seed_count(500); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autofree char *data = random_path_data(random);
        check_fills_as_baked(data, random);
    }
}

TEST(huge_and_tiny_radii_fill_what_the_bake_fills) {
    const char *const paths[] = {"M0 0A9000 9000 0 1 1 100 0Z", "M0 0A.00005 .00005 0 0 1 100 0V50Z",
                                 "M0 0A.00001 9 0 0 1 100 0V50Z", "M0 0A50 50 0 1 1 1e-7 0Z"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        check_fills_as_baked(paths[i], random);
    }
}
