#include "solver/facts.h"

#include <string.h>

#include "engine/objects/wiring/types.h"
#include "engine/world/world_internal.h"
#include "solver/luck.h"

enum { IDLE_FRAMES = 1800, BLOCK_STEP = 16, EACH_SPENT = 0x11111111 * LS_SPENT };

typedef struct watched_word {
    uint32_t index, mask;
} watched_word;

static int32_t value_of(const ls_placement *placement, const char *key) {
    size_t i = 0;
    while (strcmp(placement->type->properties[i].key, key) != 0) {
        i++;
    }
    return placement->values[i];
}

static const char *choice_of(const ls_placement *placement, const char *key) {
    const ls_property *property = placement->type->properties;
    while (strcmp(property->key, key) != 0) {
        property++;
    }
    return property->choices[value_of(placement, key)];
}

/// A trigger that only shows text, or changes the light or the music, opens nothing.
static bool changes_the_way(const ls_placement *trigger) {
    return g_strv_contains((const char *[]){"water", "lock_camera", "free_camera", NULL},
                           choice_of(trigger, "action"));
}

static int32_t rings_awaited(const ls_placement *p) {
    const bool acts = p->type == &ls_trigger_type && (p->extras->target_count > 0 || changes_the_way(p));
    return acts && g_str_equal(choice_of(p, "when"), "rings") ? value_of(p, "rings") : 0;
}

typedef struct marking {
    const ls_stage *stage;
    uint32_t *masks;
} marking;

static void mark(const marking *m, uint32_t id) {
    m->masks[id / 8] |= (uint32_t)(LS_SPENT | LS_ON) << id % 8 * 4;
}

static void mark_if_foe(void *context, uint32_t id) {
    const marking *m = context;
    if (m->stage->placements[id].type->behaviour->foe != NULL) {
        mark(m, id);
    }
}

static void mark_what_matters(const marking *m, const ls_world *world, uint32_t id) {
    const ls_placement *p = &m->stage->placements[id];
    const bool acts = p->extras->target_count > 0 || p->type == &ls_arena_type ||
                      (p->type == &ls_trigger_type && changes_the_way(p));
    if (!acts) {
        return;
    }
    mark(m, id);
    for (size_t i = 0; i < p->extras->target_count; i++) {
        mark(m, p->extras->targets[i]);
    }
    if (p->type == &ls_arena_type || p->type == &ls_trigger_type) {
        const ls_object object = ls_placed_object(world, id);
        ls_box_index_visit(&m->stage->placement_index, p->type->behaviour->reach(&object), mark_if_foe,
                           (void *)m);
    }
}

/// What goes on and off with nobody there is a clock, and the search tries different times anyway.
static void unmark_clocks(const marking *m, const ls_world *start, ls_world *world) {
    const size_t count = ls_flag_words(m->stage);
    g_autofree uint32_t *were_on = g_new0(uint32_t, count + 1);
    ls_world_copy(world, start);
    for (int frame = 0; frame < IDLE_FRAMES && world->player.state == LS_PLAYER_NORMAL; frame++) {
        ls_world_step(world, 0);
        for (size_t i = 0; i < count; i++) {
            m->masks[i] &= ~(were_on[i] & ~world->words[i]);
            were_on[i] |= world->words[i];
        }
    }
}

ls_fact_list ls_list_facts(const ls_world *start, ls_world *spare) {
    const ls_stage *stage = start->stage;
    g_autofree uint32_t *masks = g_new0(uint32_t, ls_flag_words(stage) + 1);
    const marking m = {stage, masks};
    ls_fact_list list = {g_array_new(FALSE, FALSE, sizeof(watched_word)),
                         g_array_new(FALSE, FALSE, sizeof(uint32_t)), 0};
    for (uint32_t id = 0; id < stage->placement_count; id++) {
        mark_what_matters(&m, start, id);
        list.rings = MAX(list.rings, rings_awaited(&stage->placements[id]));
    }
    unmark_clocks(&m, start, spare);
    for (uint32_t id = 0; id < stage->placement_count; id++) {
        const ls_placement *p = &stage->placements[id];
        if (p->type->behaviour->foe != NULL && (masks[id / 8] >> id % 8 * 4 & LS_SPENT)) {
            const uint32_t word = (uint32_t)ls_flag_words(stage) + (uint32_t)p->kept;
            g_array_append_val(list.bosses, word);
        }
    }
    for (uint32_t i = 0; i < ls_flag_words(stage); i++) {
        if (masks[i] != 0) {
            g_array_append_vals(list.words, &(watched_word){i, masks[i]}, 1);
        }
    }
    return list;
}

void ls_fact_list_clear(ls_fact_list *list) {
    g_clear_pointer(&list->words, g_array_unref);
    g_clear_pointer(&list->bosses, g_array_unref);
}

static int32_t count_bits(uint32_t bits) {
    int32_t count = 0;
    for (; bits != 0; bits &= bits - 1) {
        count++;
    }
    return count;
}

ls_facts ls_facts_of(const ls_fact_list *list, const ls_world *world) {
    const int32_t rings = MIN(world->player.rings, list->rings);
    ls_facts facts = {.count = rings, .wins = rings, .which = (uint64_t)rings};
    for (guint i = 0; i < list->words->len; i++) {
        const watched_word w = g_array_index(list->words, watched_word, i);
        const uint32_t bits = world->words[w.index] & w.mask;
        facts.count += count_bits(bits);
        facts.wins += count_bits(bits & EACH_SPENT);
        facts.which = ls_stir(facts.which, bits);
    }
    for (guint i = 0; i < list->bosses->len; i++) {
        const int32_t hits = (int32_t)world->words[g_array_index(list->bosses, uint32_t, i)];
        facts.count += hits;
        facts.wins += hits;
        facts.which = ls_stir(facts.which, hits);
    }
    for (int32_t i = 0; i < world->awake.count; i++) {
        const ls_placement *p = &world->stage->placements[world->awake.items[i].id];
        if (p->type->behaviour->heavy) {
            const ls_object block = ls_slot_object(world, &world->awake.items[i]);
            const int32_t moved = ls_px(p->type->behaviour->place(&block, 0).x - block.home.x) / BLOCK_STEP;
            facts.blocks += moved == 0 ? 0 : ls_stir((uint64_t)block.id, moved);
        }
    }
    return facts;
}
