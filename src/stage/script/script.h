// Scripts: runs as lists of buttons, one JSON object to a line. docs/formats.md describes the file.
#ifndef LS_SCRIPT_H
#define LS_SCRIPT_H

#include "loopsmith/world.h"
#include "stage/io/json_read.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_world, ls_world_destroy)

enum { LS_MAX_RUN_FRAMES = 10000000 };

typedef struct ls_hold {
    ls_buttons buttons;
    int32_t frames; ///< 1 or more.
} ls_hold;

enum { LS_START_FIELDS = 24 };

/// The fields of the player's state that a run sets.
typedef struct ls_start {
    int32_t values[LS_START_FIELDS];
    uint32_t given; ///< A bit for each.
} ls_start;

typedef struct ls_run {
    char *name;
    const ls_rules *rules;         ///< NULL for the stage's.
    const ls_character *character; ///< NULL for the usual one.
    bool sets_water;
    int32_t water;
    ls_start start;
    GArray *holds; ///< Of ls_hold.
    int32_t frame_count;
} ls_run;

/// An array for ls_run pointers, which frees them.
GPtrArray *ls_script_new(void);

/// Adds a run with no frames, owned by the script.
ls_run *ls_script_add_run(GPtrArray *script, const char *name);

/// Returns false, adding nothing, if the run would pass LS_MAX_RUN_FRAMES.
bool ls_run_add_frames(ls_run *run, ls_buttons buttons, int32_t frames);

/// Reads UTF-8 text, or the report's file, into a script of one run or more; NULL after an error.
GPtrArray *ls_script_parse(ls_report *report, const char *text);
GPtrArray *ls_script_load(ls_report *report);

/// The same for runs that may name the stage's own characters, which they borrow.
GPtrArray *ls_script_parse_for(ls_report *report, const char *text, const ls_stage *stage);
GPtrArray *ls_script_load_for(ls_report *report, const ls_stage *stage);

/// The text of runs that set no `start` or `water`, as recorded ones do not. Free it with g_free().
char *ls_script_to_text(const GPtrArray *script);

/// A fresh world as the run starts it; NULL on failure.
ls_world *ls_run_create_world(const ls_run *run, const ls_stage *stage, ls_error *error);

/// A place in a run's inputs. Start from `{run}`.
typedef struct ls_run_cursor {
    const ls_run *run;
    guint hold;
    int32_t frames_used;
} ls_run_cursor;

/// Gives the next frame's buttons, or returns false after the last.
bool ls_run_next(ls_run_cursor *cursor, ls_buttons *buttons);

// start.c

bool ls_read_start(ls_field field, ls_start *start);
void ls_apply_start(const ls_start *start, const ls_stage *stage, const ls_world_def *def, ls_world *world);

#endif
