// A stage, into other programs' files.
#ifndef LS_EXPORT_H
#define LS_EXPORT_H

#include "convert/formats.h"

typedef enum ls_export_kind {
    LS_EXPORT_STAGE,
    LS_EXPORT_SVG,
    LS_EXPORT_TILED,
    LS_EXPORT_CLASSIC,
    LS_EXPORT_PAGE,
} ls_export_kind;

/// By ls_classic_game, and ending with NULL.
extern const char *const ls_classic_game_names[];

typedef struct ls_export_job {
    const char *output; ///< A folder for a classic game.
    ls_export_kind kind;
    bool tiles; ///< Whether shapes become tiles first, as they must for a classic game.
    ls_classic_game game;
} ls_export_job;

/// By the ending, in any letter case; a stage if it is no other.
ls_export_kind ls_export_kind_of(const char *path);

/// Replaces the output whole or not at all. The report is on the stage's file.
/// @return Lines that say what was written, to free with g_free(); NULL after an error.
char *ls_export_file(const ls_document *document, const ls_export_job *job, ls_report *report);

/// The same for the report's file, which may be a list of stages, as a web page.
char *ls_export_page(const char *output, ls_report *report);

/// Refuses text that would be past a limit when opened again.
bool ls_write_stage_text(ls_report *report, const char *text);

#endif
