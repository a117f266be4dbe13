// A run to race, seen as a ghost. It is only a list of stances, so it cannot touch the run that races it.
//
// It goes by the act's clock, as best times do. When a death winds the clock back to a checkpoint, the ghost
// comes back too; and its own deaths are cut out of it.
#ifndef LS_RIVAL_H
#define LS_RIVAL_H

#include "engine/draw/scene.h"

enum { LS_MOST_RIVAL_FRAMES = 60 * 60 * LS_FRAMES_PER_SECOND };

typedef struct ls_rival ls_rival;

/// Gives the next frame's buttons, or returns false after the last.
typedef bool ls_button_source(void *context, ls_buttons *buttons);

/// Plays a run in `world`, which is of no use afterwards, for up to LS_MOST_RIVAL_FRAMES. It never runs out
/// of lives. Release with ls_rival_destroy().
/// @return NULL if there is no memory.
ls_rival *ls_rival_create(ls_world *world, ls_button_source *next, void *context);

/// Accepts NULL.
void ls_rival_destroy(ls_rival *rival);

/// Frames on its clock at the goal, or 0 if it does not get there.
int32_t ls_rival_time(const ls_rival *rival);

/// Call with the racing world when that is new, and once after each step.
void ls_rival_follow(ls_rival *rival, const ls_world *world);

const ls_character *ls_rival_character(const ls_rival *rival);

/// NULL once its run is over.
const ls_stance *ls_rival_stance(const ls_rival *rival);

void ls_draw_rival(const ls_canvas *canvas, const ls_rival *rival);

#endif
