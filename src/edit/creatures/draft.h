// An enemy or a boss being edited. It is always sound, and each change is written to its file at once, so
// there is nothing to save or lose. A bundled one is first copied to the stage's folder.
#ifndef LS_CREATURE_DRAFT_H
#define LS_CREATURE_DRAFT_H

#include "edit/actions/form.h"
#include "engine/draw/scene.h"
#include "stage/creatures/creature_file.h"

typedef struct ls_creature_draft {
    ls_editor *editor;
    ls_id item;
    char *name; ///< As the stage spells it.
    ls_creature_file *file;
    GPtrArray *history[2]; ///< By ls_history_way: of ls_creature.
    ls_error trouble;      ///< Why the last change was refused or not written; else empty.
} ls_creature_draft;

/// Whether it is an object that is made from a creature's file.
bool ls_has_creature(const ls_item *item);

/// Of such an object. NULL, with a notice, if the stage has no folder yet or the file cannot be read.
ls_creature_draft *ls_creature_draft_open(ls_editor *e, ls_id item);
void ls_creature_draft_free(ls_creature_draft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_creature_draft, ls_creature_draft_free)

/// A part: the body if `phase` is -1, a phase if `move` is -1, and otherwise a move.
typedef struct ls_part_place {
    int phase, move;
} ls_part_place;

/// Keeps the change if it is sound and can be written. `changed` is left as it is.
void ls_creature_draft_put(ls_creature_draft *draft, const ls_creature *changed);
void ls_creature_draft_go(ls_creature_draft *draft, ls_history_way way);

// draft_parts.c. Phases that name each other by number go on doing so.

/// A phase to the body, or a move to a phase. A last phase that had no end is given one.
void ls_creature_draft_add(ls_creature_draft *draft, ls_part_place to);
void ls_creature_draft_remove(ls_creature_draft *draft, ls_part_place part);
void ls_creature_draft_raise(ls_creature_draft *draft, int phase);

// draft_form.c

/// A section for each part: `body`, `phase 1`, `phase 1, move 1`.
ls_form ls_creature_form(const ls_creature_draft *draft);
ls_part_place ls_section_part(const char *section);
void ls_creature_form_set(ls_creature_draft *draft, const char *section, const char *key, double value,
                          const char *text);

// rehearsal.c

/// A small room with the creature in it, and a player whose shield always comes back.
typedef struct ls_rehearsal {
    ls_creature *creature; ///< With its pictures found.
    ls_stage *stage;
    ls_world *world;
    ls_scene scene;
    int32_t frames_gone; ///< Since the creature was destroyed.
    char *warning;       ///< About its pictures or phases, or NULL.
} ls_rehearsal;

/// Of one phase alone, or of all if `phase` is -1. NULL on failure.
ls_rehearsal *ls_rehearsal_new(const ls_creature_draft *draft, int phase);
void ls_rehearsal_free(ls_rehearsal *rehearsal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_rehearsal, ls_rehearsal_free)

/// It starts again a little after the creature is destroyed.
void ls_rehearsal_step(ls_rehearsal *rehearsal, ls_buttons held);

#endif
