// A run played in the editor, which can be wound to any of its frames and can outlast edits of the stage.
// It changes nothing in the editor but the trail and the last run.
#ifndef LS_TRIAL_H
#define LS_TRIAL_H

#include "edit/play/succession.h"
#include "edit/play/tape.h"
#include "engine/draw/still.h"

typedef struct ls_trial {
    ls_editor *editor;
    ls_tape *tape;
    ls_baked *baked; ///< The stage as it now is.
    ls_world *world; ///< The tape's present frame, on that stage.
    ls_scene scene;

    ls_world *first; ///< As it begins.
    bool from_start;
    GArray *script; ///< Of ls_buttons; NULL unless it is a script's run.
    bool watching;  ///< The script is in control.

    ls_baked *former;                   ///< The last bake that a frame was carried over from, or NULL;
    ls_successor *successors;           ///< and what became of its objects.
    int32_t life_start, last_run_start; ///< Frames.
} ls_trial;

/// From the start, or from `place` if that is not NULL; a place in the ground is lifted out of it.
/// @return NULL, with a notice, if the stage cannot be played.
ls_trial *ls_trial_new(ls_editor *e, const ls_baked *baked, const ls_vector *place);

/// At the first frame of a script's run, all of which is on the tape. Keeps nothing of `run`.
ls_trial *ls_trial_of_run(ls_editor *e, const ls_baked *baked, const ls_run *run);

void ls_trial_free(ls_trial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_trial, ls_trial_free)

/// A script is in control again.
void ls_trial_restart(ls_trial *trial);

/// Plays a frame, and drops those that came after the present one. A script plays it instead, until a button
/// is held. A run from a place comes back to that place after a death.
void ls_trial_step(ls_trial *trial, ls_buttons held);

/// To the nearest frame that the tape has. Drops nothing.
void ls_trial_wind(ls_trial *trial, int32_t frame);

/// Takes the run on to another bake of the editor's stage, which replaces `world`. Drops nothing.
/// @return false, with a notice and with nothing changed, if that cannot be played.
bool ls_trial_follow(ls_trial *trial, const ls_baked *baked);

ls_paused_player ls_trial_player(const ls_trial *trial);

// last_run.c

/// Brings the editor's trail and last run up to date with the tape, which is new from frame `from` on.
void ls_trial_report(ls_trial *trial, int32_t from);

#endif
