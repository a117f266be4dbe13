// However a frame's work is cut up, skipped, brought forward or shared out, the picture is the same.
#include <string.h>

#include "engine/draw/sheet.h"
#include "pictures/small_sheets.h"
#include "stage/threads/crew.h"
#include "support/random.h"
#include "support/view.h"

enum { WIDTH = 853, HEIGHT = 480, PIXELS = WIDTH * HEIGHT };

typedef struct tour {
    ls_stage *stage;
    GPtrArray *script;
    ls_art *art;
    ls_world *world;
    ls_scene scene;
    ls_run_cursor cursor;
    ls_image first, second;
} tour;

static tour tour_of(const char *name) {
    g_autofree char *stage_path = g_strdup_printf(SOURCE_DIR "/data/stages/%s.stage.json", name);
    g_autofree char *script_path = g_strdup_printf(SOURCE_DIR "/data/stages/%s.run.jsonl", name);
    tour t = {ls_stage_load(stage_path, NULL, NULL),
              .script = ls_script_load(&(ls_report){.file = script_path})};
    CHECK(t.stage != NULL && t.script != NULL);
    t.art = ls_art_load_for(t.stage, ls_view_scale(HEIGHT), NULL);
    t.world = ls_run_create_world(t.script->pdata[0], t.stage, NULL);
    t.scene = ls_scene_start(t.world);
    t.cursor.run = t.script->pdata[0];
    t.first = (ls_image){g_new0(ls_colour, PIXELS), WIDTH, HEIGHT, WIDTH};
    t.second = (ls_image){g_new0(ls_colour, PIXELS), WIDTH, HEIGHT, WIDTH};
    return t;
}

