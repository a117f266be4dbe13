#include <stdio.h>

#include "engine/draw/moving_shapes.h"
#include "engine/draw/overlays.h"
#include "engine/world/movers.h"

enum {
    PANEL_LEFT = 6,
    PANEL_TOP = 28,
    PANEL_WIDTH = 76,
    PANEL_LINE = 8,
    PANEL_LINES = 9,
    READING_SHOWN = 15
};

static const ls_colour cell_line = 0x50505050;
static const ls_colour cell_with_edges = 0x38301838;
static const ls_colour solid_edge = LS_WHITE;
static const ls_colour ledge_edge = 0xFF40F0FF;
static const ls_colour detail_edge = 0xFFFF9020;
static const ls_colour other_layer_edge = 0xC06038C0;
static const ls_colour reach_line = 0xC0C0B020;
static const ls_colour sensor_colours[] = {0xFF30FF60, 0xFF50A0FF, 0xFFFF40A0}; // Feet, head, walls.

typedef struct overlay {
    const ls_canvas *canvas;
    const ls_world *world;
    ls_rect area;
    const ls_terrain *terrain; ///< Whose edges are drawn.
} overlay;

static void outline_area(const ls_canvas *canvas, ls_rect area, ls_colour colour) {
    const ls_point corners[] = {{LS_PX(area.left), LS_PX(area.top)},
                                {LS_PX(area.right + 1), LS_PX(area.top)},
                                {LS_PX(area.right + 1), LS_PX(area.bottom + 1)},
                                {LS_PX(area.left), LS_PX(area.bottom + 1)}};
    for (size_t i = 0; i < LS_COUNT(corners); i++) {
        ls_canvas_line(canvas, corners[i], corners[(i + 1) % LS_COUNT(corners)], 0.3F, colour);
    }
}

/// The edge grid's cells, tinted where they list an edge; or on a stage of tiles alone, the tiles' cells.
static void draw_cells(const overlay *o) {
    const ls_terrain *terrain = &o->world->stage->terrain;
    const int32_t size = terrain->grid.pages != NULL ? LS_GRID_CELL_SIZE : LS_TILE_SIZE;
    for (int32_t y = o->area.top & -size; y <= o->area.bottom; y += size) {
        for (int32_t x = o->area.left & -size; x <= o->area.right; x += size) {
            const ls_rect cell = {x, y, x + size - 1, y + size - 1};
            if (terrain->grid.pages != NULL
                    ? ls_edge_grid_cell(&terrain->grid, x, y)->ends[LS_ROWS] != 0
                    : ls_tile_map_cell(&terrain->tiles, (ls_layer)o->world->player.layer, x, y) != 0) {
                ls_canvas_fill(o->canvas, cell, cell_with_edges);
            }
            outline_area(o->canvas, cell, cell_line);
        }
    }
}

static void draw_edge(void *context, const ls_outline *outline, uint32_t from, uint32_t to, bool near) {
    const overlay *o = context;
    if (!near) {
        return;
    }
    const ls_edge edge = outline->edges[from];
    ls_colour colour = outline->solidity == LS_SOLID_TOP ? ledge_edge : solid_edge;
    if (!(outline->layers >> o->world->player.layer & 1U)) {
        colour = other_layer_edge;
    } else if (edge.detail) {
        colour = detail_edge;
    }
    const ls_point start = outline->points[from];
    ls_canvas_line(o->canvas, start, outline->points[to], 0.6F, colour);
    ls_canvas_line(o->canvas, start,
                   (ls_point){start.x + 2 * ls_sin(edge.angle), start.y - 2 * ls_cos(edge.angle)}, 0.3F,
                   colour);
}

static void draw_outline(const overlay *o, uint32_t index, bool own_layer) {
    const ls_outline *outline = &o->terrain->outlines[index];
    if (outline->layers != 0 && (outline->layers >> o->world->player.layer & 1U) == own_layer) {
        ls_outline_visit(outline, o->area, draw_edge, (void *)o);
    }
}

static void draw_other_layer(void *context, uint32_t index) {
    draw_outline(context, index, false);
}

static void draw_own_layer(void *context, uint32_t index) {
    draw_outline(context, index, true);
}

static void draw_edges(overlay o) {
    ls_box_index_visit(&o.terrain->outline_index, o.area, draw_other_layer, &o);
    ls_box_index_visit(&o.terrain->outline_index, o.area, draw_own_layer, &o);
}

