// Shapes to tiles, and tiles back to shapes. The engine's own rows of solid pixels are the oracle.
#include <string.h>

#include "convert/tiles/merge.h"
#include "convert/tiles/tiling.h"
#include "convert/tiles/trace.h"
#include "curves/curve.h"
#include "support/generated.h"
#include "support/random.h"
#include "support/scratch.h"
#include "support/tile_stage.h"

enum { WIDTH = 1024, HEIGHT = 512 };

#define HILLS "M0 400 H90 C200 400 210 230 330 230 S480 440 610 420 L760 333 H850 V380.5 H1024 V512 H0 Z"

static ls_document *document_of(const char *text) {
    ls_error error;
    ls_document *document = ls_document_parse(&(ls_report){.file = "stage", .error = &error}, text);
    if (document == NULL) {
        FAIL("%s", error.message);
    }
    return document;
}

static ls_document *drawn(const char *keys) {
    g_autofree char *text =
        json_text("{'format': 'loopsmith-stage', 'version': 1, 'size': [%d, %d], 'start': [40, 40], %s}",
                  WIDTH, HEIGHT, keys);
    return document_of(text);
}

static ls_tiling tiles_of(const ls_document *document) {
    ls_tiling tiling = {0};
    CHECK(ls_make_tiles(document, &tiling, &(ls_report){.file = "stage"}));
    return tiling;
}

/// Through its text, as a user would get it.
static ls_stage *stage_of(const ls_document *document) {
    g_autofree char *text = ls_document_to_text(document);
    return parse_stage(text);
}

static uint8_t *solids_of(const ls_document *document, ls_layer layer) {
    g_autoptr(ls_stage) stage = stage_of(document);
    uint8_t *pixels = g_malloc((size_t)WIDTH * HEIGHT);
    for (int32_t y = 0; y < HEIGHT; y++) {
        ls_stage_solid_row(stage, layer, y, pixels + (ptrdiff_t)y * WIDTH);
    }
    return pixels;
}

static bool is_reported(const ls_tiling *tiling, int x, int y) {
    for (guint i = 0; i < tiling->flaws->len; i++) {
        const ls_tile_flaw *flaw = &g_array_index(tiling->flaws, ls_tile_flaw, i);
        if (flaw->column == x / 16 && flaw->row == y / 16 && flaw->pixels > 0) {
            return true;
        }
    }
    return false;
}

static ls_document *random_blobs(guint seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GString) keys = g_string_new("'shapes': [{'path': '" HILLS "'}");
    for (int i = 0; i < 9; i++) {
        const int across = random_int(random, 2, 90);
        g_string_append_printf(
            keys, ", {'path': 'M%d.3 %d.1 a%d %d %d 1 0 %d %d Z', 'layers': '%s', 'solid': '%s'}",
            random_int(random, 0, WIDTH), random_int(random, 0, HEIGHT), across, random_int(random, 2, 90),
            random_int(random, 0, 180), across, random_int(random, -30, 30),
            (const char *[]){"a", "b", "ab"}[i % 3], i % 4 == 0 ? "top" : "all");
    }
    return drawn(g_string_append(keys, "]")->str);
}

TEST(tiles_have_the_shapes_pixels_except_where_the_report_says) {
    for (guint seed = 0; seed < 2 * seed_count(8); seed++) {
        g_autoptr(ls_document) document = random_blobs(seed / 2);
        g_auto(ls_tiling) tiling = tiles_of(document);
        CHECK_EQUAL(tiling.document->shapes->len, 0);
        g_autofree uint8_t *before = solids_of(document, (ls_layer)(seed % 2));
        g_autofree uint8_t *after = solids_of(tiling.document, (ls_layer)(seed % 2));
        int unreported = 0;
        int lost = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            unreported += before[i] != after[i] && !is_reported(&tiling, i % WIDTH, i / WIDTH);
            lost += before[i] != 0 && after[i] == 0;
        }
        CHECK_RANGE(unreported, 0, 6); // The engine rounds an edge that all but touches a pixel's centre.
        CHECK_RANGE(lost, 0, 6);
    }
}

