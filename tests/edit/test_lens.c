#include "edit/actions/stock.h"
#include "edit/geometry/placement.h"
#include "edit/preview/lens.h"
#include "engine/draw/relief.h"
#include "support/previewed.h"
#include "support/random.h"
#include "support/tile_stage.h"

enum { WIDTH = 600, HEIGHT = 440, PIXELS = WIDTH * HEIGHT };

#define SIZE "'size': [1400, 1400]"
#define GROUND                                                                                               \
    "{'path': 'M0 600 H300 Q500 300 700 520 L1100 480 L1400 700 V1400 H0 Z', 'cut': ['M450 640 a70 70 0 1 "  \
    "1 0 9 Z']}"
#define TILE_SET                                                                                             \
    "'set': [{'heights': " NO_SIZES ", 'widths': " NO_SIZES ", 'angle': 0}, {'heights': " FULL_SIZES         \
    ", 'widths': " FULL_SIZES ", 'angle': 255}]"

typedef struct studio {
    previewed stage;
    ls_art_files *files;
    ls_lens *lens;
    ls_image image, expected;
} studio;

static studio studio_open(const char *keys) {
    studio s = {.stage = previewed_open(keys),
                .files = ls_art_files_open(NULL, NULL),
                .image = {g_new0(ls_colour, PIXELS), WIDTH, HEIGHT, WIDTH},
                .expected = {g_new0(ls_colour, PIXELS), WIDTH, HEIGHT, WIDTH}};
    s.lens = ls_lens_new(s.stage.preview, s.files);
    return s;
}

