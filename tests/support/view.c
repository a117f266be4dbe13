#include "support/view.h"

enum { WIDTH = 424, MARKER_GREEN = 1 };

// Sorted by name. Rings are smaller than the player, and sparkles smaller still.
static const struct {
    const char *name;
    marker which;
    int32_t frames, size;
} sprites[] = {
    {"countdown", COUNTDOWN, 6, 8}, {"dasher/hurt", HURT, 1, 60},   {"dasher/roll", ROLL, 8, 60},
    {"dasher/run", RUN, 4, 60},     {"dasher/stand", STAND, 1, 60}, {"dasher/walk", WALK, 8, 60},
    {"ring", RING, 4, 16},          {"sparkle", SPARKLE, 4, 4},     {"splash", SPLASH, 6, 8},
};

static ls_colour marker_colour(marker which, int32_t frame) {
    return 0xFF000000U | (uint32_t)which << 16U | MARKER_GREEN << 8U | (uint32_t)frame;
}

static ls_art *marker_art(const ls_theme *theme) {
    ls_art *art = g_new(ls_art, 1);
    *art = (ls_art){.scale = 1,
                    .sprites = g_new(ls_sprite, G_N_ELEMENTS(sprites)),
                    .sprite_count = G_N_ELEMENTS(sprites),
                    .look = &theme->look};
    for (size_t i = 0; i < G_N_ELEMENTS(sprites); i++) {
        const int32_t size = sprites[i].size;
        const int32_t width = size * sprites[i].frames;
        ls_colour *pixels = g_new(ls_colour, (size_t)width * (size_t)size);
        for (int32_t n = 0; n < width * size; n++) {
            pixels[n] = marker_colour(sprites[i].which, n % width / size);
        }
        art->sprites[i] = (ls_sprite){
            sprites[i].name, {pixels, width, size, width}, sprites[i].frames, size / 2, .anchor_y = size / 2};
    }
    return art;
}

view view_open(const ls_stage *stage, ls_world *world) {
    view v = {.world = world, .scene = ls_scene_start(world), .theme = ls_theme_of(NULL)};
    v.art = marker_art(v.theme);
    v.renderer = ls_renderer_create(stage, v.art, WIDTH, LS_VIEW_HEIGHT, NULL);
    v.image = (ls_image){g_new(ls_colour, (size_t)WIDTH * LS_VIEW_HEIGHT), WIDTH, LS_VIEW_HEIGHT, WIDTH};
    return v;
}

void view_close(view *v) {
    g_free(v->image.pixels);
    ls_renderer_destroy(v->renderer);
    for (size_t i = 0; i < v->art->sprite_count; i++) {
        g_free(v->art->sprites[i].sheet.pixels);
    }
    g_free(v->art->sprites);
    g_free(v->art);
    ls_theme_unref(v->theme);
    ls_world_destroy(v->world);
}

void view_step(view *v, ls_buttons held) {
    ls_world_step(v->world, held);
    ls_scene_follow(&v->scene, v->world);
}

static int first_pixel_of(const view *v, marker which) {
    for (int i = 0; i < WIDTH * LS_VIEW_HEIGHT; i++) {
        if (v->image.pixels[i] >> 8U == marker_colour(which, 0) >> 8U) {
            return i;
        }
    }
    return -1;
}

int view_frame_of(view *v, marker which) {
    ls_draw_view(v->renderer, v->world, &v->scene, &(ls_view_options){0}, v->image);
    const int pixel = first_pixel_of(v, which);
    return pixel < 0 ? -1 : (int)(v->image.pixels[pixel] & 255U);
}

int view_top_of(const view *v, marker which) {
    return first_pixel_of(v, which) / WIDTH;
}
