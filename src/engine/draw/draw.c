#include "engine/draw/draw.h"

#include <stdlib.h>

#include "engine/base/error.h"
#include "engine/draw/backdrop.h"
#include "engine/draw/foresight.h"
#include "engine/draw/moving_shapes.h"
#include "engine/draw/overlays.h"
#include "engine/draw/scatter.h"
#include "engine/draw/sprite_maps.h"
#include "engine/draw/water.h"
#include "engine/world/world_internal.h"

struct ls_renderer {
    ls_chunk_cache terrain;
    ls_moving_shapes moving;
    ls_draw_list list;
    bool has_viewed;
    ls_point last_corner; ///< Of the last view,
    int64_t last_frame;   ///< and its frame.
};

typedef struct painting {
    const ls_canvas *canvas;
    const ls_world *world;
    const ls_scene *scene;
    const ls_backdrop *backdrop;
    const ls_water *water;
    const ls_rival *rival; ///< May be NULL.
    ls_depth depth;
    ls_display display;
} painting;

ls_renderer *ls_renderer_create(const ls_stage *stage, const ls_art *art, int32_t width, int32_t height,
                                ls_error *error) {
    ls_renderer *renderer = calloc(1, sizeof *renderer);
    if (renderer == NULL ||
        !ls_chunk_cache_init(&renderer->terrain, ls_ground_of(&stage->terrain), art, width, height) ||
        !ls_moving_shapes_init(&renderer->moving, stage, width, height) ||
        (renderer->list.maps = ls_sprite_maps_create(art)) == NULL) {
        ls_renderer_destroy(renderer);
        ls_set_error(error, "out of memory for a picture of %d x %d pixels", width, height);
        return NULL;
    }
    return renderer;
}

void ls_renderer_destroy(ls_renderer *renderer) {
    if (renderer != NULL) {
        ls_chunk_cache_free(&renderer->terrain);
        ls_moving_shapes_free(&renderer->moving);
        ls_sprite_maps_destroy(renderer->list.maps);
        free(renderer);
    }
}

void ls_renderer_employ(ls_renderer *renderer, ls_workers workers) {
    ls_chunk_cache_employ(&renderer->terrain, workers);
    renderer->list.workers = workers;
}

void ls_renderer_watch(ls_renderer *renderer, ls_list_watcher *watch, void *watcher) {
    renderer->list.watch = watch;
    renderer->list.watcher = watcher;
}

size_t ls_renderer_paint_count(const ls_renderer *renderer) {
    return renderer->terrain.paint_count + renderer->moving.paint_count;
}

static void show(const painting *p, const ls_object_type *type, ls_object object) {
    const ls_act *act = &p->world->progress.act;
    if (type->behaviour->show != NULL && ls_is_live(type, &object) &&
        ls_depth_of(type, &object) == p->depth) {
        ls_display display = p->display;
        display.since_event = ls_scene_since_event(p->scene, object.id, act->frame);
        type->behaviour->show(&display, &object);
    }
}

static void show_placed(void *context, uint32_t id) {
    const painting *p = context;
    if ((ls_flags(p->world, id) & LS_AWAKE) == 0) {
        show(p, p->world->stage->placements[id].type, ls_placed_object(p->world, id));
    }
}

static void show_slots(const painting *p, const ls_slot *slots, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        show(p, ls_object_type_at(slots[i].type), ls_slot_object(p->world, &slots[i]));
    }
}

static void draw_objects(painting p, ls_depth depth) {
    const ls_world *world = p.world;
    if ((world->stage->depths >> depth & 1U) == 0) {
        return;
    }
    p.depth = depth;
    p.display = ls_display_on(p.canvas, world->progress.act.water);
    p.display.frame = world->progress.act.frame;
    p.display.clock = world->progress.act.clock;
    ls_box_index_visit(&world->stage->placement_index,
                       ls_rect_grow(p.display.area, LS_SPRITE_REACH, LS_SPRITE_REACH), show_placed, &p);
    show_slots(&p, world->awake.items, world->awake.count);
    show_slots(&p, world->spawned.items, world->spawned.count);
}

typedef struct bareness {
    const ls_stage *stage;
    const ls_prop_spot *spot;
    bool bare;
} bareness;

static void note_bareness(void *context, uint32_t id) {
    bareness *b = context;
    const ls_placement *placement = &b->stage->placements[id];
    const ls_object object = {(int32_t)id, placement->values, placement->extras, placement->at,
                              .home = placement->at};
    b->bare |= ls_keeps_bare(placement->type, &object, b->spot);
}

static bool is_bare(const void *stage, const ls_prop_spot *spot) {
    bareness b = {stage, spot, false};
    ls_box_index_visit(&b.stage->placement_index, ls_rect_around(spot->foot, LS_BARE_REACH, LS_BARE_REACH),
                       note_bareness, &b);
    return b.bare;
}

