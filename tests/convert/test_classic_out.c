// Stages into each game's files, and back by the importer, whose own tests tie it to the formats.
#include <glib/gstdio.h>
#include <string.h>

#include "convert/export.h"
#include "convert/tiles/cells.h"
#include "convert/tiles/tiling.h"
#include "support/generated.h"
#include "support/scratch.h"
#include "support/tile_stage.h"

typedef struct trip {
    scratch s;
    ls_error error;
    char *summary;     ///< NULL if the export was refused.
    ls_document *back; ///< Likewise.
} trip;

static void trip_clear(trip *t) {
    scratch_clear(&t->s);
    g_free(t->summary);
    ls_document_free(t->back);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(trip, trip_clear)

static char *export_to(const ls_document *document, ls_classic_game game, const char *folder,
                       ls_error *error) {
    return ls_export_file(document, &(ls_export_job){folder, LS_EXPORT_CLASSIC, true, game},
                          &(ls_report){.file = "stage", .error = error});
}

static trip round_trip(const ls_document *document, ls_classic_game game) {
    trip t = {.s = scratch_new()};
    g_autofree char *folder = scratch_path(&t.s, "out");
    g_autofree char *project = scratch_path(&t.s, "out/SonLVL.ini");
    t.summary = export_to(document, game, folder, &t.error);
    CHECK(g_file_test(folder, G_FILE_TEST_EXISTS) == (t.summary != NULL));
    g_auto(ls_import_job) job = {&(ls_report){.file = project, .error = &t.error}, .level = "level"};
    t.back = t.summary == NULL ? NULL : ls_import_file(&job);
    return t;
}

static trip good_trip(const ls_document *document, ls_classic_game game) {
    const trip t = round_trip(document, game);
    if (t.back == NULL) {
        FAIL("%s", t.error.message);
    }
    return t;
}

static ls_document *stage_with(int width, int height, const char *keys) {
    g_autofree char *text =
        json_text("{'format': 'loopsmith-stage', 'version': 1, 'size': [%d, %d], %s}", width, height, keys);
    ls_document *document = ls_document_parse(&(ls_report){.file = "stage"}, text);
    CHECK(document != NULL);
    return document;
}

/// Cells drawn by lot from `count` tiles, with any flips and solidity.
static ls_document *scattered(int columns, int rows, int count, bool two_layers) {
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)count);
    g_autoptr(GArray) set = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(ls_tile)), (guint)count + 1);
    for (int i = LS_TILE_SIZE; i < (count + 1) * LS_TILE_SIZE; i++) {
        ls_tile *tile = &g_array_index(set, ls_tile, i / LS_TILE_SIZE);
        tile->heights[i % LS_TILE_SIZE] = (int8_t)g_rand_int_range(random, 1, 17);
        tile->widths[i % LS_TILE_SIZE] = (int8_t)g_rand_int_range(random, -16, 17);
        tile->angle = (ls_angle)(i / LS_TILE_SIZE % 8 == 0 ? 255 : 2 * g_rand_int_range(random, 0, 128));
    }
    g_autoptr(GArray) a = g_array_new(FALSE, FALSE, sizeof(ls_cell));
    g_autoptr(GArray) b = g_array_new(FALSE, FALSE, sizeof(ls_cell));
    for (int i = 0; i < 2 * columns * rows; i++) {
        const ls_cell cell = {(int16_t)(i / 2 / columns), (int16_t)(i / 2 % columns),
                              (uint16_t)(g_rand_int(random) & 0xF000U),
                              (guint)g_rand_int_range(random, 1, count + 1)};
        g_array_append_val(i % 2 == 0 ? a : b, cell);
    }
    ls_document *document = stage_with(columns * LS_TILE_SIZE, rows * LS_TILE_SIZE, "'start': [8, 8]");
    document->tiles = ls_tiles_of_cells(set, (GArray *[]){a, two_layers ? b : a});
    return document;
}