static void studio_close(studio *s) {
    ls_lens_free(s->lens);
    ls_art_files_close(s->files);
    previewed_close(&s->stage);
    g_free(s->image.pixels);
    g_free(s->expected.pixels);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(studio, studio_close)

static ls_shot shot_at(double scale, int32_t left, int32_t top) {
    return (ls_shot){.scale = scale, .left = left, .top = top, .water = LS_DRY, .scatter = 100};
}

static int count_differences(const studio *s, int least) {
    int count = 0;
    for (int i = 0; i < PIXELS; i++) {
        int most = 0;
        for (unsigned shift = 0; shift < 32; shift += 8) {
            most = MAX(most, abs((int)(s->image.pixels[i] >> shift & 255U) -
                                 (int)(s->expected.pixels[i] >> shift & 255U)));
        }
        count += most >= least;
    }
    return count;
}

/// Rounding shifts a shade, decides a rare pixel that is equally near two floors, and can move a stamp by
/// one.
static void check_same_picture(const studio *s) {
    CHECK_RANGE(count_differences(s, 12), 0, 32);
}

static void expect_fresh(studio *s, ls_preview *preview, const ls_shot *shot) {
    g_autoptr(ls_lens) fresh = ls_lens_new(preview, s->files);
    CHECK(ls_lens_draw(fresh, shot, s->expected, LS_NO_DEADLINE));
}

static void expect_map(studio *s, const ls_shot *shot) {
    g_autoptr(ls_stage) stage = ls_bake(s->stage.document, &(ls_report){.file = "stage"});
    const ls_world_def def = ls_default_world_def(stage);
    g_autoptr(ls_world) world = ls_world_create(stage, &def, NULL);
    const ls_scene scene = ls_scene_start(world);
    g_autoptr(ls_art) art = ls_art_load(shot->scale, NULL);
    g_autoptr(ls_renderer) renderer = ls_renderer_create(stage, art, WIDTH, HEIGHT, NULL);
    ls_draw_map(renderer, world, &scene, s->expected, shot->left, shot->top);
}

TEST(a_lens_shows_what_the_map_of_the_baked_stage_does) {
    g_auto(studio) s = studio_open(
        SIZE ", 'water': 660, 'shapes': [" GROUND ", {'path': 'M380 420 h300 v24 h-300 Z', 'solid': 'top'},"
             "{'path': 'M480 380 h60 v300 h-60 Z', 'solid': 'none', 'depth': 'behind'},"
             "{'path': 'M100 500 h90 v150 h-90 Z', 'solid': 'none', 'depth': 'front'},"
             "{'path': 'M560 440 l90 -70 v200 Z', 'layers': 'b', 'depth': 'behind'}],"
             "'tiles': {" TILE_SET ", 'a': [[30, 22, 49153, 49153, 49153, 16385]]},"
             "'objects': [{'type': 'ring', 'x': 190, 'y': 540}, {'type': 'spring', 'x': 500, 'y': 470}]");
    ls_object_def objects[] = {ls_default_object_def(ls_object_type_named("ring")),
                               ls_default_object_def(ls_object_type_named("spring"))};
    objects[0].centre = (ls_point){LS_PX(190), LS_PX(540)};
    objects[1].centre = (ls_point){LS_PX(500), LS_PX(470)};
    const ls_point start = {LS_PX(96), LS_PX(580)};
    const ls_shot views[] = {shot_at(1, 50, 320), shot_at(0.27, -100, -30), shot_at(4.5, 2000, 2000),
                             shot_at(0.02, -9, -9)};
    for (size_t i = 0; i < G_N_ELEMENTS(views); i++) {
        const ls_shot shot = {views[i].scale, views[i].left, views[i].top, 0, 660, &start, objects, 2,
                              .scatter = 100};
        CHECK(ls_lens_draw(s.lens, &shot, s.image, LS_NO_DEADLINE));
        expect_map(&s, &shot);
        check_same_picture(&s);
    }
}

TEST(after_any_changes_a_lens_shows_what_a_fresh_one_does) {
    for (guint seed = 0; seed < seed_count(3); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_auto(studio) s = studio_open("'size': [4096, 4096]");
        ls_shot shot = shot_at(0.5, 0, -50);
        for (int step = 1; step <= 30; step++) {
            previewed_change(&s.stage, random);
            shot.scale = step % 8 == 0 ? g_rand_double_range(random, 0.1, 1.5) : shot.scale;
            // Past the stage's side, whether an edge has a rim depends on where it ends.
            shot.left = random_int(random, 30, 400);
            if (ls_lens_draw(s.lens, &shot, s.image, step % 3 == 0 ? LS_NO_DEADLINE : 0)) {
                expect_fresh(&s, s.stage.preview, &shot);
                check_same_picture(&s);
            }
        }
    }
}

static size_t paints_to_draw(studio *s, const ls_shot *shot) {
    const size_t before = ls_lens_paint_count(s->lens);
    CHECK(ls_lens_draw(s->lens, shot, s->image, LS_NO_DEADLINE));
    return ls_lens_paint_count(s->lens) - before;
}

TEST(only_what_a_change_touches_is_painted_again) {
    g_auto(studio) s = studio_open("'size': [16000, 2048]");
    const ls_shot shot = shot_at(1, 0, 4 * LS_CHUNK_SIZE);
    g_autofree char *level = hills_path(1000, 0, 0);
    previewed_set_path(&s.stage, 0, level);
    CHECK_EQUAL(paints_to_draw(&s, &shot), 2 * 5 * 4);
    CHECK_EQUAL(paints_to_draw(&s, &shot), 0);
    g_autofree char *raised_afar = hills_path(1000, 500, 20);
    previewed_set_path(&s.stage, 0, raised_afar);
    CHECK_EQUAL(paints_to_draw(&s, &shot), 0);
    // At x = 192. Its shading reaches 48 pixels, into two rows of three chunks at most, each with two planes.
    g_autofree char *raised = hills_path(1000, 12, 20);
    previewed_set_path(&s.stage, 0, raised);
    CHECK_RANGE(paints_to_draw(&s, &shot), 2, 2 * 2 * 3);
    expect_fresh(&s, s.stage.preview, &shot);
    check_same_picture(&s);
}

TEST(turf_does_not_change_from_sector_to_sector_on_a_slope_of_3_in_2) {
    g_auto(studio) s =
        studio_open("'size': [2048, 2048], 'shapes': [{'path': 'M0.3 2000.1 l1300 -1950 V2000 Z'}]");
    const ls_shot shot = shot_at(0.25, 40, 30); // To the right of the player.
    paints_to_draw(&s, &shot);
    expect_map(&s, &shot);
    check_same_picture(&s);
}

TEST(a_layer_shows_only_what_collides_on_it) {
    g_auto(studio) s = studio_open(
        SIZE ", 'shapes': [" GROUND ", {'path': 'M200 400 h90 v300 h-90 Z', 'layers': 'a', 'depth': 'front'},"
             "{'path': 'M600 400 h90 v300 h-90 Z', 'layers': 'b'}, {'path': 'M50 350 h90 v90 Z', 'solid': "
             "'none'}],"
             "'tiles': {" TILE_SET ", 'a': [[20, 20, 49153]], 'b': [[30, 20, 49153]]}");
    g_auto(previewed) only_a =
        previewed_open(SIZE ", 'shapes': [" GROUND ", {'path': 'M200 400 h90 v300 h-90 Z'}],"
                            "'tiles': {" TILE_SET ", 'a': [[20, 20, 49153]]}");
    ls_shot shot = shot_at(0.8, 0, 200);
    shot.scatter = 0;
    expect_fresh(&s, only_a.preview, &shot);
    paints_to_draw(&s, &shot);
    CHECK(count_differences(&s, 12) > 1000);
    shot.layers = LS_ON_A;
    paints_to_draw(&s, &shot);
    check_same_picture(&s);
}

TEST(with_no_time_a_zoom_shows_the_old_picture_stretched_and_then_catches_up) {
    g_auto(studio) s = studio_open(SIZE ", 'shapes': [" GROUND "]");
    ls_shot shot = shot_at(1, 0, 400);
    shot.start = &(ls_point){LS_PX(96), LS_PX(580)};
    paints_to_draw(&s, &shot);
    shot.scale = 1.1;
    shot.top = 440;
    CHECK(!ls_lens_draw(s.lens, &shot, s.image, 0));
    expect_fresh(&s, s.stage.preview, &shot);
    // Half of the view is ground, and only its rim may be as unlike as earth and sky.
    CHECK_RANGE(count_differences(&s, 100), 0, PIXELS / 50.0);
    for (int calls = 0; !ls_lens_draw(s.lens, &shot, s.image, 0); calls++) {
        CHECK(calls < 100);
    }
    check_same_picture(&s);
}

TEST(far_out_over_the_largest_stage_each_call_does_a_little) {
    g_auto(studio) s =
        studio_open("'size': [262144, 262144], 'shapes': [{'path': 'M0 0 L262144 262144 H0 Z'}]");
    const ls_shot shot = shot_at(1.0 / 640, -20, -20);
    for (size_t call = 1; call <= 20; call++) {
        CHECK(!ls_lens_draw(s.lens, &shot, s.image, 0));
        CHECK_RANGE(ls_preview_bake_count(s.stage.preview), 0, call);
    }
    paints_to_draw(&s, &shot);
    expect_map(&s, &shot);
    check_same_picture(&s);
}

TEST(a_thumbnail_fills_its_square_and_is_centred_unless_the_object_is_unseen) {
    enum { SIDE = 48 };
    g_autoptr(ls_art_files) files = ls_art_files_open(NULL, NULL);
    ls_colour pixels[SIDE * SIDE];
    g_autoptr(ls_assets) assets = ls_assets_new(NULL);
    g_autoptr(GArray) all = ls_all_stock();
    for (guint i = 0; i < all->len; i++) {
        const ls_stock stock = g_array_index(all, ls_stock, i);
        if (stock.type == NULL || stock.type->behaviour->unseen_at_rest) {
            continue;
        }
        g_autoptr(ls_item) sample = ls_stock_sample(stock, assets);
        const ls_object_def object = ls_placed_def(&sample->object);
        ls_fill_row(pixels, LS_WHITE, SIDE * SIDE);
        ls_draw_thumbnail(files, &object, (ls_image){pixels, SIDE, SIDE, SIDE});
        ls_rect inked = {SIDE, SIDE, -1, -1};
        for (int32_t at = 0; at < SIDE * SIDE; at++) {
            inked = pixels[at] == 0
                        ? inked
                        : ls_rect_union(inked, (ls_rect){at % SIDE, at / SIDE, at % SIDE, at / SIDE});
        }
        CHECK_EQUAL(inked.right < 0, object.type->behaviour->show == NULL);
        CHECK_RANGE(inked.left + inked.right, SIDE - 2, SIDE);
        CHECK_RANGE(inked.top + inked.bottom, SIDE - 2, SIDE);
        CHECK(inked.right < 0 || ls_within(MIN(inked.left, inked.top), 0, 4));
    }
}

TEST(art_files_that_are_missing_are_named) {
    ls_error error;
    CHECK(ls_art_files_open(SOURCE_DIR "/docs", &error) == NULL);
    CHECK_CONTAINS(error.message, "sprites.json");
}