TEST(a_ramp_and_its_three_flips_are_one_tile_with_the_classic_arrays) {
    g_autoptr(ls_document) diamond =
        drawn("'shapes': [{'path': 'M160 63.75 L224.25 128 L160 192.25 L95.75 128 Z'}]");
    g_auto(ls_tiling) tiling = tiles_of(diamond);
    g_autoptr(ls_stage) stage = stage_of(tiling.document);
    const ls_tile *ramp = &g_array_index(tiling.document->tiles.set, ls_tile_entry, 1).tile;
    for (int i = 0; i < 16; i++) {
        CHECK_EQUAL(ramp->heights[i], i + 1);
        CHECK_EQUAL(ramp->widths[i], i + 1);
    }
    CHECK_EQUAL(ramp->angle, 224);
    CHECK_EQUAL(tiling.document->tiles.set->len, 3); // The empty one, the ramp and the full one.
    CHECK_EQUAL(tiling.flaws->len, 0);
    CHECK_EQUAL(ls_stage_sense(stage, &(ls_sensor){.x = 184, .y = 82, .direction = LS_DOWN}).angle, 32);
    CHECK_EQUAL(ls_stage_sense(stage, &(ls_sensor){.x = 184, .y = 174, .direction = LS_UP}).angle, 96);
    CHECK_EQUAL(ls_stage_sense(stage, &(ls_sensor){.x = 136, .y = 174, .direction = LS_UP}).angle, 160);
}

TEST(a_floating_ledge_keeps_its_floor_and_is_reported) {
    g_autoptr(ls_document) document = drawn("'shapes': [{'path': 'M64 100 h16 v5 h-16 Z', 'solid': 'top'}]");
    g_auto(ls_tiling) tiling = tiles_of(document);
    const ls_tile_strip *strip = &g_array_index(tiling.document->tiles.strips[LS_LAYER_A], ls_tile_strip, 0);
    CHECK_EQUAL(strip->cells[0], LS_CELL_TOP | 1);
    CHECK_EQUAL(ls_tile_of_cell(&tiling.document->tiles, strip->cells[0]).heights[7], 112 - 100);
    g_autofree char *report = ls_report_tiling(&tiling);
    CHECK_CONTAINS(report,
                   "x 64, y 96, layer ab: ground that floats or is split within the tile; 112 pixels wrong");
}

TEST(scenery_and_shapes_that_move_stay_shapes_and_old_tiles_are_joined) {
    g_autoptr(ls_document) document = drawn("'shapes': [{'path': 'M0 0 h9 v9 Z', 'solid': 'none'}, {'path': "
                                            "'M300 96 h32 v32 h-32 Z', 'id': 'lift'},"
                                            "{'path': 'M64 64 h48 v16 h-48 Z'}], 'objects': [{'type': "
                                            "'mover', 'x': 300, 'y': 96, 'shapes': ['lift']}],"
                                            "'tiles': {'set': [{'heights': " NO_SIZES ", 'widths': " NO_SIZES
                                            ", 'angle': 0}, {'heights': " FULL_SIZES ", 'widths': " FULL_SIZES
                                            ", 'angle': 10}], 'a': [[6, 4, 49153, 49153]]}");
    g_auto(ls_tiling) tiling = tiles_of(document);
    CHECK_EQUAL(tiling.document->shapes->len, 2);
    g_autoptr(ls_stage) stage = stage_of(tiling.document);
    for (int32_t x = 72; x < 128; x += 16) {
        const ls_reading floor = ls_stage_sense(stage, &(ls_sensor){.x = x, .y = 60, .direction = LS_DOWN});
        CHECK_EQUAL(floor.distance, 3);
        CHECK_EQUAL(floor.angle, x < 96 ? 255 : 10);
    }
}

static void check_loop_is_run(const ls_document *document, int radius, int speed) {
    g_autoptr(ls_stage) stage = stage_of(document);
    for (size_t run = 0; run < (size_t)4 * 16; run++) {
        const int side = run & 4U ? -1 : 1;
        g_autoptr(ls_world) world =
            start_world(stage, ls_rules_at(run % 4)->name, "x=%d y=%d gsp=%d",
                        ORIGIN_X - side * (radius + 100 + (int)run / 8), ORIGIN_Y - 20, side * speed);
        const ls_player *player = ls_world_player(world);
        bool overhead = false;
        for (int frame = 0; frame < 400 && side * (player->x / 256 - ORIGIN_X) < radius + 100; frame++) {
            ls_world_step(world, side > 0 ? LS_BUTTON_RIGHT : LS_BUTTON_LEFT);
            overhead |= player->angle > 112 && player->angle < 144;
            if (player->air) {
                FAIL("radius %d, run %zu: left the ground at (%d, %d)", radius, run, player->x / 256,
                     player->y / 256);
            }
        }
        if (!overhead || side * (player->x / 256 - ORIGIN_X) < radius + 100) {
            FAIL("radius %d, run %zu: ended at (%d, %d)", radius, run, player->x / 256, player->y / 256);
        }
    }
}

