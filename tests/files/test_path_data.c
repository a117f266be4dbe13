// The path grammar and the fill, seen in the solid pixels. librsvg is the oracle.
#include <librsvg/rsvg.h>
#include <string.h>

#include "stage/path/path.h"
#include "support/play.h"

enum { SIDE = 200 };

static cairo_surface_t *drawn_by_librsvg(const char *path) {
    g_autofree char *svg =
        g_strdup_printf("<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d'><path d='%s'/></svg>",
                        SIDE, SIDE, path);
    RsvgHandle *handle = rsvg_handle_new_from_data((const guint8 *)svg, strlen(svg), NULL);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    cairo_t *cairo = cairo_create(surface);
    CHECK(rsvg_handle_render_document(handle, cairo, &(RsvgRectangle){0, 0, SIDE, SIDE}, NULL));
    cairo_destroy(cairo);
    g_object_unref(handle);
    return surface;
}

/// Returns how many pixels are solid.
static int check_against_librsvg(const char *path) {
    g_autoptr(ls_stage) stage = make_stage("'size': [%d, %d], 'shapes': [{'path': '%s'}]", SIDE, SIDE, path);
    cairo_surface_t *surface = drawn_by_librsvg(path);
    const uint32_t *pixels = (const void *)cairo_image_surface_get_data(surface);
    int solid = 0;
    for (int y = 0; y < SIDE; y++) {
        uint8_t row[SIDE];
        ls_stage_solid_row(stage, LS_LAYER_A, y, row);
        for (int x = 0; x < SIDE; x++) {
            const uint32_t alpha = pixels[y * SIDE + x] >> 24U;
            if (row[x] == 0 ? alpha > 230 : alpha < 10) {
                FAIL("%s: pixel (%d, %d) is %d, but librsvg covers %u of 255", path, x, y, row[x], alpha);
            }
            solid += row[x] != 0;
        }
    }
    cairo_surface_destroy(surface);
    return solid;
}

TEST(every_command_draws_what_librsvg_draws) {
    static const char *const paths[] = {
        "M10 10 L190 20 H150 V180 Z",
        "m10 10 l180 10 h-40 v160 z",
        "M10 10 190 20 150 180 20 150",
        "m10 10 180 10 -40 160 -130 -30",
        "M10 150 C10 10 90 10 100 100 S190 190 190 20 V190 Z",
        "m10 150 c0-140 80-140 90-50 s40 90 45 0 45 40 45-80 v170z",
        "M10 100 Q50 0 100 100 T190 100 V190 H10",
        "m10 100 q20-90 40 0 t40 0 40 0 40 0 v90 h-160",
        "M10 100 S50 0 100 100 T190 150 Q100 250 60 150 S10 190 10 100",
        "M60 100 A50 40 0 0 0 140 100 Z M60 90 A50 40 0 0 1 140 90 Z",
        "M70 100 A50 40 0 1 0 130 100 Z",
        "M70 100 a50 30 35 1 1 60 10 Z",
        "M20 100 A1 2 -20 0 1 180 100 Z",
        "M20 100 A-90 -90 0 0 0 180 100 A0 5 0 0 0 100 20 A5 5 0 1 1 100 20",
        "M20 100a80 80 0 10160 0a80 80 0 00-160 0",
        "M.1e2,+1E1L190.,20.5.5.5e1 100-10 150 190z",
        "M10 10 h60 v60 z l10 100 h80 z m100 0 h60 v60 z",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        CHECK_RANGE(check_against_librsvg(paths[i]), 1000, SIDE * SIDE);
    }
}

TEST(self_crossing_and_nested_paths_fill_by_the_non_zero_rule) {
    CHECK_EQUAL(check_against_librsvg("M0 0 h100 v100 h-100 Z M20 20 h50 v50 h-50 Z"), 10000);
    CHECK_EQUAL(check_against_librsvg("M0 0 h100 v100 h-100 Z M20 20 v50 h50 v-50 Z"), 7500);
    CHECK_EQUAL(check_against_librsvg("M0 0 h100 v100 h-100 Z M0 0 v100 h100 v-100 Z"), 0);
    CHECK_EQUAL(check_against_librsvg("M0 0 h50 v100 h50 v-50 h-100 Z"), 5000);
    CHECK_EQUAL(check_against_librsvg("M0 0 h100 v100 h-100 v-100 h100 v100 h-100 Z"), 10000);
    CHECK_RANGE(check_against_librsvg("M100 5 L160 190 L5 75 L195 75 L40 190 Z"), 10000, 12000);
    CHECK_RANGE(check_against_librsvg("M20 180 C300 0 -100 0 180 180"), 3000, 12000);
}

