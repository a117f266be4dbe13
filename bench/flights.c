#include "flights.h"

#include <math.h>
#include <string.h>

#include "engine/world/world_internal.h"
#include "stage/bake/bake.h"

enum { FULL_SPEED = LS_PX(16) }; ///< The camera's, in a frame, each way.

flight flight_start(route way) {
    const ls_world_def def = ls_default_world_def(way.stage);
    flight f = {way,
                way.run != NULL ? ls_run_create_world(way.run, way.stage, NULL)
                                : ls_world_create(way.stage, &def, NULL),
                .cursor = {.run = way.run}};
    f.scene = ls_scene_start(f.world);
    f.centre = way.run != NULL ? f.scene.camera.centre : way.from;
    return f;
}

void flight_clear(flight *f) {
    g_clear_pointer(&f->world, ls_world_destroy);
}

static bool step(flight *f) {
    ls_buttons held = 0;
    if (f->route.run != NULL && !ls_run_next(&f->cursor, &held)) {
        return false;
    }
    ls_world_step(f->world, held);
    ls_scene_follow(&f->scene, f->world);
    return true;
}

static ls_point way_to_go(const flight *f) {
    const ls_point goal = f->route.run != NULL ? f->scene.camera.centre : f->route.to;
    return (ls_point){goal.x - f->centre.x, goal.y - f->centre.y};
}

static int32_t longer_side(ls_point way) {
    return MAX(ABS(way.x), ABS(way.y));
}

bool flight_advance(flight *f) {
    if (!step(f)) {
        return false;
    }
    // The run is played fast, for the view to have somewhere to go.
    while (f->route.rushed && longer_side(way_to_go(f)) < FULL_SPEED) {
        if (f->route.run == NULL || !step(f)) {
            return false;
        }
    }
    const ls_point way = way_to_go(f);
    const double share = f->route.rushed ? (double)FULL_SPEED / longer_side(way) : 1;
    f->centre = (ls_point){f->centre.x + (int32_t)lround(way.x * share),
                           f->centre.y + (int32_t)lround(way.y * share)};
    return true;
}

void flight_draw(flight *f, ls_renderer *renderer, ls_image image) {
    ls_act *act = &f->world->progress.act;
    const int32_t water = act->water;
    ls_scene scene = f->scene;
    if (f->route.rushed) {
        scene.camera = (ls_camera){.centre = f->centre};
        act->water = ls_px(f->centre.y);
    }
    ls_draw_view(renderer, f->world, &scene, &(ls_view_options){0}, image);
    act->water = water;
}

static route route_through(const GString *path, ls_point from, ls_point to) {
    g_autofree char *text = g_strdup_printf(
        "{\"format\": \"loopsmith-stage\", \"version\": 1, \"size\": [9600, 9600], "
        "\"start\": [50, 80], \"shapes\": [{\"path\": \"M0 100 h100 v20 h-100 Z\"}, {\"path\": \"%s\"}]}",
        path->str);
    ls_error error;
    ls_stage *stage = ls_stage_parse(text, strlen(text), "awkward stage", NULL, &error);
    if (stage == NULL) {
        g_error("%s", error.message);
    }
    return (route){stage, NULL, true, from, to};
}

/// Flat ground with a ragged ball on it every 1,200 pixels: 4,000 edges, 200 pixels across.
route route_past_crowded_edges(void) {
    enum { EDGES = 4000 };
    g_autoptr(GString) path = g_string_new("M0 1100 H9600 V1400 H0 Z");
    for (int x = 1200; x < 9600; x += 1200) {
        for (int i = 0; i < EDGES; i++) {
            const double radius = 96 + 3 * sin(i * 0.21) + i % 2;
            g_string_append_printf(path, " %c%.2f %.2f", i == 0 ? 'M' : 'L',
                                   x + radius * cos(2 * G_PI * i / EDGES),
                                   995 + radius * sin(2 * G_PI * i / EDGES));
        }
        g_string_append(path, " Z");
    }
    return route_through(path, (ls_point){LS_PX(300), LS_PX(1020)}, (ls_point){LS_PX(9300), LS_PX(1020)});
}

/// Bars from corner to corner of the stage, so that the view goes at full speed both ways with edges all
/// over.
route route_down_long_diagonals(void) {
    g_autoptr(GString) path = g_string_new("");
    for (int y = 0; y < 600; y += 120) {
        g_string_append_printf(path, "M200 %d l9000 9000 v50 l-9000 -9000 Z ", y);
    }
    return route_through(path, (ls_point){LS_PX(500), LS_PX(560)}, (ls_point){LS_PX(8900), LS_PX(8960)});
}