/// Back to front. Objects are behind the player and particles before it (R13).
static void draw_stage(ls_renderer *renderer, painting p) {
    const ls_player *player = &p.world->player;
    const ls_act *act = &p.world->progress.act;
    const ls_stage *stage = p.world->stage;
    const bool in_front =
        player->in_front || player->state == LS_PLAYER_DEAD || player->state == LS_PLAYER_DROWNED;
    const ls_canvas *unlit = p.canvas;
    const ls_canvas land = ls_lit_for_terrain(unlit, (ls_time_of_day)act->time_of_day);
    const ls_canvas cast = ls_lit_for_objects(unlit, (ls_time_of_day)act->time_of_day);
    const ls_ground *ground = &renderer->terrain.ground;
    ls_moving_shapes *moving = &renderer->moving;
    moving->picture++;
    p.canvas = &land;
    ls_draw_backdrop(p.backdrop, unlit);
    ls_draw_moving_shapes(moving, &land, p.world, LS_DEPTH_BEHIND);
    draw_objects(p, LS_DEPTH_BEHIND);
    ls_draw_terrain(&renderer->terrain, &land, LS_TERRAIN_BACK);
    p.canvas = &cast;
    ls_draw_scatter(&cast,
                    &(ls_scattering){ground, cast.art->look, stage->scatter, stage->water, is_bare, stage},
                    act->frame);
    ls_draw_moving_shapes(moving, &land, p.world, LS_DEPTH_MIDDLE);
    draw_objects(p, LS_DEPTH_MIDDLE);
    if (p.rival != NULL) {
        ls_draw_rival(unlit, p.rival);
    }
    if (!in_front) {
        ls_draw_figure(&cast, &p.scene->figure, p.world);
    }
    ls_draw_terrain(&renderer->terrain, &land, LS_TERRAIN_FRONT);
    ls_draw_moving_shapes(moving, &land, p.world, LS_DEPTH_FRONT);
    draw_objects(p, LS_DEPTH_FRONT);
    if (in_front) {
        ls_draw_figure(&cast, &p.scene->figure, p.world);
    }
    ls_draw_water(p.water);
    ls_draw_weather(p.backdrop, unlit);
    ls_draw_particles(unlit, &p.scene->particles, p.world);
}

static ls_canvas start_picture(ls_renderer *renderer, const ls_world *world, ls_image image, int32_t left,
                               int32_t top) {
    ls_canvas canvas = ls_canvas_at(image, renderer->terrain.art, left, top, world->progress.act.water);
    canvas.list = &renderer->list;
    ls_draw_list_start(canvas.list, image, (ls_point){left, top});
    return canvas;
}

static ls_water water_on(const ls_renderer *renderer, const ls_canvas *canvas, const ls_act *act) {
    const ls_canvas land = ls_lit_for_terrain(canvas, (ls_time_of_day)act->time_of_day);
    return ls_water_on(&land, &renderer->terrain.ground, act->water, act->frame);
}

/// Only a view of a run that is going on has anything ahead of it.
static void paint_terrain(ls_renderer *renderer, const ls_canvas *canvas, int64_t frame) {
    if (renderer->has_viewed && frame != renderer->last_frame) {
        ls_paint_ahead(
            &renderer->terrain, ls_canvas_pixels(canvas),
            (ls_point){canvas->left - renderer->last_corner.x, canvas->top - renderer->last_corner.y});
    } else {
        ls_paint_view(&renderer->terrain, ls_canvas_pixels(canvas));
    }
    renderer->has_viewed = true;
    renderer->last_corner = (ls_point){canvas->left, canvas->top};
    renderer->last_frame = frame;
}

/// Where a view of `size` starts, to be centred on `centre` without showing past the stage's `end`.
static int32_t view_start(const ls_art *art, ls_fixed centre, int32_t size, int32_t end) {
    return ls_min(ls_scaled(art, centre) - size / 2, (int32_t)(end * art->scale) - size);
}

void ls_draw_view(ls_renderer *renderer, const ls_world *world, const ls_scene *scene,
                  const ls_view_options *options, ls_image image) {
    const ls_art *art = renderer->terrain.art;
    const ls_stage *stage = world->stage;
    const ls_camera *camera = &scene->camera;
    const int32_t top =
        view_start(art, camera->centre.y + LS_PX(camera->pan), image.height, stage->terrain.height);
    // The top is open, so the view goes above it when the player would otherwise be lost.
    const int32_t highest = ls_min(0, ls_scaled(art, camera->centre.y - LS_PX(LS_VIEW_HEIGHT / 4)));
    const ls_canvas canvas =
        start_picture(renderer, world, image,
                      ls_max(view_start(art, camera->centre.x, image.width, stage->terrain.width), 0),
                      stage->terrain.height < LS_VIEW_HEIGHT ? top : ls_max(top, highest));
    const ls_act *act = &world->progress.act;
    const ls_backdrop backdrop = ls_view_backdrop(
        &canvas, ls_outlook_of(&canvas, stage->terrain.height, (ls_time_of_day)act->time_of_day, act->frame));
    const ls_water water = water_on(renderer, &canvas, act);
    paint_terrain(renderer, &canvas, act->frame);
    draw_stage(renderer, (painting){&canvas, world, scene, &backdrop, &water, .rival = options->rival});
    if (options->debug) {
        ls_draw_debug(&canvas, world);
    }
    ls_draw_caption(&canvas, world);
    ls_draw_hud(&canvas, world, scene, options);
    ls_draw_list_flush(canvas.list);
}

void ls_draw_map(ls_renderer *renderer, const ls_world *world, const ls_scene *scene, ls_image image,
                 int32_t left, int32_t top) {
    const ls_canvas canvas = start_picture(renderer, world, image, left, top);
    const ls_backdrop backdrop = ls_plain_backdrop(&canvas, world->stage->terrain.height,
                                                   (ls_time_of_day)world->progress.act.time_of_day);
    const ls_water water = water_on(renderer, &canvas, &world->progress.act);
    ls_paint_view(&renderer->terrain, ls_canvas_pixels(&canvas));
    draw_stage(renderer, (painting){&canvas, world, scene, &backdrop, .water = &water});
    ls_draw_list_flush(canvas.list);
}