/// The most pixels by which a cell differs from what it was; 0 only if every one is the same in all respects.
static int worst_difference(const ls_document *before, const ls_document *after) {
    int worst = 0;
    for (ls_layer layer = LS_LAYER_A; layer <= LS_LAYER_B; layer++) {
        g_autoptr(GArray) was = ls_list_cells(&before->tiles, layer);
        g_autoptr(GArray) is = ls_list_cells(&after->tiles, layer);
        CHECK_EQUAL(is->len, was->len);
        for (guint i = 0; i < was->len; i++) {
            const ls_cell *p = &g_array_index(was, ls_cell, i);
            const ls_cell *q = &g_array_index(is, ls_cell, i);
            CHECK(ls_compare_cells(p, q) == 0 && ((p->bits ^ q->bits) & LS_CELL_SOLID) == 0);
            const ls_tile one = ls_tile_of_cell(&before->tiles, (uint16_t)(p->tile | p->bits));
            const ls_tile other = ls_tile_of_cell(&after->tiles, (uint16_t)(q->tile | q->bits));
            const int pixels =
                ls_mask_count(ls_mask_xor(ls_mask_of_heights(&one), ls_mask_of_heights(&other)));
            worst = MAX(worst, MAX(pixels, memcmp(&one, &other, sizeof one) != 0));
        }
    }
    return worst;
}

TEST(files_written_and_read_back_give_the_same_tiles) {
    for (int i = 0; i < 9; i++) {
        static const int counts[] = {1, 12, 255};
        g_autoptr(ls_document) document = scattered(37, 21, counts[i / 3], i < 6);
        g_auto(trip) t = good_trip(document, (ls_classic_game)(i % 3));
        CHECK_CONTAINS(t.summary, "worst error: none");
        CHECK_EQUAL(worst_difference(document, t.back), 0);
        CHECK(t.back->width == document->width && t.back->height == document->height);
    }
}

TEST(tiles_are_merged_until_they_and_the_blocks_fit_and_the_worst_error_is_true) {
    for (int i = 0; i < 6; i++) {
        g_autoptr(ls_document) document = scattered(64, 32, i < 4 ? 300 : 100, i >= 3);
        g_auto(trip) t = good_trip(document, (ls_classic_game)(i % 3));
        g_autofree char *worst = g_strdup_printf("worst error: %d of a tile's 256 pixels at x ",
                                                 worst_difference(document, t.back));
        CHECK_CONTAINS(t.summary, worst);
        CHECK_CONTAINS(t.summary, i < 4 ? "tiles: 255 of 255" : "merged: 100 different tiles");
    }
}

static void check_refused(const ls_document *document, ls_classic_game game, const char *message) {
    g_auto(trip) t = round_trip(document, game);
    CHECK(t.summary == NULL);
    CHECK_CONTAINS(t.error.message, message);
}

TEST(a_limit_that_is_passed_is_named_with_the_excess) {
    g_autoptr(ls_document) varied = scattered(16 * 21, 16 * 4, 4, false);
    check_refused(varied, LS_GAME_S1, "84 different chunks of 256 pixels, which is 2 past S1's limit of 82");
    check_refused(varied, LS_GAME_S2, "337 different chunks of 128 pixels, which is 81 past");
    g_autoptr(ls_document) wide =
        stage_with(20000, 512, "'start': [8, 8], 'shapes': [{'path': 'M0 256 H16400 V300 H0 Z'}]");
    check_refused(wide, LS_GAME_S2, "16400 pixels wide, which is 16 past");
    g_autoptr(ls_document) steep =
        stage_with(16384, 4096, "'start': [8, 8], 'shapes': [{'path': 'M0 0 L16384 4096 H16000 Z'}]");
    check_refused(steep, LS_GAME_S1, "4096 pixels high, which is 2048 past");
    g_autoptr(ls_document) stairs =
        stage_with(16384, 4096, "'start': [8, 8], 'shapes': [{'path': 'M0 0 L16384 4096 H0 Z'}]");
    check_refused(stairs, LS_GAME_S3K, "needs 4234 bytes, which is 138 past");
}

