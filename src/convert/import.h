// Other programs' files, into a stage. docs/converting.md says what becomes of each thing in them.
#ifndef LS_IMPORT_H
#define LS_IMPORT_H

#include "stage/document/document.h"

typedef enum ls_source_kind {
    LS_SOURCE_UNKNOWN,
    LS_SOURCE_SVG,
    LS_SOURCE_TILED,
    LS_SOURCE_CLASSIC
} ls_source_kind;

/// By the ending, in any letter case.
ls_source_kind ls_source_kind_of(const char *path);

typedef enum ls_import_question {
    LS_ASKS_NOTHING,
    LS_ASKS_LEVEL,        ///< One of the choices.
    LS_ASKS_SOLID_LAYERS, ///< Any of them.
} ls_import_question;

/// Set the first group and leave the rest zero.
typedef struct ls_import_job {
    ls_report *report;               ///< Its file is the one to import.
    double scale;                    ///< Of an SVG; 0 for 1.
    const char *const *solid_layers; ///< Of a Tiled map. Ends with NULL, or is NULL.
    const char *level;               ///< Of a SonLVL project; may be NULL.
    bool only_lists;                 ///< Asks for a level even if there is only one.

    ls_import_question question; ///< What must be said before a failed import can succeed.
    GPtrArray *choices;          ///< Of text, which it owns; NULL with no question.
    bool start_is_rough;         ///< Whether it is only a mark, to be lifted out of the ground.
} ls_import_job;

void ls_import_job_clear(ls_import_job *job);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_import_job, ls_import_job_clear)

/// A document that is known to bake; NULL after an error.
ls_document *ls_import_file(ls_import_job *job);

/// The same from bytes, such as the clipboard's.
ls_document *ls_import_bytes(ls_import_job *job, ls_source_kind kind, GBytes *bytes);

#endif
