// Signals and alarms wait in a heap, the soonest first. A frame delivers only so many, and each sender has
// only so much room in the heap, so wires that multiply a signal lose some of their own; they cannot hang a
// frame.
#include "engine/objects/wiring/types.h"
#include "engine/world/world_internal.h"

enum { MOST_DELIVERIES = 1024 };
enum { SIGNAL_OFF, SIGNAL_ON, ALARM };

static ls_letter *heap_of(ls_world *world) {
    return (ls_letter *)&world->words[ls_state_words(world->stage)];
}

static bool is_before(ls_letter a, ls_letter b) {
    return a.due != b.due ? a.due < b.due : a.serial < b.serial;
}

static uint32_t *pending_of(ls_world *world, uint32_t sender) {
    return &world->words[ls_flag_words(world->stage) + (size_t)world->stage->placements[sender].pending];
}

static void post(ls_world *world, const ls_object *from, uint32_t kind, int32_t delay) {
    uint32_t *pending = pending_of(world, (uint32_t)from->id);
    const bool needs_spare = *pending >= LS_SIGNALS_PER_SENDER;
    if (needs_spare && world->post.spares_in_use == LS_SPARE_SIGNALS) {
        return;
    }
    world->post.spares_in_use += needs_spare;
    ++*pending;
    const ls_letter letter = {world->progress.act.clock + ls_max(delay, 1), world->post.next_serial++,
                              (uint32_t)from->id, kind};
    ls_letter *heap = heap_of(world);
    uint32_t at = world->post.count++;
    for (; at > 0 && is_before(letter, heap[(at - 1) / 2]); at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = letter;
}

static ls_letter take_first(ls_world *world) {
    ls_letter *heap = heap_of(world);
    const ls_letter first = heap[0];
    const uint32_t count = --world->post.count;
    world->post.spares_in_use -= --*pending_of(world, first.sender) >= LS_SIGNALS_PER_SENDER;
    uint32_t at = 0;
    for (uint32_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && is_before(heap[child + 1], heap[child]);
        if (!is_before(heap[child], heap[count])) {
            break;
        }
        heap[at] = heap[child];
    }
    heap[at] = heap[count];
    return first;
}

static void send(ls_world *world, const ls_object *from, bool on, int32_t delay) {
    if (from->extras->target_count > 0 && (size_t)from->id < world->stage->placement_count) {
        post(world, from, on ? SIGNAL_ON : SIGNAL_OFF, delay);
    }
}

static void set_alarm(ls_world *world, const ls_object *self, int32_t delay) {
    post(world, self, ALARM, delay);
}

static void deliver(ls_world *world, ls_turn_context *turn, uint32_t id, uint32_t kind) {
    const ls_object_type *type = world->stage->placements[id].type;
    ls_object object = ls_placed_object(world, id);
    if (!ls_is_live(type, &object)) {
        return;
    }
    if (kind == ALARM) {
        type->behaviour->alarm(turn, &object);
    } else if (type->behaviour->signal != NULL) {
        type->behaviour->signal(turn, &object, kind == SIGNAL_ON);
    } else {
        object.on = kind == SIGNAL_ON;
    }
    ls_keep_placed(world, &object);
}

void ls_deliver_post(ls_world *world, ls_turn_context *turn) {
    const ls_stage *stage = world->stage;
    const int32_t amounts[] = {[LS_AT_TIME] = world->progress.act.time, [LS_AT_RINGS] = world->player.rings};
    size_t delivered = 0;
    for (size_t kind = 0; kind < LS_NO_MILESTONE; kind++) {
        uint32_t *passed = &world->post.milestones_passed[kind];
        for (; *passed < stage->milestone_counts[kind] &&
               stage->milestones[kind][*passed].amount <= amounts[kind] && delivered < MOST_DELIVERIES;
             delivered++) {
            deliver(world, turn, stage->milestones[kind][(*passed)++].id, ALARM);
        }
    }
    while (world->post.count > 0 && heap_of(world)->due <= world->progress.act.clock &&
           delivered < MOST_DELIVERIES) {
        const ls_letter letter = take_first(world);
        const ls_extras *wires = stage->placements[letter.sender].extras;
        const size_t count = letter.kind == ALARM ? 1 : wires->target_count;
        for (size_t i = 0; i < count; i++) {
            deliver(world, turn, letter.kind == ALARM ? letter.sender : wires->targets[i], letter.kind);
        }
        delivered += count;
    }
}

typedef struct census {
    const ls_world *world;
    ls_rect area;
    ls_foe kind;
    int32_t count;
} census;

static void count_foe(void *context, uint32_t waker) {
    census *c = context;
    const uint32_t id = c->world->stage->wakers[waker];
    const ls_placement *placement = &c->world->stage->placements[id];
    if (placement->type->behaviour->foe != NULL &&
        ls_rects_touch(c->area, ls_rect_around(placement->at, 0, 0))) {
        const ls_object object = ls_placed_object(c->world, id);
        c->count += !object.spent && placement->type->behaviour->foe(&object) == c->kind;
    }
}

static int32_t count_foes(const ls_world *world, ls_rect area, ls_foe kind) {
    census c = {world, area, kind, 0};
    ls_box_index_visit(&world->stage->waker_index, area, count_foe, &c);
    return c.count;
}

static bool is_weighed_down(const ls_world *world, ls_rect area) {
    for (int32_t i = 0; i < world->awake.count; i++) {
        const ls_object_behaviour *behaviour =
            world->stage->placements[world->awake.items[i].id].type->behaviour;
        if (behaviour->heavy) {
            const ls_object object = ls_slot_object(world, &world->awake.items[i]);
            if (ls_rects_touch(behaviour->body(&object), area)) {
                return true;
            }
        }
    }
    return false;
}

static void count_idle_arena(void *context, uint32_t waker) {
    census *c = context;
    const uint32_t id = c->world->stage->wakers[waker];
    if (c->world->stage->placements[id].type == &ls_arena_type) {
        const ls_object arena = ls_placed_object(c->world, id);
        c->count +=
            !arena.spent && !arena.on && ls_rects_touch(c->area, ls_arena_type.behaviour->reach(&arena));
    }
}

static bool awaits_arena(const ls_world *world, ls_point at) {
    census c = {.world = world, .area = ls_rect_around(at, 0, 0)};
    ls_box_index_visit(&world->stage->waker_index, c.area, count_idle_arena, &c);
    return c.count > 0;
}

const ls_services ls_world_services = {
    send, set_alarm, count_foes, is_weighed_down, awaits_arena, ls_room_among_obstacles};
