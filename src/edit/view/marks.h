// What the editor draws over the game's picture, as a list that a window paints.
#ifndef LS_MARKS_H
#define LS_MARKS_H

#include "edit/play/baker.h"

typedef enum ls_mark_kind {
    LS_MARK_CURVE,
    LS_MARK_LINE,
    LS_MARK_BOX,
    LS_MARK_DOT,
    LS_MARK_LABEL
} ls_mark_kind;

typedef enum ls_mark_look {
    LS_LOOK_OUTSIDE, ///< Past the stage's borders.
    LS_LOOK_NOWHERE, ///< The same, on the minimap.
    LS_LOOK_VIEW,    ///< What the canvas shows, on the minimap.
    LS_LOOK_GRID,
    LS_LOOK_CELL,
    LS_LOOK_FLAW, ///< A tile that is not exactly what was drawn.
    LS_LOOK_SOLID_EDGE,
    LS_LOOK_LEDGE_EDGE,
    LS_LOOK_DETAIL_EDGE,
    LS_LOOK_TRAIL,
    LS_LOOK_WATER,
    LS_LOOK_UNSEEN, ///< An object that the game does not draw.
    LS_LOOK_AREA,   ///< A large one.
    LS_LOOK_REACH,
    LS_LOOK_WIRE,
    LS_LOOK_LIT_WIRE,
    LS_LOOK_PORT,
    LS_LOOK_CUT,
    LS_LOOK_HOVERED,
    LS_LOOK_SELECTED,
    LS_LOOK_FRAME,
    LS_LOOK_MARQUEE,
    LS_LOOK_PENDING,
    LS_LOOK_GUIDE,
    LS_LOOK_NODE,
    LS_LOOK_SMOOTH_NODE,
    LS_LOOK_CHOSEN_NODE,
    LS_LOOK_CHOSEN_SMOOTH_NODE,
    LS_LOOK_HANDLE,
    LS_LOOK_KNOB,
    LS_LOOK_GHOST,
    LS_LOOK_GHOST_EYES,
    LS_LOOK_PATH_RIM, ///< Under the colours of a ghost's path.
    LS_LOOK_SLOWEST,
    LS_LOOK_FASTEST = LS_LOOK_SLOWEST + 7,
    LS_LOOK_TAKE_OFF,
    LS_LOOK_LANDING,
    LS_LOOK_LOST_GRIP,
    LS_LOOK_DAMAGE,
    LS_LOOK_NO_AIR,
    LS_LOOK_JUMP_POINT,
    LS_LOOK_IDLE_JUMP_POINT, ///< One that its ghost does not pass.
    LS_LOOK_FAN,
    LS_LOOK_FAN_END,
    LS_LOOK_LEGEND,
    LS_LOOK_COUNT,
} ls_mark_look;

/// In the stage's pixels.
typedef struct ls_mark {
    ls_mark_kind kind;
    ls_mark_look look;
    ls_vector from, to;
    ls_curve *curve;
    char *text;
} ls_mark;

/// Of ls_mark, from the bottom up.
typedef GArray ls_marks;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_marks, g_array_unref)

ls_marks *ls_marks_new(void);
void ls_mark_curve(ls_marks *marks, ls_mark_look look, const ls_curve *curve);
void ls_mark_line(ls_marks *marks, ls_mark_look look, ls_vector from, ls_vector to);
void ls_mark_box(ls_marks *marks, ls_mark_look look, ls_bounds box);
void ls_mark_dot(ls_marks *marks, ls_mark_look look, ls_vector at);

/// Centred just above `at`.
void ls_mark_label(ls_marks *marks, ls_mark_look look, ls_vector at, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/// Its paths, or the box round it.
void ls_mark_item(ls_marks *marks, ls_mark_look look, const ls_item *item);

void ls_mark_water(const ls_editor *e, ls_marks *marks, double y);

/// The part of `area` that is not in `frame`.
void ls_mark_outside(ls_marks *marks, ls_mark_look look, ls_bounds area, ls_bounds frame);

// overlay.c

/// Everything for the editor's present view. `baked` is the last whole bake, and may be NULL.
ls_marks *ls_overlay(ls_editor *e, const ls_baked *baked);

// paused_marks.c

/// The player of a run that waits: its box, and the way and speed at which it will go on.
void ls_mark_paused_player(ls_marks *marks, const ls_editor *e);

// ghost_marks.c

/// The ghosts and their paths as they were last run; and what goes over all else: the legend and the readout.
void ls_mark_ghosts(ls_marks *marks, const ls_editor *e);
void ls_mark_ghost_notes(ls_marks *marks, const ls_editor *e);
void ls_mark_ghost_figure(ls_marks *marks, ls_vector at, bool faces_left);

/// A line through those of the points that are far enough apart on screen to matter.
void ls_mark_track(ls_marks *marks, const ls_editor *e, ls_mark_look look, const GArray *track);

// collision_marks.c

void ls_mark_edges(ls_marks *marks, ls_editor *e);
void ls_mark_cells(ls_marks *marks, const ls_editor *e, const ls_stage *baked);

/// `flaws` is of ls_tile_flaw. The one under the pointer says what is wrong.
void ls_mark_flaws(ls_marks *marks, const ls_editor *e, const GArray *flaws);

#endif