TEST(empty_and_zero_area_paths_are_ordinary_drawings) {
    static const char *const paths[] = {"",
                                        "  ",
                                        "M5 5",
                                        "M5 5 Z",
                                        "M5 5 z z",
                                        "M5 5 L90 90",
                                        "M5 5 L90 90 L40 40 Z",
                                        "M5 5 C5 5 5 5 5 5",
                                        "M5 5 A9 9 0 0 0 5 5",
                                        "M5 5 M9 9 M7 7"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(ls_stage) stage = make_stage(
            "'shapes': [{'path': '%s', 'cut': ['%s']}, {'path': 'M0 0 h99 v99 h-99 Z', 'cut': ['%s']}]",
            paths[i], paths[i], paths[i]);
        CHECK_EQUAL(ls_stage_describe(stage).edge_count, 4);
    }
}

static bool is_solid(const ls_stage *stage, ls_layer layer, int x, int y) {
    uint8_t row[SIDE];
    ls_stage_solid_row(stage, layer, y, row);
    return row[x] != 0;
}

TEST(a_cut_takes_only_from_its_own_shape) {
    g_autoptr(ls_stage) stage =
        make_stage("'size': [200, 200], 'shapes': [{'path': 'M0 0 h200 v200 h-200 Z', 'cut': ['M50 100 a50 "
                   "30 0 0 0 100 0 "
                   "a50 30 0 0 0 -100 0', 'M-9 -9 h29 v29 h-29']}, {'path': 'M90 90 h20 v20 h-20 Z'}]");
    CHECK(is_solid(stage, LS_LAYER_A, 100, 69) && !is_solid(stage, LS_LAYER_A, 100, 70));
    CHECK(is_solid(stage, LS_LAYER_A, 49, 100) && !is_solid(stage, LS_LAYER_A, 50, 100));
    CHECK(is_solid(stage, LS_LAYER_A, 100, 100));
    CHECK(is_solid(stage, LS_LAYER_A, 20, 19) && !is_solid(stage, LS_LAYER_A, 19, 19));
}

TEST(layers_and_solidity_say_where_a_shape_is_solid) {
    g_autoptr(ls_stage) stage = make_stage("'size': [200, 200], 'shapes': [{'path': 'M0 0 h20 v9 h-20', "
                                           "'layers': 'a'}, {'path': 'M10 0 h20 v9 h-20', "
                                           "'layers': 'b'}, {'path': 'M25 0 h15 v9 h-15', 'solid': 'top'}, "
                                           "{'path': 'M0 0 h50 v9 h-50', 'solid': 'none'}]");
    static const bool expected[2][5] = {{true, true, false, true, false}, {false, true, true, true, false}};
    for (int i = 0; i < 10; i++) {
        CHECK(is_solid(stage, (ls_layer)(i / 5), i % 5 * 10 + 2, 4) == expected[i / 5][i % 5]);
    }
}

TEST(a_shape_may_reach_far_outside_the_stage) {
    g_autoptr(ls_stage) stage = make_stage(
        "'size': [200, 200], 'shapes': [{'path': 'M100 150 A5e8 5e8 0 0 1 100 1e9 A5e8 5e8 0 0 1 100 150'},"
        "{'path': 'M-9e8 -9e8 h5 v5'}, {'path': 'M-4096 0 h-50 v50 h50'}]");
    CHECK(is_solid(stage, LS_LAYER_A, 0, 150) && is_solid(stage, LS_LAYER_A, 199, 199));
    CHECK(!is_solid(stage, LS_LAYER_A, 100, 149));
}

TEST(numbers_of_any_length_are_read_to_the_same_bits_as_by_strtod) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 20000; i++) {
        g_autoptr(GString) data = g_string_new(i % 2 == 0 ? "M0 -" : "M0 ");
        const int whole = g_rand_int_range(random, 0, 9);
        for (int place = g_rand_int_range(random, whole == 0, 14) + whole; place >= 0; place--) {
            const bool is_point = (int)data->len == 4 - i % 2 + whole;
            g_string_append_c(data, is_point ? '.' : (char)g_rand_int_range(random, '0', '9' + 1));
        }
        ls_error error;
        g_autoptr(GArray) segments = ls_parse_path(data->str, &error);
        CHECK(g_array_index(segments, ls_segment, 0).end.y == g_ascii_strtod(data->str + 3, NULL));
    }
}
