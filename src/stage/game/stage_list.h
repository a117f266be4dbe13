// A list of stages that are played in a row as one game. docs/game.md describes the file.
#ifndef LS_STAGE_LIST_H
#define LS_STAGE_LIST_H

#include "stage/io/report.h"

enum { LS_MOST_LISTED_STAGES = 100 };

typedef struct ls_stage_list {
    char *name;       ///< NULL if left out.
    GPtrArray *paths; ///< One or more, each of a file in or below the list's folder, ready to open.
} ls_stage_list;

/// Whether a file's name ends in ".game.json".
bool ls_is_stage_list(const char *path);

/// Reads the report's file, but not the stages; NULL after an error.
ls_stage_list *ls_stage_list_load(ls_report *report);

void ls_stage_list_free(ls_stage_list *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_stage_list, ls_stage_list_free)

#endif
