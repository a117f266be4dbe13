// From a document to a stage: flatten the paths, subtract the cuts, and unite what overlaps (V2).
#ifndef LS_BAKE_H
#define LS_BAKE_H

#include "stage/document/document.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_stage, ls_stage_destroy)

/// NULL after an error. The stage does not borrow from the document.
ls_stage *ls_bake(const ls_document *document, ls_report *report);

/// Is shown what a stage was made from, which lasts only for the call.
typedef struct ls_bake_watcher {
    void (*see)(void *context, const ls_stage_def *def);
    void *context;
} ls_bake_watcher;

/// `watcher` may be NULL.
ls_stage *ls_bake_watched(const ls_document *document, const ls_bake_watcher *watcher, ls_report *report);

/// Of its shapes and tiles alone, so that no other file is read.
ls_stage *ls_bake_terrain(const ls_document *document, ls_report *report);

/// Its settings and these objects, with no terrain and none of its theme's characters.
ls_stage_def ls_bare_stage_def(const ls_document *document, const ls_object_def *objects);

/// Appends the tiles as a stage's definition lists them: ls_tile, and ls_tile_strip that borrow their cells.
void ls_gather_tiles(const ls_tiles *tiles, GArray *set, GArray *strips);

/// Warns of what would spoil a run: a start in solid ground, no goal, things out of reach.
void ls_check_stage(const ls_document *document, const ls_stage *stage, ls_report *report);

// outlines.c

/// The shapes as an array of ls_outline_def, which own their points; NULL after an error.
GArray *ls_bake_outlines(const ls_document *document, ls_report *report);

#endif
