#include "solver/guide.h"

#include "engine/objects/route.h"
#include "engine/world/stage_internal.h"
#include "solver/queue.h"

enum { OPEN_RIGHT = 1, OPEN_DOWN = 2, IN_JUMP = 4, IN_LEAP = 8, HAS_TUBE = 16, PAST_A_WALL = 32 };

// In pixels.
enum { JUMP_HEIGHT = 112, LEAP_HEIGHT = 176 };

enum { WALL_COST = 256, UNKNOWN = INT32_MAX / 2, LOOK_AHEAD = 5 };

typedef struct survey {
    const ls_stage *stage;
    ls_lattice lattice;
    uint8_t *flags;
    bool flies;
    int32_t *distances;
    ls_queue queue;
} survey;

static bool is_clear(const survey *s, ls_point from, ls_direction way, ls_seek seek, ls_layer layer) {
    const ls_sensor sensor = {from.x, from.y, way, layer, seek, .ahead = s->lattice.size};
    return ls_terrain_cast(&s->stage->terrain, sensor) == sensor.ahead;
}

static bool is_open(const survey *s, ls_point from, ls_direction way, ls_layer last) {
    return is_clear(s, from, way, LS_SEEK_SIDES, LS_LAYER_A) ||
           (last == LS_LAYER_B && is_clear(s, from, way, LS_SEEK_SIDES, LS_LAYER_B));
}

static void mark_support(survey *s, ls_rect box) {
    const int32_t first = ls_cell_at(s->lattice, box.left, box.top - JUMP_HEIGHT);
    const int32_t last = ls_cell_at(s->lattice, box.right, box.bottom);
    for (int32_t row = first / s->lattice.columns; row <= last / s->lattice.columns; row++) {
        for (int32_t column = first % s->lattice.columns; column <= last % s->lattice.columns; column++) {
            s->flags[row * s->lattice.columns + column] |= IN_JUMP | IN_LEAP;
        }
    }
}

static ls_object object_of(const ls_placement *placement) {
    return (ls_object){
        .values = placement->values, .extras = placement->extras, .at = placement->at, .home = placement->at};
}

static void look_over(survey *s) {
    ls_layer last = LS_LAYER_A;
    for (const ls_placement *p = s->stage->placements; p < s->stage->placements + s->stage->placement_count;
         p++) {
        const ls_object object = object_of(p);
        last = p->type == &ls_layer_switch_type ? LS_LAYER_B : last;
        if (p->type->behaviour->collide != NULL || p->extras->outline_count > 0) {
            mark_support(s, p->type->behaviour->reach(&object));
        }
    }
    g_autofree int32_t *heights = g_new0(int32_t, (size_t)s->lattice.columns);
    for (int32_t cell = (int32_t)ls_cell_count(s->lattice); cell-- > 0;) {
        const ls_point at = ls_cell_centre(s->lattice, cell);
        int32_t *height = &heights[cell % s->lattice.columns];
        *height = cell / s->lattice.columns == s->lattice.rows - 1 ? LEAP_HEIGHT : *height;
        *height = is_clear(s, at, LS_DOWN, LS_SEEK_TOP, LS_LAYER_A) ? *height + s->lattice.size : 0;
        s->flags[cell] |=
            (uint8_t)((is_open(s, at, LS_RIGHT, last) ? OPEN_RIGHT : 0) |
                      (is_open(s, at, LS_DOWN, last) ? OPEN_DOWN : 0) |
                      (*height <= JUMP_HEIGHT ? IN_JUMP : 0) | (*height <= LEAP_HEIGHT ? IN_LEAP : 0));
    }
}

static void offer(survey *s, int32_t cell, int64_t distance, bool past_a_wall) {
    if (distance < s->distances[cell]) {
        s->flags[cell] =
            (uint8_t)(past_a_wall ? s->flags[cell] | PAST_A_WALL : s->flags[cell] & ~PAST_A_WALL);
        s->distances[cell] = (int32_t)distance;
        ls_queue_set(&s->queue, (uint32_t)cell, distance);
    }
}

/// Through a wall too, at a great cost, so that every cell has a distance.
static void offer_step(survey *s, int32_t from, int32_t to, bool open, int32_t halves) {
    offer(s, from, (int64_t)s->distances[to] + s->lattice.size * (open ? halves : 2 * WALL_COST) / 2,
          !open || (s->flags[to] & PAST_A_WALL));
}

