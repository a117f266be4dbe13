// A run played in the editor. It changes nothing there but the trail.
#ifndef LS_TRIAL_H
#define LS_TRIAL_H

#include "edit/play/baker.h"
#include "engine/draw/scene.h"

typedef struct ls_trial {
    ls_baked *baked;
    ls_world *world;
    ls_world *first; ///< As it began.
    bool from_start;
    ls_scene scene;
    GArray *trail; ///< The editor's.
    ls_last_run *last_run;
} ls_trial;

/// From the start, or from `place` if that is not NULL; a place in the ground is lifted out of it.
/// @return NULL, with a notice, if the stage cannot be played.
ls_trial *ls_trial_new(ls_editor *e, const ls_baked *baked, const ls_vector *place);

/// As a script's run starts.
ls_trial *ls_trial_of_run(ls_editor *e, const ls_baked *baked, const ls_run *run);
void ls_trial_free(ls_trial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_trial, ls_trial_free)

void ls_trial_restart(ls_trial *trial);

/// A run from a place comes back to that place after a death.
void ls_trial_step(ls_trial *trial, ls_buttons held);

#endif
