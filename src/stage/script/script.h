// Scripts: runs as lists of buttons, one JSON object to a line. docs/formats.md describes the file.
#ifndef LS_SCRIPT_H
#define LS_SCRIPT_H

#include "engine/script/run.h"
#include "stage/io/json_read.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_world, ls_world_destroy)

/// An array for ls_run pointers, which frees them.
GPtrArray *ls_script_new(void);

/// Adds a run with no frames, owned by the script.
ls_run *ls_script_add_run(GPtrArray *script, const char *name);

/// Its runs; none if `script` is NULL.
static inline ls_runs ls_runs_of(const GPtrArray *script) {
    return script == NULL ? (ls_runs){0} : (ls_runs){(ls_run *const *)script->pdata, script->len};
}

/// Reads UTF-8 text, or the report's file, into a script of one run or more; NULL after an error.
GPtrArray *ls_script_parse(ls_report *report, const char *text);
GPtrArray *ls_script_load(ls_report *report);

/// The same for runs that may name the stage's own characters, which they borrow.
GPtrArray *ls_script_parse_for(ls_report *report, const char *text, const ls_stage *stage);
GPtrArray *ls_script_load_for(ls_report *report, const ls_stage *stage);

/// The text of runs that set no `start` or `water`, as recorded ones do not. Free it with g_free().
char *ls_runs_to_text(ls_runs runs);

static inline char *ls_script_to_text(const GPtrArray *script) {
    return ls_runs_to_text(ls_runs_of(script));
}

// start.c

bool ls_read_start(ls_field field, ls_start *start);

#endif
