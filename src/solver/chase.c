#include "engine/world/world_internal.h"
#include "solver/luck.h"
#include "solver/pilot.h"

enum { SIGHT_WIDE = 280, SIGHT_TALL = 200, GASPING = 20 };

typedef struct sighting {
    ls_pilot *pilot;
    const ls_world *world;
    int32_t interest; ///< Of all so far.
} sighting;

/// Each ends up as the target with a chance in proportion to its interest.
static void consider(sighting *s, int32_t id, const ls_object_type *type) {
    const ls_object_behaviour *behaviour = type->behaviour;
    int32_t interest = behaviour->collide != NULL || behaviour->update != NULL;
    if (type == &ls_bubble_type) {
        interest = s->world->player.breath < GASPING ? 12 : 0;
    } else if (behaviour->foe != NULL) {
        interest = s->world->progress.act.locked ? 12 : 1;
    } else if (type == &ls_ring_type || type == &ls_monitor_type) {
        interest += s->pilot->collects * (1 + 4 * interest);
    } else if (type->only_spawned) {
        interest = 0;
    }
    s->interest += interest;
    if (interest > 0 && ls_roll(&s->pilot->luck, 1, s->interest) <= interest) {
        s->pilot->move.target = id;
    }
}

static void consider_placed(void *context, uint32_t id) {
    sighting *s = context;
    if (!(ls_flags(s->world, id) & (LS_SPENT | LS_AWAKE))) {
        consider(s, (int32_t)id, s->world->stage->placements[id].type);
    }
}

static bool find_target(const ls_world *world, int32_t id, ls_point *at) {
    if ((size_t)id < world->stage->placement_count) {
        const ls_object object = ls_placed_object(world, (uint32_t)id);
        const ls_object_behaviour *behaviour = world->stage->placements[id].type->behaviour;
        *at = behaviour->place != NULL ? behaviour->place(&object, world->progress.act.clock) : object.at;
        return !object.spent;
    }
    for (int32_t i = 0; i < world->spawned.count; i++) {
        if (world->spawned.items[i].id == id) {
            *at = world->spawned.items[i].at;
            return true;
        }
    }
    return false;
}

/// It jumps once within `turn_at` pixels of the target, and for `hold` frames; its `stage` counts those.
static ls_buttons chase(ls_pilot *pilot, const ls_world *world) {
    struct ls_manoeuvre *m = &pilot->move;
    const ls_player *player = &world->player;
    ls_point target;
    if (!find_target(world, m->target, &target) || (m->stage > 2 && !player->air)) {
        m->length = 0;
        return 0;
    }
    const int32_t gap = ls_px(target.x - player->x);
    const int32_t overshoot = ls_px(player->xsp * m->later_way);
    const bool jumps =
        m->stage > 0 || (!player->air && !(player->held & LS_BUTTON_JUMP) && ls_abs(gap) <= m->turn_at);
    m->stage += jumps;
    return ls_toward(ls_abs(gap - overshoot) < 3 ? 0 : gap - overshoot) |
           (jumps && m->stage <= m->hold ? LS_BUTTON_JUMP : 0);
}

void ls_pilot_chase(ls_pilot *pilot, const ls_world *world) {
    sighting s = {pilot, world, 0};
    const ls_rect sight = ls_rect_around(ls_centre(&world->player), SIGHT_WIDE, SIGHT_TALL);
    ls_box_index_visit(&world->stage->placement_index, sight, consider_placed, &s);
    for (int32_t i = 0; i < world->awake.count + world->spawned.count; i++) {
        const ls_slot *slot =
            i < world->awake.count ? &world->awake.items[i] : &world->spawned.items[i - world->awake.count];
        if (ls_rects_touch(sight, ls_rect_around(slot->at, 0, 0))) {
            consider(&s, slot->id, ls_object_type_at(slot->type));
        }
    }
    if (s.interest == 0) {
        ls_pilot_jump(pilot, world);
        return;
    }
    struct ls_manoeuvre *m = &pilot->move;
    m->steer = chase;
    m->length = ls_roll(&pilot->luck, 40, 140);
    m->turn_at = ls_chance(&pilot->luck, 15) ? -1 : ls_roll(&pilot->luck, 8, 220);
    m->hold = ls_chance(&pilot->luck, 70) ? m->length : ls_roll(&pilot->luck, 1, 14);
    m->later_way = ls_roll(&pilot->luck, 0, 20); // Frames of its speed that it allows for.
}
