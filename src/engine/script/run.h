// A run as a list of buttons, with how it starts: one line of a script. docs/formats.md describes the file.
#ifndef LS_RUN_H
#define LS_RUN_H

#include "engine/base/buffer.h"
#include "engine/script/start.h"

enum { LS_MAX_RUN_FRAMES = 10000000, LS_MOST_LIVES = 999, LS_MOST_SCORE = 999999999 };

typedef struct ls_hold {
    ls_buttons buttons;
    int32_t frames; ///< 1 or more.
} ls_hold;

typedef struct ls_run {
    char *name;
    const ls_rules *rules;         ///< NULL for the stage's.
    const ls_character *character; ///< NULL for the usual one.
    bool sets_water;
    int32_t water;
    int32_t lives, score; ///< Brought from earlier stages; 0 for the usual.
    int32_t time;         ///< Frames on the clock at the goal, as the run claims; 0 for no claim.
    ls_start start;
    ls_hold *holds;
    size_t hold_count, hold_room;
    int32_t frame_count;
} ls_run;

/// Borrowed.
typedef struct ls_runs {
    ls_run *const *at;
    size_t count;
} ls_runs;

/// One with no frames; NULL if there is no memory. Release with ls_run_destroy().
ls_run *ls_run_create(const char *name);

/// Accepts NULL.
void ls_run_destroy(ls_run *run);

/// Returns false, adding nothing, if the run would pass LS_MAX_RUN_FRAMES or there is no memory.
bool ls_run_add_frames(ls_run *run, ls_buttons buttons, int32_t frames);

typedef struct ls_bad_word {
    size_t number; ///< From 1.
    const char *start;
    size_t length;
    const char *cause;
} ls_bad_word;

/// Adds words such as "R*30 RJ". Returns false at the first that is wrong, which `bad` then tells.
bool ls_run_add_inputs(ls_run *run, const char *inputs, ls_bad_word *bad);

/// Appends its line of a script. A `start` or `water` is left out, as recorded runs have none.
void ls_run_write(const ls_run *run, ls_buffer *out);

/// Appends its name as a CSV field that a spreadsheet shows as text, and never runs as a formula.
void ls_run_write_csv_name(const ls_run *run, ls_buffer *out);

/// A fresh world as the run starts it; NULL on failure.
ls_world *ls_run_create_world(const ls_run *run, const ls_stage *stage, ls_error *error);

/// A place in a run's inputs. Start from `{run}`.
typedef struct ls_run_cursor {
    const ls_run *run;
    size_t hold;
    int32_t frames_used;
} ls_run_cursor;

/// Gives the next frame's buttons, or returns false after the last.
bool ls_run_next(ls_run_cursor *cursor, ls_buttons *buttons);

#endif
