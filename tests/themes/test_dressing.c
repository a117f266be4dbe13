// What a theme makes of terrain, by the rules of docs/themes.md.
#include <math.h>
#include <string.h>

#include "convert/tiles/tiling.h"
#include "engine/draw/chunk_cache.h"
#include "engine/draw/terrain_paint.h"
#include "engine/world/stage_internal.h"
#include "support/themes.h"
#include "support/tile_stage.h"

#define BANDED                                                                                               \
    BARE ", 'materials': {'ground': {'colour': '#f00', 'top': [{'band': [-1, 6], 'colour': '#0f0'}],"        \
         "'wall': [{'band': [0, 3], 'colour': '#00f'}], 'under': [{'band': [0, 4], 'colour': '#ff0'}]}}}"
#define DISC "{'path': 'M400 300 a100 100 0 0 0 200 0 a100 100 0 0 0 -200 0'}"

static const ls_rect round_disc = {380, 180, 620, 420};

/// On the disc, so many degrees clockwise from its top and so many pixels in from its rim.
static ls_colour on_disc(const photo *p, double degrees, double depth) {
    const double angle = degrees * G_PI / 180;
    return colour_at(p, 500 + (100 - depth) * sin(angle), 300 - (100 - depth) * cos(angle));
}

static ls_stage *stage_as_tiles(const char *keys) {
    g_autofree char *text = json_text(
        "{'format': 'loopsmith-stage', 'version': 1, 'size': [1024, 1024], 'start': [9, 9], %s}", keys);
    ls_report report = {.file = "stage"};
    g_autoptr(ls_document) document = ls_document_parse(&report, text);
    g_auto(ls_tiling) tiling = {0};
    CHECK(ls_make_tiles(document, &tiling, &report));
    return ls_bake(tiling.document, &report);
}

TEST(tiles_get_the_bands_that_shapes_do_and_their_slopes_have_no_steps) {
    g_autoptr(ls_stage) stage = stage_as_tiles(BANDED ", 'shapes': [" DISC "]");
    g_auto(photo) p = take_photo(stage, 9, round_disc);
    for (int degrees = 0; degrees <= 180; degrees++) {
        if (abs(degrees - 56) > 10 && abs(degrees - 134) > 10) {
            CHECK_EQUAL(on_disc(&p, degrees, 1.5), degrees < 56 ? GREEN : (degrees < 134 ? BLUE : YELLOW));
        }
        // A pixel's corner would stand out by up to 0.7.
        CHECK(degrees < 66 || (on_disc(&p, degrees, -0.55) == BLACK && on_disc(&p, degrees, 0.55) != BLACK));
    }
}

TEST(each_face_has_its_own_band_of_the_same_depth_all_round_a_curve) {
    g_autoptr(ls_stage) stage = make_stage(BANDED ", 'shapes': [" DISC "]");
    g_auto(photo) p = take_photo(stage, 4.5, round_disc);
    for (int degrees = -180; degrees < 180; degrees++) {
        const int slope = abs(degrees);
        const ls_colour band = slope < 56 ? GREEN : (slope < 134 ? BLUE : YELLOW);
        const double depth = slope < 56 ? 6 : (slope < 134 ? 3 : 4);
        if (abs(slope - 56) > 4 && abs(slope - 134) > 4) {
            CHECK_EQUAL(on_disc(&p, degrees, 0.5), band);
            CHECK_EQUAL(on_disc(&p, degrees, depth - 0.5), band);
            CHECK_EQUAL(on_disc(&p, degrees, depth + 0.5), RED);
            CHECK_EQUAL(on_disc(&p, degrees, -0.5), band == GREEN ? GREEN : BLACK);
            CHECK_EQUAL(on_disc(&p, degrees, -1.5), BLACK);
        }
    }
}