TEST(a_loop_can_be_run_as_tiles_and_again_when_those_are_traced) {
    static const int radii[] = {64, 77, 96, 128};
    for (size_t i = 0; i < G_N_ELEMENTS(radii); i++) {
        const ls_generator loop = make_generator("loop", "'radius': %d", radii[i]);
        g_autofree char *floor = floor_through_origin(0);
        g_autofree char *text = generated_text(&loop, floor);
        g_autoptr(ls_document) document = document_of(text);
        g_auto(ls_tiling) tiling = tiles_of(document);
        check_loop_is_run(tiling.document, radii[i], 10);
        ls_trace_tiles_to_shapes(&tiling.document->tiles, tiling.document->shapes);
        ls_tiles_clear(&tiling.document->tiles);
        check_loop_is_run(tiling.document, radii[i], 10);
    }
}

TEST(a_thin_loop_is_thickened_so_that_it_can_be_run) {
    for (int run = 0; run < 18; run++) {
        const int radius = 64 + 32 * (run % 3);
        const ls_generator loop =
            make_generator("loop", "'radius': %d, 'thickness': %d", radius, 8 + 4 * (run / 3));
        g_autofree char *floor = floor_through_origin(0);
        g_autofree char *text = generated_text(&loop, floor);
        g_autoptr(ls_document) document = document_of(text);
        g_auto(ls_tiling) tiling = tiles_of(document);
        check_loop_is_run(tiling.document, radius, 10);
        g_autofree char *report = ls_report_tiling(&tiling);
        CHECK_EQUAL(strstr(report, "was thickened") != NULL, run < 12);
    }
}

TEST(a_thin_plank_has_a_level_top_to_its_ends) {
    g_autoptr(ls_document) document = drawn("'shapes': [{'path': 'M100 325H306V329H100Z'}]");
    g_auto(ls_tiling) tiling = tiles_of(document);
    g_autoptr(ls_stage) stage = stage_of(tiling.document);
    for (int32_t x = 100; x < 306; x++) {
        CHECK_EQUAL(ls_stage_sense(stage, &(ls_sensor){.x = x, .y = 310, .direction = LS_DOWN}).distance, 14);
    }
}

TEST(a_start_whose_feet_are_through_a_thin_floor_is_lifted_on_to_it) {
    g_autoptr(ls_document) document = drawn("'shapes': [{'path': 'M0 45H300V46H0Z'}]");
    g_auto(ls_tiling) tiling = tiles_of(document);
    CHECK(tiling.document->start.y == 45 - 20);
}

static bool has_neighbour(const uint8_t *pixels, int x, int y, uint8_t value) {
    for (int near = 0; near < 9; near++) {
        if (pixels[CLAMP(y + near / 3 - 1, 0, HEIGHT - 1) * WIDTH + CLAMP(x + near % 3 - 1, 0, WIDTH - 1)] ==
            value) {
            return true;
        }
    }
    return false;
}

TEST(traced_shapes_are_within_a_pixel_of_the_tiles) {
    for (guint seed = 0; seed < 2 * seed_count(8); seed++) {
        g_autoptr(ls_document) document = random_blobs(seed / 2);
        g_auto(ls_tiling) tiling = tiles_of(document);
        g_autofree uint8_t *before = solids_of(tiling.document, (ls_layer)(seed % 2));
        ls_trace_tiles_to_shapes(&tiling.document->tiles, tiling.document->shapes);
        ls_tiles_clear(&tiling.document->tiles);
        g_autofree uint8_t *after = solids_of(tiling.document, (ls_layer)(seed % 2));
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            if (before[i] != after[i] && !has_neighbour(before, i % WIDTH, i / WIDTH, after[i])) {
                FAIL("seed %u: (%d, %d) is more than a pixel out", seed, i % WIDTH, i / WIDTH);
            }
        }
    }
}

static guint count_of(const char *text, const char *letters) {
    guint count = 0;
    for (; *text != '\0'; text++) {
        count += strchr(letters, *text) != NULL;
    }
    return count;
}

