// One ghost's run through the real step: where it went, and what befell it.
#ifndef LS_GHOST_PATH_H
#define LS_GHOST_PATH_H

#include "edit/ghosts/pilot.h"
#include "edit/play/last_run.h"

typedef struct ls_path_point {
    ls_vector at;
    double speed;    ///< Pixels a frame.
    ls_buttons held; ///< In the frame that led here.
    bool alive;      ///< No line is drawn from a point that is not.
} ls_path_point;

typedef enum ls_incident_kind {
    LS_GHOST_TOOK_OFF,
    LS_GHOST_LANDED,
    LS_GHOST_LOST_GRIP,
    LS_GHOST_WAS_HURT,
    LS_GHOST_DIED,
    LS_GHOST_LOW_ON_AIR, ///< The countdown has begun.
    LS_GHOST_DROWNED,
} ls_incident_kind;

typedef struct ls_incident {
    ls_incident_kind kind;
    guint frame;
} ls_incident;

typedef struct ls_ghost_path {
    ls_item *ghost;
    ls_world_def def;
    ls_world *first;   ///< As it began.
    GArray *points;    ///< Of ls_path_point: the start, and one after each frame.
    GArray *incidents; ///< Of ls_incident, in order.
    bool *jumps_made;  ///< For each of the ghost's jump points.
    const ls_stage *stage;
} ls_ghost_path;

/// Borrows `stage`. NULL if there is no run: the ghost replays the last, and none has been played.
ls_ghost_path *ls_ghost_path_new(const ls_stage *stage, const ls_item *ghost, const ls_last_run *last_run);
void ls_ghost_path_free(ls_ghost_path *path);

static inline const ls_path_point *ls_path_at(const ls_ghost_path *path, guint frame) {
    return &g_array_index(path->points, ls_path_point, frame);
}

/// A new world, as the ghost's was after this many frames.
ls_world *ls_path_world(const ls_ghost_path *path, guint frame);

/// The places, as ls_vector, from one frame to another in either order, as far as the ghost lived.
GArray *ls_path_stretch(const ls_ghost_path *path, guint from, guint to);

// fan.c

/// The jumps that can be made from a frame, from the lowest hop to the highest leap, each steered left, not
/// at all, and right. Each is an array of ls_vector that ends where it lands.
GPtrArray *ls_jump_fan(const ls_ghost_path *path, guint frame);

#endif