TEST(a_band_keeps_to_a_sliver_and_ends_at_a_corner) {
    g_autoptr(ls_stage) stage = make_stage(
        BANDED
        ", 'shapes': [{'path': 'M400 200 h100 v2 h-100 Z'}, {'path': 'M400 300 h60 v-50 h40 v100 h-100 Z'}]");
    g_auto(photo) p = take_photo(stage, 4, round_disc);
    CHECK_EQUAL(colour_at(&p, 450, 201), GREEN);
    CHECK_EQUAL(colour_at(&p, 450, 204), BLACK);
    CHECK_EQUAL(colour_at(&p, 502, 251), BLACK);
    CHECK_EQUAL(colour_at(&p, 459, 303), GREEN);
    CHECK_EQUAL(colour_at(&p, 465, 303), RED);
}

TEST(a_stamp_keeps_its_area_on_any_slope_and_can_lie_only_inside) {
    g_auto(scratch) s = scratch_new();
    write_swatch(&s, "tile.svg", 8, 8, "#00f");
    for (int rise = 0; rise <= 320; rise += 160) {
        for (int inside = 0; inside <= 1; inside++) {
            g_autofree char *keys =
                g_strdup_printf(BARE ", 'materials': {'ground': {'colour': '#f00', 'top': [{'stamp': "
                                     "'tile.svg', 'every': 40, 'lies': '%s'}]}}},"
                                     "'shapes': [{'path': 'M420 500 l400 %d V600 H420 Z'}]",
                                inside ? "inside" : "on", -rise);
            g_autoptr(ls_stage) stage = load_in(&s, keys, NULL);
            g_auto(photo) p = take_photo(stage, 4, (ls_rect){400, 160, 840, 520});
            // Ten lines cross it. Only pixels wholly of the colour count, so a turned one loses its fringe.
            CHECK_RANGE(area_of_colour(&p, BLUE) / (inside ? 320 : 640), 0.8, 1);
        }
    }
}

TEST(a_stamp_at_ends_stands_on_outward_corners_only) {
    g_auto(scratch) s = scratch_new();
    write_swatch(&s, "cap.svg", 8, 8, "#00f");
    g_autoptr(ls_stage) stage = load_in(
        &s,
        BARE ", 'materials': {'ground': {'colour': '#f00', 'top': [{'stamp': 'cap.svg', 'at_ends': true}]}}},"
             "'shapes': [{'path': 'M400 300 h60 v-50 h40 v100 h-100 Z'}]",
        NULL);
    g_auto(photo) p = take_photo(stage, 2, round_disc);
    CHECK_EQUAL(area_of_colour(&p, BLUE), 3 * 64);
    CHECK_EQUAL(colour_at(&p, 461, 301), RED);
}

TEST(nothing_hangs_from_a_boulder_into_the_ground_that_it_rests_on) {
    g_auto(scratch) s = scratch_new();
    write_swatch(&s, "drip.svg", 8, 8, "#00f");
    g_autoptr(ls_stage) stage = load_in(
        &s,
        BARE ", 'materials': {'ground': {'colour': '#f00'}, 'rock': {'colour': '#0f0', 'under': [{'stamp': "
             "'drip.svg', 'every': 4}]}}}, 'shapes': [{'path': 'M400 300 h80 v50 h-80 Z'},"
             "{'path': 'M420 270 h120 v30 h-120 Z', 'material': 'rock'}]",
        NULL);
    g_auto(photo) p = take_photo(stage, 2, round_disc);
    CHECK_EQUAL(colour_at(&p, 450, 302), RED);
    CHECK_EQUAL(colour_at(&p, 510, 302), BLUE);
}

