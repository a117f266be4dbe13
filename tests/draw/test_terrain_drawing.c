#include <math.h>
#include <string.h>

#include "engine/draw/relief.h"
#include "engine/world/stage_internal.h"
#include "support/view.h"

/// The area drawn as covered, in the stage's pixels, over a square of chunks from the origin.
static double covered_area(const ls_stage *stage, double scale, int *partial_pixels) {
    const ls_ground ground = ls_ground_of(&stage->terrain);
    g_autoptr(ls_theme) theme = ls_theme_of(stage);
    g_autofree ls_relief *relief = g_new(ls_relief, 1);
    const int side = (int)ceil(300 * scale / LS_CHUNK_SIZE);
    double sum = 0;
    for (int chunk = 0; chunk < side * side; chunk++) {
        relief->scale = scale;
        relief->left = chunk % side * LS_CHUNK_SIZE;
        relief->top = chunk / side * LS_CHUNK_SIZE;
        relief->width = relief->height = LS_CHUNK_SIZE;
        ls_relief_measure(relief,
                          &(ls_coat){&ground, &theme->look, LS_DEPTH_MIDDLE, LS_SOLID_ALL,
                                     (int)ls_look_material(&theme->look, 0, LS_SOLID_ALL, LS_DEPTH_MIDDLE)});
        for (int i = 0; relief->any && i < LS_CHUNK_SIZE * LS_CHUNK_SIZE; i++) {
            const float cover = relief->cover[i / LS_CHUNK_SIZE][i % LS_CHUNK_SIZE];
            CHECK_RANGE(cover, -0.001, 1.001);
            *partial_pixels += cover > 0.1F && cover < 0.9F;
            sum += cover;
        }
    }
    return sum / (scale * scale);
}

TEST(shapes_are_anti_aliased_and_cover_their_true_area_at_any_scale) {
    g_autoptr(ls_stage) stage = make_stage("'shapes': [{'path': 'M50 150 a100 100 0 0 0 200 0 a100 100 0 0 0 "
                                           "-200 0', 'cut': ['M120 120 l60 10 l-60 50']}]");
    static const double scales[] = {0.3, 1, 2.7, 4.5};
    for (size_t i = 0; i < G_N_ELEMENTS(scales); i++) {
        int partial = 0;
        CHECK_RANGE(covered_area(stage, scales[i], &partial) / (G_PI * 100 * 100 - 1800), 0.999, 1.001);
        CHECK_RANGE(partial / scales[i], 400, 1100); // About one for each pixel of the outline's length.
    }
}

TEST(tiles_are_drawn_by_their_heights) {
    const char *ramp = "[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16]";
    g_autoptr(ls_stage) stage =
        make_stage("'tiles': {'set': [{'heights': %s, 'widths': %s, 'angle': 0}, {'heights': %s, "
                   "'widths': %s, 'angle': 224}], 'a': [[2, 2, 49153, 53249, 0, 57345]]}",
                   ramp, ramp, ramp, ramp);
    int partial = 0;
    // Each of the six corners is rounded, by up to about a pixel.
    CHECK_RANGE(covered_area(stage, 4.5, &partial), 3 * 136 - 6 * 1.25, 3 * 136);
}

TEST(a_frame_from_the_cache_equals_a_fresh_one_and_paints_nothing) {
    enum { WIDTH = 640, HEIGHT = 360 };
    ls_error error;
    g_autoptr(ls_stage) stage =
        ls_stage_load(SOURCE_DIR "/data/stages/pangolin-coast.stage.json", NULL, &error);
    g_autoptr(GPtrArray) script =
        ls_script_load(&(ls_report){.file = SOURCE_DIR "/data/stages/pangolin-coast.run.jsonl"});
    g_autoptr(ls_art) art = ls_art_load(ls_view_scale(HEIGHT), &error);
    CHECK(stage != NULL && script != NULL && art != NULL);
    g_autoptr(ls_world) world = ls_run_create_world(script->pdata[0], stage, &error);
    g_autoptr(ls_renderer) kept = ls_renderer_create(stage, art, WIDTH, HEIGHT, &error);
    const size_t count = (size_t)WIDTH * HEIGHT;
    g_autofree ls_colour *pixels = g_new(ls_colour, 2 * count);
    ls_scene scene = ls_scene_start(world);
    ls_run_cursor cursor = {.run = script->pdata[0]};
    for (ls_buttons held; ls_run_next(&cursor, &held);) {
        ls_world_step(world, held);
        ls_scene_follow(&scene, world);
        const int64_t frame = ls_world_act(world)->frame;
        const ls_view_options options = {.debug = frame % 400 == 0};
        if (frame % 20 == 0) {
            ls_draw_view(kept, world, &scene, &options, (ls_image){pixels, WIDTH, HEIGHT, WIDTH});
        }
        if (frame % 200 == 0) {
            const size_t painted = ls_renderer_paint_count(kept);
            ls_draw_view(kept, world, &scene, &options, (ls_image){pixels, WIDTH, HEIGHT, WIDTH});
            CHECK_EQUAL(ls_renderer_paint_count(kept), painted);
            g_autoptr(ls_renderer) fresh = ls_renderer_create(stage, art, WIDTH, HEIGHT, &error);
            ls_draw_view(fresh, world, &scene, &options, (ls_image){pixels + count, WIDTH, HEIGHT, WIDTH});
            CHECK(memcmp(pixels, pixels + count, count * sizeof *pixels) == 0);
        }
    }
}

typedef struct sprite_check {
    ls_canvas canvas; ///< First, so that the display's context is both.
    int count;
} sprite_check;

static void check_sprite(void *context, ls_sprite_use use) {
    sprite_check *check = context;
    const ls_sprite *sprite = ls_art_find(check->canvas.art, use.name);
    if (sprite == NULL || use.frame >= sprite->frame_count) {
        FAIL("the art has no frame %d of %s", use.frame, use.name);
    }
    check->count++;
}

TEST(the_art_has_every_picture_that_an_object_shows) {
    g_autoptr(ls_art) art = ls_art_load(1, NULL);
    sprite_check check = {.canvas = {.art = art}};
    ls_display display = ls_display_on(&check.canvas, -1000);
    display.area = (ls_rect){-200, -200, 200, 200};
    display.put = check_sprite;
    for (size_t i = 0; ls_object_type_at(i) != NULL; i++) {
        const ls_object_type *type = ls_object_type_at(i);
        ls_object_def def = ls_default_object_def(type);
        // A shot exists only with the creature that fired it.
        const bool shows = type->behaviour->show != NULL && type != ls_object_type_named("shot");
        for (int32_t n = 0; shows && n < 400; n++) {
            if (type->property_count != 0 && ls_property_accepts(type->properties, n % 5)) {
                def.values[0] = n % 5;
            }
            ls_object object = ls_object_of(&def, 0);
            object.age = n / 2;
            object.spent = n % 2;
            object.on = n % 3;
            display.frame = display.clock = n;
            display.since_event = n / 2;
            type->behaviour->show(&display, &object);
        }
    }
    CHECK(check.count > 10000);
}
