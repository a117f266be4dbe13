#ifndef EDITOR_TIMELINE_PAINT_H
#define EDITOR_TIMELINE_PAINT_H

#include <cairo.h>

#include "edit/play/trial.h"

/// A run's speed and happenings, across an area of `size`.
void paint_timeline(cairo_t *cr, const ls_trial *trial, ls_vector size);

/// The frame that is painted at `x`, which the tape may not have.
int32_t timeline_frame_at(const ls_tape *tape, double width, double x);

/// What is painted near `x`, in words; or NULL. Free it with g_free().
char *timeline_describe(const ls_tape *tape, double width, double x);

#endif