TEST(a_fill_darkens_with_depth_and_terrain_shades_the_scenery_under_it) {
    g_autoptr(ls_stage) stage = make_stage(
        "'theme': {'extends': null, 'distance': '#00000080', 'materials': {'backing': {'colour': '#0f0'},"
        "'ground': {'colour': '#f00', 'shade': '#00000080'}}},"
        "'shapes': [" DISC ", {'path': 'M300 300 h400 v300 h-400 Z', 'solid': 'none', 'depth': 'behind'}]");
    g_auto(photo) p = take_photo(stage, 2, (ls_rect){380, 180, 620, 520});
    CHECK_RANGE(on_disc(&p, 0, 2) >> 16U & 255U, 250, 255);
    CHECK_RANGE(on_disc(&p, 0, 26) >> 16U & 255U, 170, 210);
    CHECK_RANGE(on_disc(&p, 0, 70) >> 16U & 255U, 126, 129);
    CHECK_RANGE(colour_at(&p, 500, 500) >> 8U & 255U, 126, 129);
    CHECK_RANGE(colour_at(&p, 500, 405) >> 8U & 255U, 60, 105);
}

TEST(materials_change_what_is_drawn_and_never_what_collides) {
    static const char format[] =
        BARE ", 'materials': {'ground': {'colour': '#f00', 'edge': [{'band': [0, 2], 'colour': '#ff0'}]}, "
             "'Rock': {'colour': '#00f'}}},"
             "'shapes': [{'path': 'M450 250 h60 v90 h-60 Z'%s}, {'path': 'M400 300 h90 v90 h-90 Z'}, "
             "{'path': 'M480 370 h90 v20 h-90 Z', 'material': 'GROUND'}]";
    g_autoptr(ls_stage) plain = make_stage(format, "");
    g_autoptr(ls_stage) mixed = make_stage(format, ", 'material': 'rock'");
    CHECK_EQUAL(ls_stage_describe(mixed).edge_count, ls_stage_describe(plain).edge_count);
    g_auto(photo) p = take_photo(mixed, 2, round_disc);
    CHECK_EQUAL(colour_at(&p, 470, 320), BLUE);
    CHECK_EQUAL(colour_at(&p, 481, 380), RED);
    CHECK_EQUAL(colour_at(&p, 569, 380), YELLOW);
}

TEST(the_hours_light_multiplies_terrain_and_water_dyes_it) {
    g_autoptr(ls_stage) stage = make_stage("'time_of_day': 'night', 'water': 300, 'theme': {'extends': null, "
                                           "'times': {'night': {'light': '#80ffff'}},"
                                           "'water': {'dye': '#0000ffff', 'light': '#fff', 'haze': "
                                           "'#00000000'}, 'materials': {'ground': {'colour': '#f00'}}},"
                                           "'shapes': [" DISC "]");
    g_auto(photo) p = take_photo(stage, 1, round_disc);
    CHECK_EQUAL(on_disc(&p, 0, 20), 0xFF800000U);
    CHECK_RANGE(on_disc(&p, 180, 10) & 0xFFFFFFU, 250, 255);
    CHECK_RANGE(on_disc(&p, 180, 60) >> 16U & 255U, 110, 128);
}

TEST(a_material_that_is_buried_in_another_loses_the_trims_of_its_faces) {
    g_autoptr(ls_stage) stage =
        make_stage(BARE ", 'materials': {'ground': {'colour': '#f00'}, 'rock': {'colour': '#00f', 'top': "
                        "[{'band': [0, 6], 'colour': '#0f0'}]}}},"
                        "'shapes': [{'path': 'M400 200 h200 v200 h-200 Z'}, {'path': 'M440 200 h40 v30 h-40 "
                        "Z M440 300 h40 v30 h-40 Z', 'material': 'rock'}]");
    g_auto(photo) p = take_photo(stage, 2, round_disc);
    CHECK_EQUAL(colour_at(&p, 460, 203), GREEN);
    CHECK_EQUAL(colour_at(&p, 460, 303), BLUE);
}

static void put_together(const ls_art *art, const ls_ground *ground, ls_relief *relief, ls_colour *pixels) {
    memset(pixels, 0, sizeof *pixels * LS_CHUNK_SIZE * LS_CHUNK_SIZE);
    ls_paint_terrain(pixels, relief, ground, art, LS_DEPTH_BEHIND);
    ls_paint_terrain(pixels, relief, ground, art, LS_DEPTH_MIDDLE);
}