static void spread_from(survey *s, int32_t cell) {
    const int32_t columns = s->lattice.columns;
    const unsigned flags = s->flags[cell];
    const int32_t across = flags & IN_LEAP ? 2 : 4 - s->flies;
    if (cell % columns > 0) {
        offer_step(s, cell - 1, cell, s->flags[cell - 1] & OPEN_RIGHT, across);
    }
    if (cell % columns < columns - 1) {
        offer_step(s, cell + 1, cell, flags & OPEN_RIGHT, across);
    }
    if (cell >= columns) {
        offer_step(s, cell - columns, cell, s->flags[cell - columns] & OPEN_DOWN, 1);
    }
    if (cell / columns < s->lattice.rows - 1) {
        offer_step(s, cell + columns, cell, flags & OPEN_DOWN, flags & IN_JUMP ? 2 : 8 - 4 * s->flies);
    }
}

static int32_t tube_end(const survey *s, const ls_placement *tube, bool far) {
    const ls_point end = ls_route_at(tube->extras, far ? ls_route_length(tube->extras) : 0);
    return ls_cell_at(s->lattice, ls_px(tube->at.x + end.x), ls_px(tube->at.y + end.y));
}

ls_guide ls_guide_new(const ls_stage *stage, const ls_character *character) {
    const ls_lattice lattice = ls_lattice_over(stage->terrain.width, stage->terrain.height);
    g_autofree uint8_t *flags = g_new0(uint8_t, ls_cell_count(lattice));
    survey s = {stage,
                lattice,
                flags,
                character->air_move == LS_AIR_MOVE_FLY || character->air_move == LS_AIR_MOVE_GLIDE,
                g_new(int32_t, ls_cell_count(lattice)),
                ls_queue_new()};
    for (size_t i = 0; i < ls_cell_count(lattice); i++) {
        s.distances[i] = UNKNOWN;
    }
    look_over(&s);
    g_autoptr(GHashTable) tubes = g_hash_table_new(NULL, NULL); // By the flags of the cell at the far end.
    const ls_object_type *tube_type = ls_object_type_named("tube");
    for (const ls_placement *p = stage->placements; p < stage->placements + stage->placement_count; p++) {
        if (p->type == tube_type) {
            flags[tube_end(&s, p, true)] |= HAS_TUBE;
            g_hash_table_insert(tubes, &flags[tube_end(&s, p, true)], (gpointer)p);
        } else if (p->type == &ls_goal_type) {
            offer(&s, ls_cell_at(lattice, ls_px(p->at.x), ls_px(p->at.y)), 0, false);
        }
    }
    while (s.queue.heap->len > 0) {
        const int32_t cell = (int32_t)ls_queue_take(&s.queue);
        spread_from(&s, cell);
        if (flags[cell] & HAS_TUBE) {
            const ls_placement *tube = g_hash_table_lookup(tubes, &flags[cell]);
            offer(&s, tube_end(&s, tube, false),
                  (int64_t)s.distances[cell] + ls_px(ls_route_length(tube->extras)) / 2,
                  flags[cell] & PAST_A_WALL);
        }
    }
    ls_queue_clear(&s.queue);
    return (ls_guide){
        lattice, s.distances,
        !(flags[ls_cell_at(lattice, ls_px(stage->start.x), ls_px(stage->start.y))] & PAST_A_WALL)};
}

void ls_guide_clear(ls_guide *guide) {
    g_clear_pointer(&guide->distances, g_free);
}

int32_t ls_guide_distance(const ls_guide *guide, ls_point at) {
    return guide->distances[ls_cell_at(guide->lattice, ls_px(at.x), ls_px(at.y))];
}

ls_point ls_guide_way(const ls_guide *guide, ls_point at) {
    static const ls_point steps[] = {{1, 0}, {-1, 0}, {0, -1}, {0, 1}};
    const int32_t size = guide->lattice.size;
    ls_point way = {0, 0};
    int32_t least = ls_guide_distance(guide, at);
    for (int i = 0; i < LOOK_AHEAD; i++) {
        const ls_point from = way;
        for (size_t n = 0; n < G_N_ELEMENTS(steps); n++) {
            const ls_point to = {from.x + steps[n].x, from.y + steps[n].y};
            const int32_t distance = guide->distances[ls_cell_at(guide->lattice, ls_px(at.x) + to.x * size,
                                                                 ls_px(at.y) + to.y * size)];
            way = distance < least ? to : way;
            least = ls_min(distance, least);
        }
    }
    return way;
}
