// The way in to each format's folder.
//
// An importer gives a stage file's JSON, which the caller owns, or NULL after an error. If it leaves out
// `start`, one is found. An exporter gives a file's text, to free with g_free(), or NULL after an error.
#ifndef LS_FORMATS_H
#define LS_FORMATS_H

#include "convert/import.h"

json_t *ls_svg_in(ls_import_job *job, GBytes *bytes);
json_t *ls_tiled_in(ls_import_job *job, GBytes *bytes);
json_t *ls_classic_in(ls_import_job *job, GBytes *bytes);

char *ls_svg_out(const ls_document *document, ls_report *report);
char *ls_tiled_out(const ls_document *document, ls_report *report);

typedef enum ls_classic_game { LS_GAME_S1, LS_GAME_S2, LS_GAME_S3K } ls_classic_game;

/// Writes a SonLVL project of one level into `folder`, whole or not at all, from a document that has only
/// tiles. Appends to `summary` what had to be merged, and the worst error.
bool ls_classic_out(const ls_document *tiled, ls_classic_game game, const char *folder, GString *summary,
                    ls_report *report);

#endif
