// The stages that a file stands for: itself, or all those of a list.
#ifndef LS_LINEUP_H
#define LS_LINEUP_H

#include "play/game_def.h"
#include "stage/bake/bake.h"

/// Start from `{0}`, with a `watcher` if one is wanted.
typedef struct ls_lineup {
    GArray *stages; ///< Of game_stage.
    char *title;
    char *author;    ///< Of a stage by itself; may be NULL.
    char *list_name; ///< In ASCII; NULL for a stage by itself.
    const ls_bake_watcher *watcher;
} ls_lineup;

/// Loads and checks every stage of the report's file. Release with ls_lineup_clear(), after a failure too.
bool ls_lineup_load(ls_lineup *l, ls_report *report);

/// Bakes and checks one more stage, whose file the report names.
bool ls_lineup_add(ls_lineup *l, const ls_document *document, ls_report *report);

void ls_lineup_clear(ls_lineup *l);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_lineup, ls_lineup_clear)

#endif