TEST(a_traced_box_has_four_corners_and_a_traced_disc_a_few_curves) {
    g_autoptr(ls_document) document =
        drawn("'shapes': [{'path': 'M32 32 h96 v48 h-96 Z'},"
              "{'path': 'M400 256 a112 112 0 1 0 224 0 a112 112 0 1 0 -224 0 Z'}]");
    g_auto(ls_tiling) tiling = tiles_of(document);
    GArray *shapes = tiling.document->shapes;
    ls_trace_tiles_to_shapes(&tiling.document->tiles, shapes);
    CHECK_EQUAL(shapes->len, 2);
    g_autoptr(ls_curve) box = ls_curve_parse(g_array_index(shapes, ls_shape, 0).path);
    CHECK_EQUAL(box->len, 4);
    CHECK(ls_bounds_hold(ls_curve_bounds(box), (ls_bounds){32, 32, 128, 80}));
    CHECK(ls_bounds_hold((ls_bounds){32, 32, 128, 80}, ls_curve_bounds(box)));
    CHECK_RANGE(count_of(g_array_index(shapes, ls_shape, 1).path, "CS"), 3, 16);
    CHECK_EQUAL(count_of(g_array_index(shapes, ls_shape, 1).path, "LHV"), 0);
}

static ls_tile slab(int height) {
    ls_tile tile = {0};
    for (int i = 0; i < 16; i++) {
        tile.heights[i] = (int8_t)height;
        tile.widths[i] = i >= 16 - height ? 16 : 0;
    }
    return tile;
}

TEST(merging_keeps_tiles_that_are_far_apart_and_measures_the_rest) {
    g_autoptr(GArray) tiles = g_array_new(FALSE, FALSE, sizeof(ls_tile));
    const ls_tile seven = slab(7);
    const ls_tile all[] = {slab(0), slab(15), slab(6), ls_flipped_tile(&seven, LS_CELL_FLIP_Y), slab(14)};
    g_array_append_vals(tiles, all, G_N_ELEMENTS(all));
    g_autofree ls_stand_in *stand_ins = ls_merge_tiles(tiles, (guint[]){0, 900, 900, 1, 1}, 2);
    CHECK_EQUAL(tiles->len, 3);
    const int heights[] = {0, 15, 6, -6, 15};
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++) {
        const ls_tile_use use = stand_ins[i].use;
        CHECK_EQUAL(ls_flipped_tile(&g_array_index(tiles, ls_tile, use.tile), use.flips).heights[0],
                    heights[i]);
        CHECK_EQUAL(stand_ins[i].pixels, i < 3 ? 0 : 16);
    }
}

TEST(export_reports_the_tiles_and_never_writes_over_its_input) {
    g_auto(scratch) s = scratch_new();
    scratch_write(&s, "a.stage.json",
                  "{'format': 'loopsmith-stage', 'version': 1, 'size': [64, 64], 'start': [9, 9],"
                  "'shapes': [{'path': 'M0 48 H64 V64 H0 Z'}]}");
    CHECK_EQUAL(scratch_run(&s, "export a.stage.json --tiles -o b.stage.json"), 0);
    CHECK_CONTAINS(s.out, "1 tile besides the empty one, with flips merged\n0 places");
    CHECK_EQUAL(scratch_run(&s, "fmt b.stage.json"), 0);
    CHECK_CONTAINS(s.out, "[0, 3, 49153, 49153, 49153, 49153]");
    CHECK_EQUAL(scratch_run(&s, "export a.stage.json --tiles -o ./a.stage.json"), 1);
    CHECK_CONTAINS(s.err, "would be lost");
    CHECK_EQUAL(scratch_run(&s, "export a.stage.json -o a.bmp"), 2);
    CHECK_EQUAL(scratch_run(&s, "export a.stage.json --tiles -o a.TMX"), 1);
    CHECK_CONTAINS(s.err, "a.TMX: tiles are written as");
}

TEST(ground_too_vast_for_tiles_is_refused) {
    g_autofree char *text = json_text("{'format': 'loopsmith-stage', 'version': 1, 'size': [262144, 262144],"
                                      "'start': [0, 0], 'shapes': [{'path': 'M0 0 H262144 V262144 H0 Z'}]}");
    g_autoptr(ls_document) document = document_of(text);
    g_auto(ls_tiling) tiling = {0};
    ls_error error;
    CHECK(!ls_make_tiles(document, &tiling, &(ls_report){.file = "vast", .error = &error}));
    CHECK_CONTAINS(error.message, "more than 6000000 cells");
}