TEST(margins_deep_ground_and_equal_rows_give_way_before_a_refusal) {
    g_autoptr(ls_document) far = stage_with(
        40000, 9000,
        "'start': [35000, 6000], 'water': 6100, 'objects': [{'type': 'ring', 'x': 35010, 'y': 6005}],"
        "'shapes': [{'path': 'M34000 6100 L38000 6100 V6400 H34000 Z'}]");
    g_auto(ls_tiling) tiling = {0};
    CHECK(ls_make_tiles(far, &tiling, &(ls_report){.file = "stage"}));
    g_autoptr(ls_document) deep =
        stage_with(16384, 4400, "'start': [8, 100], 'shapes': [{'path': 'M0 512 H16384 V4400 H0 Z'}]");
    for (ls_classic_game game = LS_GAME_S1; game <= LS_GAME_S3K; game++) {
        g_auto(trip) moved = good_trip(far, game);
        CHECK_CONTAINS(moved.summary, "moved to fit");
        CHECK_EQUAL(worst_difference(tiling.document, moved.back), 0);
        CHECK(moved.back->start.x == 35000 && moved.back->start.y == 6000 && moved.back->water == 6100);
        CHECK_EQUAL(g_array_index(moved.back->objects, ls_placed, 0).centre.y, 6005);
        g_auto(trip) cut = good_trip(deep, game);
        CHECK_CONTAINS(cut.summary, game == LS_GAME_S3K ? "ground below y 4096" : "ground below y 2048");
    }
}

static void check_loop(const ls_document *document, ls_point foot, int radius) {
    const int centre = foot.x;
    g_autofree char *text = ls_document_to_text(document);
    g_autoptr(ls_stage) stage = parse_stage(text);
    for (int run = 0; run < 16; run++) {
        const int way = run % 2 == 0 ? 1 : -1;
        g_autoptr(ls_world) world = start_world(stage, document->rules->name, "x=%d y=%d gsp=%d",
                                                centre - way * (radius + 120 + run), foot.y - 20, way * 10);
        const ls_player *player = ls_world_player(world);
        int frames_overhead = 0;
        for (int frame = 0; way * (player->x / 256 - centre) < radius + 120; frame++) {
            ls_world_step(world, way > 0 ? LS_BUTTON_RIGHT : LS_BUTTON_LEFT);
            frames_overhead += ABS(player->angle - 128) < 16;
            if (player->air || frame == 300) {
                FAIL("%s, radius %d, run %d: stopped at (%d, %d)", document->rules->name, radius, run,
                     player->x / 256, player->y / 256);
            }
        }
        CHECK(frames_overhead > 0);
    }
}

static ls_document *drawn_loop(int radius, ls_point foot) {
    ls_generator loop = make_generator("loop", "'radius': %d", radius);
    loop.origin = (ls_vector){foot.x, foot.y};
    g_autofree char *floor = g_strdup_printf("M500 %d H7500 v400 H500 Z", foot.y);
    g_autofree char *text = generated_text(&loop, floor);
    ls_document *document = ls_document_parse(&(ls_report){.file = "stage"}, text);
    document->start = (ls_vector){3000, foot.y - 20};
    return document;
}

TEST(a_generated_loop_is_run_both_ways_after_a_trip_through_each_game) {
    static const int radii[] = {64, 96, 128};
    const ls_point foot = {ORIGIN_X, ORIGIN_Y};
    for (int i = 0; i < 9; i++) {
        g_autoptr(ls_document) document = drawn_loop(radii[i / 3], foot);
        g_auto(trip) t = good_trip(document, (ls_classic_game)(i % 3));
        CHECK((strstr(t.summary, "switchers.bin") != NULL) == (i % 3 == LS_GAME_S1));
        check_loop(t.back, foot, radii[i / 3]);
    }
}

TEST(a_loop_in_the_middle_of_a_chunk_is_run_by_sonic_1s_own_rule) {
    const int radius = 64;
    for (int y = 1024; y < 1024 + 256; y += 20) {
        const ls_point foot = {15 * 256 + 128, y};
        g_autoptr(ls_document) document = drawn_loop(radius, foot);
        g_auto(trip) t = good_trip(document, LS_GAME_S1);
        CHECK_CONTAINS(t.summary, "in the next chunk: $81");
        CHECK(strstr(t.summary, "switchers.bin") == NULL);
        check_loop(t.back, foot, radius);
    }
}

