// Gives each object near the player its turn.
#include "engine/base/inlining.h"
#include "engine/world/movers.h"

enum {
    BODY_MARGIN = 8,   ///< Covers the wall reach, uncurling, and a push from another object.
    SLEEP_MARGIN = 96, ///< Past where they wake, so that none flickers between the two.
};

typedef enum phase { UPDATE, COLLIDE, TOUCH } phase;

typedef struct object_round {
    ls_world *world;
    ls_turn_context *turn;
    phase phase;
} object_round;

/// NULL too if the player is past meeting it.
LS_SPECIALISED ls_hook *hook_of(const object_round *r, const ls_object_behaviour *behaviour) {
    const ls_player *player = &r->world->player;
    if (r->phase == COLLIDE) {
        return player->state != LS_PLAYER_DEAD ? behaviour->collide : NULL;
    }
    if (r->phase == TOUCH) {
        return ls_is_in_play(player) ? behaviour->touch : NULL;
    }
    return behaviour->update;
}

static inline void run_placed(void *context, uint32_t id) {
    const object_round *r = context;
    const ls_object_behaviour *behaviour = r->world->stage->placements[id].type->behaviour;
    ls_hook *act = hook_of(r, behaviour);
    if (act != NULL &&
        (ls_flags(r->world, id) & (behaviour->stays_when_spent ? LS_AWAKE : LS_AWAKE | LS_SPENT)) == 0) {
        ls_run_at_home(r->turn, id, act);
    }
}

LS_SPECIALISED void run_near_player(object_round *r) {
    ls_world *world = r->world;
    const int32_t margin = BODY_MARGIN + ls_power_reach(&world->player);
    const ls_rect path =
        ls_rect_union(ls_rect_around(r->turn->from, 0, 0), ls_rect_around(ls_centre(&world->player), 0, 0));
    ls_shortlist_visit(&world->near_objects, &world->stage->placement_index,
                       ls_rect_grow(path, LS_WALL_REACH + margin, world->character.standing_tall + margin),
                       run_placed, r);
}

/// Returns whether it is still unspent.
LS_SPECIALISED bool run_slot(const object_round *r, ls_slot *slot) {
    slot->age += r->phase == UPDATE && slot->age < LS_LAST_CLOCK;
    if (slot->id == slot->parent && (ls_flags(r->world, (uint32_t)slot->id) & LS_SPENT)) {
        return false;
    }
    ls_hook *act = hook_of(r, r->world->stage->behaviours[slot->type]);
    return act == NULL || ls_run_in_slot(r->turn, slot, act);
}

/// Closes the gaps that the spent ones leave. Any that are spawned meanwhile wait for the next round.
LS_SPECIALISED void run_spawned(const object_round *r) {
    ls_spawned_list *list = &r->world->spawned;
    const int32_t first_new = list->count;
    int32_t kept = 0;
    for (int32_t i = 0; i < list->count; i++) {
        if ((i >= first_new || run_slot(r, &list->items[i])) && kept++ != i) {
            list->items[kept - 1] = list->items[i];
        }
    }
    list->count = kept;
}

static bool is_far(const ls_world *world, const ls_slot *slot) {
    const ls_rect near =
        ls_rect_around(ls_centre(&world->player), LS_WAKE_WIDE + SLEEP_MARGIN, LS_WAKE_TALL + SLEEP_MARGIN);
    if (ls_rects_touch(near, ls_rect_around(slot->at, 0, 0)) ||
        (world->progress.act.locked &&
         ls_rects_touch(world->progress.act.lock, ls_rect_around(slot->at, 0, 0)))) {
        return false;
    }
    ls_object object = ls_slot_object(world, slot);
    object.at = object.home;
    return !ls_rects_touch(near, world->stage->behaviours[slot->type]->reach(&object));
}

/// Slots are freed only once all have run, since a hook may look at the others.
LS_SPECIALISED void run_awake(const object_round *r) {
    ls_awake_list *list = &r->world->awake;
    bool stays[LS_MAX_AWAKE];
    const int32_t count = list->count;
    bool all_stay = true;
    for (int32_t i = 0; i < count; i++) {
        stays[i] = run_slot(r, &list->items[i]) && !(r->phase == UPDATE && is_far(r->world, &list->items[i]));
        all_stay &= stays[i];
    }
    if (all_stay) {
        return;
    }
    list->count = 0;
    for (int32_t i = 0; i < count; i++) {
        const uint32_t id = (uint32_t)list->items[i].id;
        if (stays[i]) {
            list->items[list->count++] = list->items[i];
        } else {
            ls_set_flags(r->world, id, ls_flags(r->world, id) & ~(unsigned)LS_AWAKE);
        }
    }
}

static inline void wake(void *context, uint32_t waker) {
    ls_world *world = context;
    const uint32_t id = world->stage->wakers[waker];
    const ls_placement *placement = &world->stage->placements[id];
    const unsigned flags = ls_flags(world, id);
    if ((flags & (LS_AWAKE | LS_SPENT)) == 0 && world->awake.count < LS_MAX_AWAKE) {
        ls_set_flags(world, id, flags | LS_AWAKE);
        world->awake.items[world->awake.count++] = (ls_slot){
            .id = (int32_t)id,
            .parent = (int32_t)id,
            .at = placement->at,
            .type = (uint8_t)ls_object_type_index(placement->type),
            .layer = world->player.layer,
        };
    }
}

void ls_update_objects(ls_world *world, ls_turn_context *turn) {
    const object_round r = {world, turn, UPDATE};
    run_spawned(&r);
    if (world->stage->waker_count > 0) {
        const ls_act *act = &world->progress.act;
        const ls_rect near = ls_rect_around(ls_centre(&world->player), LS_WAKE_WIDE, LS_WAKE_TALL);
        ls_shortlist_visit(&world->near_wakers, &world->stage->waker_index,
                           act->locked ? ls_rect_union(near, act->lock) : near, wake, world);
        const ls_terrain *near_player = turn->body.terrain;
        ls_surroundings wider;
        if (world->stage->mover_count > 0 && world->awake.count > 0) {
            turn->body.terrain = ls_survey_awake(world, &wider);
        }
        run_awake(&r);
        turn->body.terrain = near_player;
    }
}

void ls_collide_with_objects(ls_world *world, ls_turn_context *turn) {
    object_round r = {world, turn, COLLIDE};
    run_near_player(&r);
    run_awake(&r);
}

void ls_touch_objects(ls_world *world, ls_turn_context *turn) {
    object_round r = {world, turn, TOUCH};
    run_near_player(&r);
    run_awake(&r);
    run_spawned(&r);
}
