#include <string.h>

#include "edit/creatures/draft.h"

enum { USUAL_PHASE_FRAMES = 120 };

static ls_creature *copy_of(const ls_creature_draft *draft) {
    return g_memdup2(&draft->file->creature, sizeof(ls_creature));
}

/// `numbers` has each phase's new number by its old one, with 0, for the next phase, first.
static void renumber(ls_creature *creature, const int32_t numbers[LS_MAX_PHASES + 1]) {
    static const int links[] = {LS_PHASE_THEN, LS_PHASE_WHEN_NEAR, LS_PHASE_WHEN_FAR};
    for (size_t i = 0; i < creature->phase_count * G_N_ELEMENTS(links); i++) {
        int32_t *link =
            &creature->phases[i / G_N_ELEMENTS(links)].part.values[links[i % G_N_ELEMENTS(links)]];
        *link = numbers[*link];
    }
}

/// So that the phase after it is reached.
static void give_an_end(ls_phase *phase) {
    int32_t *values = phase->part.values;
    if (values[LS_PHASE_FRAMES] == 0 && values[LS_PHASE_NEAR] == 0 && values[LS_PHASE_FAR] == 0) {
        values[LS_PHASE_FRAMES] = USUAL_PHASE_FRAMES;
        values[LS_PHASE_THEN] = 0;
    }
}

void ls_creature_draft_add(ls_creature_draft *draft, ls_part_place to) {
    g_autofree ls_creature *creature = copy_of(draft);
    if (to.phase < 0 ? creature->phase_count == LS_MAX_PHASES
                     : creature->phases[to.phase].move_count == LS_MAX_MOVES) {
        g_snprintf(draft->trouble.message, sizeof draft->trouble.message,
                   "There may be %d phases, of %d moves each.", LS_MAX_PHASES, LS_MAX_MOVES);
        return;
    }
    ls_phase *phase = &creature->phases[to.phase < 0 ? creature->phase_count++ : (size_t)to.phase];
    if (to.phase < 0) {
        give_an_end(phase - 1);
        *phase = (ls_phase){.part = ls_default_part(LS_PART_PHASE)};
    }
    // Only one move can decide where it goes.
    ls_part move = ls_default_part(LS_PART_MOVE);
    move.values[LS_ACTION_KIND] = phase->move_count == 0 ? LS_ACTION_PATROL : LS_ACTION_SHOOT;
    phase->moves[phase->move_count++] = move;
    ls_creature_draft_put(draft, creature);
}

void ls_creature_draft_remove(ls_creature_draft *draft, ls_part_place part) {
    g_autofree ls_creature *creature = copy_of(draft);
    ls_phase *phase = &creature->phases[part.phase];
    if (part.move >= 0) {
        memmove(&phase->moves[part.move], &phase->moves[part.move + 1],
                (--phase->move_count - (size_t)part.move) * sizeof(ls_part));
    } else {
        int32_t numbers[LS_MAX_PHASES + 1];
        for (int32_t i = 0; i <= LS_MAX_PHASES; i++) {
            numbers[i] = i == part.phase + 1 ? 0 : i - (i > part.phase);
        }
        memmove(phase, phase + 1, (--creature->phase_count - (size_t)part.phase) * sizeof *phase);
        renumber(creature, numbers);
    }
    ls_creature_draft_put(draft, creature);
}

void ls_creature_draft_raise(ls_creature_draft *draft, int phase) {
    g_autofree ls_creature *creature = copy_of(draft);
    int32_t numbers[LS_MAX_PHASES + 1];
    for (int32_t i = 0; i <= LS_MAX_PHASES; i++) {
        numbers[i] = i + (i == phase) - (i == phase + 1);
    }
    creature->phases[phase - 1] = draft->file->creature.phases[phase];
    creature->phases[phase] = draft->file->creature.phases[phase - 1];
    renumber(creature, numbers);
    ls_creature_draft_put(draft, creature);
}
