// Gives each object near the player its turn, and keeps what it changes.
#include "engine/world/world_internal.h"

enum { BODY_MARGIN = 8 }; // Covers the wall reach, uncurling, and a push from another object.

typedef struct object_round {
    ls_world *world;
    ls_turn_context *turn;
} object_round;

ls_object ls_placed_object(const ls_world *world, uint32_t id) {
    const ls_placement *placement = &world->stage->placements[id];
    return (ls_object){
        .id = (int32_t)id,
        .values = placement->values,
        .at = placement->at,
        .spent = (world->spent[id / 8] >> id % 8 & 1) != 0,
    };
}

ls_object ls_spawned_object(const ls_spawned *spawned) {
    return (ls_object){
        .id = spawned->id,
        .at = spawned->at,
        .speed = spawned->speed,
        .age = spawned->age,
        .memory = {spawned->memory[0], spawned->memory[1]},
        .layer = (ls_layer)spawned->layer,
    };
}

void ls_mark_spent(ls_world *world, uint32_t id) {
    world->spent[id / 8] |= (uint8_t)(1U << id % 8);
}

typedef void hook(ls_turn_context *turn, ls_object *self);

static void run_placed(const object_round *r, uint32_t id, hook *act) {
    if (act == NULL) {
        return;
    }
    ls_object object = ls_placed_object(r->world, id);
    if (ls_is_live(r->world->stage->placements[id].type, &object)) {
        act(r->turn, &object);
        if (object.spent) {
            ls_mark_spent(r->world, id);
        }
    }
}

static void collide_with_placed(void *context, uint32_t id) {
    const object_round *r = context;
    if (r->world->player.state != LS_PLAYER_DEAD) {
        run_placed(r, id, r->world->stage->placements[id].type->behaviour->collide);
    }
}

static void touch_placed(void *context, uint32_t id) {
    const object_round *r = context;
    if (ls_is_in_play(&r->world->player)) {
        run_placed(r, id, r->world->stage->placements[id].type->behaviour->touch);
    }
}

static void visit_near_player(ls_world *world, ls_turn_context *turn, ls_box_visitor *visit) {
    const ls_rect path =
        ls_rect_union(ls_rect_around(turn->from, 0, 0), ls_rect_around(ls_centre(&world->player), 0, 0));
    const ls_rect area =
        ls_rect_grow(path, LS_WALL_REACH + BODY_MARGIN, world->character.standing_tall + BODY_MARGIN);
    ls_box_index_visit(&world->stage->placement_index, area, visit, &(object_round){world, turn});
}

/// Runs one hook of every spawned object, and closes the gaps that the spent ones leave.
static void run_spawned(ls_turn_context *turn, bool updating) {
    ls_spawned_list *list = turn->spawned;
    int32_t kept = 0;
    for (int32_t i = 0; i < list->count; i++) {
        ls_spawned spawned = list->items[i];
        spawned.age += updating;
        const ls_object_behaviour *behaviour = ls_object_type_at(spawned.type)->behaviour;
        hook *act = updating ? behaviour->update : behaviour->touch;
        ls_object object = ls_spawned_object(&spawned);
        if (act != NULL) {
            act(turn, &object);
        }
        spawned.at = object.at;
        spawned.speed = object.speed;
        spawned.memory[0] = object.memory[0];
        spawned.memory[1] = object.memory[1];
        if (!object.spent) {
            list->items[kept++] = spawned;
        }
    }
    list->count = kept;
}

void ls_update_spawned(ls_turn_context *turn) {
    run_spawned(turn, true);
}

void ls_collide_with_objects(ls_world *world, ls_turn_context *turn) {
    visit_near_player(world, turn, collide_with_placed);
}

void ls_touch_objects(ls_world *world, ls_turn_context *turn) {
    visit_near_player(world, turn, touch_placed);
    if (ls_is_in_play(&world->player)) {
        run_spawned(turn, false);
    }
}

static void report(const ls_object_type *type, ls_object object, ls_object_visitor *visit, void *context) {
    if (ls_is_live(type, &object)) {
        visit(context,
              &(ls_object_state){object.id, type, object.at.x, object.at.y, object.speed.x, object.speed.y});
    }
}

void ls_world_visit_objects(const ls_world *world, const ls_object_type *type, ls_object_visitor *visit,
                            void *context) {
    const bool may_be_placed = type == NULL || !type->only_spawned;
    for (uint32_t id = 0; may_be_placed && id < world->stage->placement_count; id++) {
        const ls_object_type *own = world->stage->placements[id].type;
        if (type == NULL || own == type) {
            report(own, ls_placed_object(world, id), visit, context);
        }
    }
    for (int32_t i = 0; i < world->spawned.count; i++) {
        const ls_object_type *own = ls_object_type_at(world->spawned.items[i].type);
        if (type == NULL || own == type) {
            report(own, ls_spawned_object(&world->spawned.items[i]), visit, context);
        }
    }
}