static void tour_clear(tour *t) {
    g_free(t->first.pixels);
    g_free(t->second.pixels);
    ls_world_destroy(t->world);
    ls_art_free(t->art);
    g_ptr_array_unref(t->script);
    ls_stage_destroy(t->stage);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(tour, tour_clear)

static bool go_on(tour *t, int frames) {
    for (ls_buttons held; frames > 0 && ls_run_next(&t->cursor, &held); frames--) {
        ls_world_step(t->world, held);
        ls_scene_follow(&t->scene, t->world);
    }
    return frames == 0;
}

static void draw(const tour *t, ls_renderer *renderer, ls_image image) {
    ls_draw_view(renderer, t->world, &t->scene, &(ls_view_options){0}, image);
}

static void check_same(const tour *t) {
    if (memcmp(t->first.pixels, t->second.pixels, PIXELS * sizeof(ls_colour)) != 0) {
        FAIL("the pictures differ at frame %d", (int)ls_world_act(t->world)->frame);
    }
}

static void draw_each_op_whole(void *image, const ls_draw_list *list) {
    for (int32_t i = 0; i < list->count; i++) {
        ls_op op = list->ops[i];
        op.image.pixels = ((ls_image *)image)->pixels + (op.image.pixels - list->image.pixels);
        ls_draw_op(&op);
    }
}

TEST(a_list_draws_what_its_ops_would_draw_one_after_another) {
    static const char *const names[] = {"cascade-cove", "sunken-cloister"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_auto(tour) t = tour_of(names[i]);
        g_autoptr(ls_renderer) renderer = ls_renderer_create(t.stage, t.art, WIDTH, HEIGHT, NULL);
        ls_renderer_watch(renderer, draw_each_op_whole, &t.second);
        int count = 0;
        for (; count < 8 && go_on(&t, 251); count++) {
            draw(&t, renderer, t.first);
            check_same(&t);
        }
        CHECK(count > 4);
    }
}

TEST(threads_draw_what_one_would) {
    g_auto(tour) t = tour_of("sunken-cloister");
    g_autoptr(ls_crew) crew = ls_crew_new(3);
    g_autoptr(ls_renderer) alone = ls_renderer_create(t.stage, t.art, WIDTH, HEIGHT, NULL);
    g_autoptr(ls_renderer) shared = ls_renderer_create(t.stage, t.art, WIDTH, HEIGHT, NULL);
    ls_renderer_employ(shared, ls_crew_workers(crew));
    for (int i = 0; i < 20; i++) {
        CHECK(go_on(&t, i % 4 == 0 ? 300 : 2));
        draw(&t, shared, t.first);
        draw(&t, alone, t.second);
        check_same(&t);
    }
}

TEST(art_made_ready_for_a_game_draws_what_art_drawn_on_demand_would) {
    g_auto(tour) t = tour_of("nightshift-foundry");
    g_autoptr(ls_art) ready = ls_art_load_for(t.stage, t.art->scale, NULL);
    ls_art_draw_for(ready, ls_character_at(1));
    size_t patchworks = 0;
    for (size_t i = 0; i < ready->look->layer_count; i++) {
        patchworks += ready->patchworks[i] != NULL;
    }
    CHECK(patchworks > 10);
    g_autoptr(ls_renderer) flat = ls_renderer_create(t.stage, t.art, WIDTH, HEIGHT, NULL);
    g_autoptr(ls_renderer) patched = ls_renderer_create(t.stage, ready, WIDTH, HEIGHT, NULL);
    for (int i = 0; i < 8; i++) {
        CHECK(go_on(&t, 251));
        draw(&t, flat, t.first);
        draw(&t, patched, t.second);
        check_same(&t);
    }
}

/// The most chunks painted in one frame, once a view is falling at full speed. Nothing is painted ahead
/// for a world that stands still.
static size_t worst_frame(tour *t, bool running) {
    g_autoptr(ls_renderer) renderer = ls_renderer_create(t->stage, t->art, WIDTH, HEIGHT, NULL);
    size_t worst = 0;
    for (int i = 0; i < 40; i++) {
        const size_t before = ls_renderer_paint_count(renderer);
        go_on(t, running);
        t->scene.camera = (ls_camera){.centre = {LS_PX(1000), LS_PX(200 + 16 * i)}};
        draw(t, renderer, t->first);
        worst = i < 8 ? 0 : MAX(worst, ls_renderer_paint_count(renderer) - before);
    }
    return worst;
}

TEST(with_no_workers_painting_is_spread_over_frames) {
    g_auto(tour) t = tour_of("pangolin-coast");
    const size_t spread = worst_frame(&t, true);
    CHECK_RANGE(spread, 1, (double)worst_frame(&t, false) * 0.6);
}

TEST(a_sprite_is_drawn_the_same_when_its_margins_are_known_or_cut_off) {
    enum { FRAME = 30, FRAMES = 2, AREA = FRAME * FRAME * FRAMES, SIDE = 100 };
    for (guint seed = 0; seed < seed_count(500); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        ls_colour *sheet = g_new0(ls_colour, AREA);
        for (guint i = 0; i < seed % 5; i++) {
            sheet[random_int(random, 0, AREA - 1)] = LS_WHITE;
        }
        ls_sprite sprite = {.sheet = {sheet, FRAME * FRAMES, FRAME, FRAME * FRAMES}, .frame_count = FRAMES};
        sprite.anchor_x = random_int(random, 0, FRAME);
        sprite.anchor_y = random_int(random, 0, FRAME);
        ls_blit blit = {(int32_t)seed / 2, SIDE / 2, SIDE / 2, .mirrored = seed % 2};
        blit.angle = seed % 3 == 0 ? 0 : (ls_angle)random_int(random, 0, 255);
        ls_colour whole[SIDE * SIDE] = {0};
        ls_colour trimmed[SIDE * SIDE] = {0};
        ls_draw_sprite(&(ls_image){whole, SIDE, SIDE, SIDE}, &sprite, blit);
        ls_find_margins(&sprite);
        ls_draw_sprite(&(ls_image){trimmed, SIDE, SIDE, SIDE}, &sprite, blit);
        CHECK(memcmp(whole, trimmed, sizeof whole) == 0);
        ls_crop_sheet(&sprite);
        CHECK(seed % 5 != 1 || sprite.sheet.height <= 3);
        memset(trimmed, 0, sizeof trimmed);
        ls_draw_sprite(&(ls_image){trimmed, SIDE, SIDE, SIDE}, &sprite, blit);
        CHECK(memcmp(whole, trimmed, sizeof whole) == 0);
        g_free(sprite.sheet.pixels);
    }
}
