#include "support/themes.h"

enum { WIDTH = 424 };

/// The game's view, 400 pixels from the left, after some inputs, in a theme with these layers of a red post
/// on a clear strip 400 wide.
static photo view_after(const char *layers, const char *keys, const char *inputs) {
    g_auto(scratch) s = scratch_new();
    scratch_write(&s, "post.svg",
                  "<svg xmlns='http://www.w3.org/2000/svg' width='400' height='20'><rect x='200' width='10' "
                  "height='20' fill='#f00'/></svg>");
    write_swatch(&s, "wall.svg", 16, 20, "#00f");
    g_autofree char *all = g_strdup_printf(BARE ", 'background': {%s}}, " FLAT_FLOOR "%s", layers, keys);
    g_autoptr(ls_stage) stage = load_in(&s, all, NULL);
    g_autoptr(ls_world) world = make_world(stage, "'start': {'x': 612}");
    play(world, inputs);
    const ls_scene scene = ls_scene_start(world);
    g_autoptr(ls_art) art = ls_art_load_for(stage, 1, NULL);
    g_autoptr(ls_renderer) renderer = ls_renderer_create(stage, art, WIDTH, LS_VIEW_HEIGHT, NULL);
    const photo p = {{g_new0(ls_colour, (size_t)WIDTH * LS_VIEW_HEIGHT), WIDTH, LS_VIEW_HEIGHT, WIDTH},
                     .scale = 1};
    ls_draw_view(renderer, world, &scene, &(ls_view_options){0}, p.image);
    return p;
}

static int first_red(const photo *p, int y) {
    int x = 0;
    while (x < WIDTH && colour_at(p, x, y) != RED) {
        x++;
    }
    return x;
}

#define POST(keys) "'post': {'picture': 'post.svg', 'top': 60, " keys "}"

TEST(a_layer_moves_by_its_share_of_the_camera_and_by_its_drift) {
    g_auto(photo) scrolled = view_after(POST("'speed': 0.25"), "", ".");
    CHECK_EQUAL(first_red(&scrolled, 70), 200 - 400 * 0.25);
    g_auto(photo) drifted = view_after(POST("'speed': 0, 'drift': [0.5, 0]"), "", ".*60");
    CHECK_EQUAL(first_red(&drifted, 70), 230);
    g_auto(photo) sheared = view_after(POST("'speed': 0, 'foot_speed': 0.25"), "", ".");
    CHECK_EQUAL(first_red(&sheared, 60), 200);
    CHECK_EQUAL(first_red(&sheared, 70), 150);
}

TEST(the_slower_layer_is_behind_and_each_keeps_to_its_times) {
    g_auto(photo) hidden = view_after(
        "'wall': {'picture': 'wall.svg', 'speed': 0.1, 'top': 40, 'fills_down': true}," POST("'speed': 0"),
        "", ".");
    CHECK_EQUAL(first_red(&hidden, 70), WIDTH);
    CHECK_EQUAL(colour_at(&hidden, 30, 120), BLUE);
    g_auto(photo) day = view_after(POST("'speed': 0, 'times': ['night'], 'glows': true"), "", ".");
    g_auto(photo) night =
        view_after(POST("'speed': 0, 'times': ['night'], 'glows': true"), ", 'time_of_day': 'night'", ".");
    CHECK_EQUAL(first_red(&day, 70), WIDTH);
    CHECK_EQUAL(first_red(&night, 70), 200);
}

TEST(weather_is_in_front_of_terrain_and_a_wet_layer_needs_water) {
    g_auto(photo) front =
        view_after("'post': {'picture': 'post.svg', 'top': 180, 'speed': 0, 'front': true}", "", ".");
    CHECK_EQUAL(first_red(&front, 190), 200);
    g_auto(photo) dry = view_after(POST("'speed': 0, 'where': 'wet'"), "", ".");
    CHECK_EQUAL(first_red(&dry, 70), WIDTH);
}
