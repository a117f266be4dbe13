// The recording of a run in the editor, any frame of which can be had back.
//
// It keeps each frame's buttons and a snapshot every few seconds, and plays forward from one of those. A
// stretch is always played on the bake that it was recorded on, so an edit never rewrites the past.
#ifndef LS_TAPE_H
#define LS_TAPE_H

#include "edit/play/baker.h"
#include "engine/draw/scene.h"

enum { LS_MOST_REELS = 16, LS_SPEED_UNITS = 8 };

/// What the timeline marks, the least notable first.
typedef enum ls_happening {
    LS_NOTHING_HAPPENED,
    LS_TOOK_RING,
    LS_JUMPED,
    LS_WAS_THROWN,
    LS_BROKE_SOMETHING,
    LS_SWITCHED,
    LS_PASSED_CHECKPOINT,
    LS_WAS_HURT,
    LS_DIED,
    LS_FINISHED,
    LS_STAGE_EDITED,
    LS_HAPPENING_COUNT,
} ls_happening;

/// One step, and what came of it.
typedef struct ls_moment {
    ls_point at;
    ls_buttons held;
    uint8_t speed;     ///< In 1/LS_SPEED_UNITS of a pixel a frame.
    uint8_t happening; ///< An ls_happening.
    bool in_play : 1, restarted : 1;
} ls_moment;

typedef struct ls_tape {
    GArray *moments;  ///< Of ls_moment. The one at 0 leads from frame 0 to frame 1.
    GPtrArray *reels; ///< A stretch for each bake.

    // The frame that it is wound to.
    int32_t frame;
    struct ls_reel *reel;
    const ls_baked *baked;
    const ls_world *world;
    ls_scene scene;
} ls_tape;

/// It is empty until it is spliced.
ls_tape *ls_tape_new(void);
void ls_tape_free(ls_tape *tape);

static inline int32_t ls_tape_end(const ls_tape *tape) {
    return (int32_t)tape->moments->len;
}

static inline const ls_moment *ls_tape_moment(const ls_tape *tape, int32_t index) {
    return &g_array_index(tape->moments, ls_moment, (guint)index);
}

/// The earliest frame that can be had back: 0, until there have been more than LS_MOST_REELS bakes.
int32_t ls_tape_start(const ls_tape *tape);

/// To the nearest frame that it has.
void ls_tape_wind(ls_tape *tape, int32_t frame);

/// Drops what comes after the present frame.
void ls_tape_cut(ls_tape *tape);

/// Cuts, and goes on from a copy of a world of `baked`. After a death the run becomes `home`, unless that is
/// NULL.
void ls_tape_splice(ls_tape *tape, const ls_baked *baked, const ls_world *world, const ls_scene *scene,
                    const ls_world *home);

/// Adds a frame. It must be at its end.
void ls_tape_record(ls_tape *tape, ls_buttons held);

/// The bytes that it holds, apart from the bakes and a world or two for each.
size_t ls_tape_size(const ls_tape *tape);

/// A new world that is a copy of another.
ls_world *ls_world_clone(const ls_world *world);

// moment.c

/// Of the step that `world` has just taken.
ls_moment ls_moment_of(const ls_world *world, ls_buttons held);

/// In pixels a frame.
double ls_player_speed(const ls_player *player);

/// The top speed and the most notable happening of the steps that lead from frame `from` to frame `to`.
ls_moment ls_tape_summary(const ls_tape *tape, int32_t from, int32_t to);

#endif