/// A seam is where a pixel depends on which chunk it fell in.
TEST(no_bundled_theme_has_a_seam_on_nasty_shapes_or_on_tiles) {
    static const char *const themes[] = {"coast", "ruins", "factory"};
    enum { SHIFT = 56, PIXELS = LS_CHUNK_SIZE * LS_CHUNK_SIZE };
    g_autofree ls_relief *relief = g_new(ls_relief, 1);
    g_autofree ls_colour *pixels = g_new(ls_colour, (size_t)2 * PIXELS);
    for (size_t i = 0; i <= G_N_ELEMENTS(themes); i++) {
        g_autofree char *keys = g_strdup_printf(
            "'theme': '%s', 'shapes': [{'path': 'M400 300 a100 100 0 0 0 200 0 a100 100 0 0 0 "
            "-200 0', 'cut': ['M440 260 l90 8 l-80 30 Z']},"
            "{'path': 'M390 210 l130 -18 l-126 22 Z', 'material': 'rock'}, {'path': 'M540 380 l14 "
            "-190 l12 190 Z', 'material': 'brick'},"
            "{'path': 'M390 340 h200 v14 h-200 Z', 'solid': 'top'}, {'path': 'M385 185 h90 v230 "
            "h-90 Z', 'solid': 'none', 'depth': 'behind'}]",
            themes[i % G_N_ELEMENTS(themes)]);
        g_autoptr(ls_stage) stage = i < G_N_ELEMENTS(themes) ? make_stage("%s", keys) : stage_as_tiles(keys);
        g_autoptr(ls_art) art = ls_art_load_for(stage, 2, NULL);
        const ls_ground ground = ls_ground_of(&stage->terrain);
        for (int32_t n = 0; n < 49; n++) {
            for (int32_t shifted = 0; shifted <= 1; shifted++) {
                relief->scale = 2;
                relief->left = 704 + n % 7 * 72 + shifted * SHIFT;
                relief->top = 304 + n / 7 * 72 + shifted * SHIFT;
                relief->width = relief->height = LS_CHUNK_SIZE;
                put_together(art, &ground, relief, pixels + (ptrdiff_t)shifted * PIXELS);
            }
            for (int32_t at = 0; at < PIXELS - SHIFT * LS_CHUNK_SIZE; at++) {
                for (unsigned bits = 0; bits < 32 && at % LS_CHUNK_SIZE < LS_CHUNK_SIZE - SHIFT; bits += 8) {
                    const int first = (int)(pixels[at + SHIFT * LS_CHUNK_SIZE + SHIFT] >> bits & 255U);
                    CHECK_RANGE(first - (int)(pixels[PIXELS + at] >> bits & 255U), -3, 3);
                }
            }
        }
    }
}

TEST(the_core_of_tiles_is_drawn_as_ground_and_stops_nothing) {
    g_autoptr(ls_stage) stage =
        make_stage(BANDED ", 'tiles': {'set': [{'heights': " NO_SIZES ", 'widths': " NO_SIZES ", 'angle': 0},"
                          "{'heights': " FULL_SIZES ", 'widths': " FULL_SIZES
                          ", 'angle': 255}], 'a': [[30, 15, 16385, 16385, 16385]], 'core': [[30, 15, 3], "
                          "[30, 16, 3], [30, 17, 3]]}");
    g_auto(photo) p = take_photo(stage, 2, round_disc);
    CHECK_EQUAL(colour_at(&p, 504, 242), GREEN);
    CHECK_EQUAL(colour_at(&p, 504, 255), RED);
    CHECK_EQUAL(colour_at(&p, 504, 286), YELLOW);
    CHECK_EQUAL(ls_stage_sense(stage, &(ls_sensor){.x = 504, .y = 236, .direction = LS_DOWN}).distance, 3);
    CHECK_EQUAL(ls_stage_sense(stage, &(ls_sensor){.x = 504, .y = 274, .direction = LS_DOWN}).face,
                LS_FACE_MISSING);
}
