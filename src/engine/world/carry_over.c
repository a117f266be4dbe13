#include "engine/world/carry_over.h"

#include <stdlib.h>
#include <string.h>

#include "engine/objects/gadgets/types.h"
#include "engine/objects/wiring/types.h"
#include "engine/world/world_internal.h"

static bool is_intact(ls_successor successor) {
    return successor.id >= 0 && !successor.changed;
}

static void carry_objects(ls_world *to, const ls_world *from, const ls_successor *successors) {
    memset(to->words, 0, ls_state_words(to->stage) * sizeof *to->words);
    for (uint32_t id = 0; id < from->stage->placement_count; id++) {
        if (successors[id].id < 0) {
            continue;
        }
        const ls_object_behaviour *behaviour = from->stage->placements[id].type->behaviour;
        const ls_object old = ls_placed_object(from, id);
        // Damage and the way pushed mean nothing to another kind of enemy, or from another place.
        const bool afresh = successors[id].changed && (behaviour->foe != NULL || behaviour->heavy);
        ls_keep_placed(to, &(ls_object){.id = successors[id].id,
                                        .kept = afresh ? 0 : old.kept,
                                        .on = old.on,
                                        .spent = old.spent});
    }
}

/// One that was changed loses its slot, and so wakes again at home.
static void carry_awake(ls_world *to, const ls_world *from, const ls_successor *successors) {
    to->awake.count = 0;
    for (int32_t i = 0; i < from->awake.count; i++) {
        ls_slot slot = from->awake.items[i];
        if (is_intact(successors[slot.id])) {
            slot.id = slot.parent = successors[slot.id].id;
            ls_set_flags(to, (uint32_t)slot.id, ls_flags(to, (uint32_t)slot.id) | LS_AWAKE);
            to->awake.items[to->awake.count++] = slot;
        } else if (ls_object_type_at(slot.type) == &ls_tube_type) {
            const ls_object tube = ls_slot_object(from, &slot);
            to->player.carried &= !ls_rects_touch(ls_tube_type.behaviour->reach(&tube),
                                                  ls_rect_around(ls_centre(&from->player), 0, 0));
        }
    }
}

static void carry_spawned(ls_world *to, const ls_world *from, const ls_successor *successors) {
    const int32_t shift = (int32_t)to->stage->placement_count - (int32_t)from->stage->placement_count;
    to->spawned.next_id = from->spawned.next_id + shift;
    to->spawned.count = 0;
    for (int32_t i = 0; i < from->spawned.count; i++) {
        ls_slot slot = from->spawned.items[i];
        if (slot.parent == LS_NO_OBJECT || is_intact(successors[slot.parent])) {
            slot.id += shift;
            slot.parent = slot.parent == LS_NO_OBJECT ? LS_NO_OBJECT : successors[slot.parent].id;
            to->spawned.items[to->spawned.count++] = slot;
        }
    }
}

static int compare_letters(const void *a, const void *b) {
    const ls_letter *first = a;
    const ls_letter *second = b;
    return first->due != second->due ? ls_sign(first->due - second->due)
                                     : (first->serial > second->serial) - (first->serial < second->serial);
}

static void carry_letters(ls_world *to, const ls_world *from, const ls_successor *successors) {
    const ls_letter *old = (const ls_letter *)&from->words[ls_state_words(from->stage)];
    ls_letter *heap = (ls_letter *)&to->words[ls_state_words(to->stage)];
    to->post = (ls_post){.next_serial = from->post.next_serial};
    for (uint32_t i = 0; i < from->post.count; i++) {
        const int32_t sender = successors[old[i].sender].id;
        const int32_t pending = sender < 0 ? -1 : to->stage->placements[sender].pending;
        if (pending >= 0) {
            to->post.spares_in_use +=
                to->words[ls_flag_words(to->stage) + (size_t)pending]++ >= LS_SIGNALS_PER_SENDER;
            heap[to->post.count++] = (ls_letter){old[i].due, old[i].serial, (uint32_t)sender, old[i].kind};
        }
    }
    qsort(heap, to->post.count, sizeof *heap, compare_letters); // What is in order is a heap.
}