static void draw_mover_edges(void *context, uint32_t index) {
    const overlay *o = context;
    const uint32_t id = o->world->stage->movers[index];
    const ls_canvas back = ls_mover_canvas(o->canvas, o->world, id);
    draw_edges((overlay){&back, o->world, ls_canvas_area(&back), ls_shapes_of(o->world->stage, id)});
}

static void draw_reach(void *context, uint32_t id) {
    const overlay *o = context;
    const ls_object_type *type = o->world->stage->placements[id].type;
    const ls_object object = ls_placed_object(o->world, id);
    if (ls_is_live(type, &object)) {
        outline_area(o->canvas, type->behaviour->reach(&object), reach_line);
    }
}

static ls_point along_sensor(const ls_sensor *sensor, int32_t pixels) {
    return (ls_point){LS_PX(sensor->x + ls_step_x(sensor->direction) * pixels) + 128,
                      LS_PX(sensor->y + ls_step_y(sensor->direction) * pixels) + 128};
}

/// Each sensor's line, with a dot on the last free pixel before what it finds.
static void draw_sensors(const overlay *o) {
    ls_sensor sensors[LS_PLAYER_SENSOR_COUNT];
    ls_world_player_sensors(o->world, sensors);
    ls_surroundings near;
    const ls_terrain *terrain = ls_survey(o->world, o->world->progress.act.clock, &near);
    for (int i = 0; i < LS_PLAYER_SENSOR_COUNT; i++) {
        const ls_sensor *sensor = &sensors[i];
        ls_canvas_line(o->canvas, along_sensor(sensor, -sensor->behind), along_sensor(sensor, 0), 1,
                       sensor_colours[i / 2]);
        const ls_reading reading = ls_terrain_sense(terrain, sensor);
        if (reading.face != LS_FACE_MISSING && reading.distance <= READING_SHOWN) {
            ls_canvas_fill(o->canvas, ls_rect_around(along_sensor(sensor, reading.distance), 1, 1),
                           sensor_colours[i / 2]);
        }
    }
}

static void draw_panel(const ls_canvas *view, const ls_player *player) {
    const ls_canvas canvas = ls_canvas_overlay(view);
    char lines[PANEL_LINES][32];
    const char *const labels[] = {"x", "y", "xsp", "ysp", "gsp"};
    const ls_fixed values[] = {player->x, player->y, player->xsp, player->ysp, player->gsp};
    for (size_t i = 0; i < LS_COUNT(values); i++) {
        snprintf(lines[i], sizeof lines[i], "%-5s%10.3f", labels[i], values[i] / 256.0);
    }
    snprintf(lines[5], sizeof lines[5], "angle%10d", player->angle);
    snprintf(lines[6], sizeof lines[6], "lock%11d", player->lock);
    snprintf(lines[7], sizeof lines[7], "breath%9d", player->breath);
    snprintf(lines[8], sizeof lines[8], "layer %c%8s", player->layer == LS_LAYER_A ? 'a' : 'b',
             player->air ? "air" : "ground");
    ls_canvas_fill(
        &canvas,
        (ls_rect){PANEL_LEFT, PANEL_TOP, PANEL_LEFT + PANEL_WIDTH, PANEL_TOP + PANEL_LINES * PANEL_LINE + 5},
        0xB0080C18);
    for (int32_t i = 0; i < PANEL_LINES; i++) {
        ls_canvas_text(&canvas, (ls_point){LS_PX(PANEL_LEFT + 4), LS_PX(PANEL_TOP + 4 + i * PANEL_LINE)},
                       (ls_lettering){LS_TEXT_SMALL, LS_ALIGN_LEFT, LS_WHITE}, lines[i]);
    }
}

void ls_draw_debug(const ls_canvas *canvas, const ls_world *world) {
    overlay o = {canvas, world, ls_canvas_area(canvas), &world->stage->terrain};
    const ls_stage *stage = world->stage;
    draw_cells(&o);
    draw_edges(o);
    ls_box_index_visit(&stage->mover_index, o.area, draw_mover_edges, &o);
    ls_box_index_visit(&stage->placement_index, o.area, draw_reach, &o);
    draw_sensors(&o);
    draw_panel(canvas, &world->player);
}