static void check_file(const trip *t, const char *name, const char *hex) {
    g_autofree char *path = g_build_filename(t->s.folder, "out", name, NULL);
    g_autofree char *bytes = NULL;
    gsize size = 0;
    CHECK(g_file_get_contents(path, &bytes, &size, NULL));
    g_autoptr(GString) got = g_string_new(NULL);
    for (size_t i = 0; i < size; i++) {
        g_string_append_printf(got, "%s%02X", i > 0 && i % 2 == 0 ? " " : "", (uint8_t)bytes[i]);
    }
    assert_string_equal(got->str, hex);
}

TEST(objects_are_written_in_each_games_form_and_the_rest_are_counted) {
    g_autoptr(ls_document) document =
        stage_with(2048, 1024,
                   "'start': [32, 48], 'objects': [{'type': 'goal', 'x': 1024, 'y': 64}, {'type': 'bumper', "
                   "'x': 1, 'y': 1},"
                   "{'type': 'ring', 'x': 16, 'y': 16}, {'type': 'ring', 'x': 16, 'y': 40}, {'type': "
                   "'checkpoint', 'x': 768, 'y': 64},"
                   "{'type': 'monitor', 'x': 64, 'y': 64, 'item': 'fire'}, {'type': 'spring', 'x': 80, 'y': "
                   "64, 'direction': 'left'},"
                   "{'type': 'spikes', 'x': 256, 'y': 64, 'count': 5, 'direction': 'down'},"
                   "{'type': 'layer_switch', 'x': 512, 'y': 256, 'length': 160, 'ground_only': true}]");
    g_auto(trip) s1 = good_trip(document, LS_GAME_S1);
    check_file(&s1, "start.bin", "0020 0030");
    check_file(&s1, "objects.bin",
               "0010 0010 A541 0050 4040 4112 00F0 8040 3640 0140 8040 3600 0300 0040 F901 0400 0040 0D00 "
               "FFFF 0000 0000");
    g_auto(trip) s2 = good_trip(document, LS_GAME_S2);
    check_file(&s2, "rings.bin", "0010 9010 FFFF");
    check_file(&s2, "objects.bin",
               "0050 2040 4112 00F0 4040 3630 0140 4040 3600 0200 00F0 0389 0200 0110 0389 0300 8040 7901 "
               "0400 0040 0D00 FFFF 0000 0000");
    CHECK_CONTAINS(s2.summary, "objects left out: 2 (1 bumper, 1 monitor)");
    g_auto(trip) s3k = good_trip(document, LS_GAME_S3K);
    check_file(&s3k, "rings.bin", "0000 0000 0010 0010 0010 0028 FFFF");
    check_file(&s3k, "objects.bin",
               "0040 0040 0105 0050 2040 0712 00F0 4040 0830 0140 4040 0800 0200 00F0 0289 0200 0110 0289 "
               "0300 0040 3401 0400 0040 8100 FFFF 0000 0000");
}

TEST(a_folder_changes_whole_or_not_at_all_and_keeps_its_other_files) {
    g_autoptr(ls_document) document = scattered(8, 8, 3, false);
    g_auto(trip) t = good_trip(document, LS_GAME_S2);
    g_autofree char *folder = scratch_path(&t.s, "out");
    g_autofree char *obstacle = scratch_path(&t.s, "out/layout.bin");
    scratch_write(&t.s, "out/notes", "hi");
    scratch_write(&t.s, "out/heights.bin", "AB");
    g_mkdir(obstacle, 0700);
    CHECK(export_to(document, LS_GAME_S1, folder, &t.error) == NULL);
    CHECK_CONTAINS(t.error.message, "layout.bin: cannot be written");
    check_file(&t, "heights.bin", "4142");
    g_rmdir(obstacle);
    g_autofree char *again = export_to(document, LS_GAME_S2, folder, &t.error);
    CHECK(again != NULL);
    check_file(&t, "notes", "6869");
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(listing)) != NULL;) {
        CHECK(name[0] != '.' && strcmp(name, "index.bin") != 0);
    }
    scratch_write(&t.s, "out/SonLVL.ini", "version=S2");
    CHECK(export_to(document, LS_GAME_S2, folder, &t.error) == NULL);
    CHECK_CONTAINS(t.error.message, "that no export wrote");
}