static void carry_milestones(ls_world *to, const ls_world *from) {
    for (size_t kind = 0; kind < LS_NO_MILESTONE; kind++) {
        const uint32_t before = from->post.milestones_passed[kind];
        uint32_t *passed = &to->post.milestones_passed[kind];
        while (before > 0 && *passed < to->stage->milestone_counts[kind] &&
               to->stage->milestones[kind][*passed].amount <=
                   from->stage->milestones[kind][before - 1].amount) {
            ++*passed;
        }
    }
}

static void carry_restart(ls_world *to, const ls_successor *successors) {
    const ls_stage *stage = to->stage;
    ls_restart *restart = &to->progress.restart;
    if (restart->checkpoint >= 0 && successors[restart->checkpoint].id < 0) {
        *restart = (ls_restart){.checkpoint = -1,
                                .flow = {.level = stage->water, .goal = stage->water},
                                .time_of_day = stage->time_of_day};
    } else if (restart->checkpoint >= 0) {
        restart->checkpoint = successors[restart->checkpoint].id;
    }
    restart->at = restart->checkpoint < 0 ? stage->start : stage->placements[restart->checkpoint].at;
}

/// A setting of the stage that was edited wins over what the run had made of it.
static void take_settings(ls_world *to, const ls_stage *old) {
    const ls_stage *stage = to->stage;
    ls_progress *progress = &to->progress;
    if (strcmp(stage->rules.name, old->rules.name) != 0) {
        to->rules = stage->rules;
    }
    if (stage->water != old->water) {
        progress->flow = progress->restart.flow = (ls_flow){.level = stage->water, .goal = stage->water};
        progress->act.water = stage->water;
    }
    if (stage->time_of_day != old->time_of_day) {
        progress->act.time_of_day = progress->restart.time_of_day = stage->time_of_day;
    }
}

static bool has_reach(const ls_world *world, uint32_t id, ls_rect area) {
    const ls_object object = ls_placed_object(world, id);
    const ls_rect reach = world->stage->placements[id].type->behaviour->reach(&object);
    return memcmp(&reach, &area, sizeof area) == 0;
}

/// The lock moves with the arena or trigger that made it, and goes with it.
static void carry_lock(ls_world *to, const ls_world *from, const ls_successor *successors) {
    ls_act *act = &to->progress.act;
    for (uint32_t id = 0; act->locked && id < from->stage->placement_count; id++) {
        const ls_object_type *type = from->stage->placements[id].type;
        if ((type != &ls_arena_type && type != &ls_trigger_type) || !has_reach(from, id, act->lock)) {
            continue;
        }
        if (successors[id].id >= 0) {
            const ls_object holder = ls_placed_object(to, (uint32_t)successors[id].id);
            act->lock = type->behaviour->reach(&holder);
        } else {
            act->locked = false;
            act->music = act->music == LS_MUSIC_BOSS ? LS_MUSIC_STAGE : act->music;
        }
        return;
    }
}

void ls_carry_over(ls_world *to, const ls_world *from, const ls_successor *successors) {
    to->rules = from->rules;
    to->character = from->character;
    to->player = from->player;
    to->progress = from->progress;
    to->events.count = 0;
    carry_objects(to, from, successors);
    carry_awake(to, from, successors);
    carry_spawned(to, from, successors);
    carry_letters(to, from, successors);
    carry_milestones(to, from);
    carry_restart(to, successors);
    take_settings(to, from->stage);
    ls_progress *progress = &to->progress;
    const bool has_caption = progress->caption_frames > 0 && is_intact(successors[progress->caption]);
    progress->caption = has_caption ? successors[progress->caption].id : 0;
    progress->caption_frames = has_caption ? progress->caption_frames : 0;
    carry_lock(to, from, successors);
    ls_make_room(to, from);
}
