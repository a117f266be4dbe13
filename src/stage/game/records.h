// Best times. docs/game.md describes the file.
#ifndef LS_RECORDS_H
#define LS_RECORDS_H

#include "stage/document/document.h"

/// What a time is comparable within.
typedef struct ls_course {
    const char *stage;     ///< From ls_stage_fingerprint().
    const char *character; ///< From ls_character_fingerprint().
    const char *rules;
} ls_course;

typedef struct ls_records {
    char *path;
    const ls_warning_sink *warnings;
    GHashTable *times;
} ls_records;

/// Changes with any edit of the stage or its own enemies, but not with the file's name, spacing or encoding.
/// Free it with g_free().
char *ls_stage_fingerprint(const ls_document *document);

/// A bundled character's name. A theme's has a checksum of its figures after it. Free it with g_free().
char *ls_character_fingerprint(const ls_character *c);

/// Reads records.json in `folder`. `warnings` may be NULL. Release with ls_records_close().
ls_records ls_records_open(const char *folder, const ls_warning_sink *warnings);
void ls_records_close(ls_records *records);

/// Frames, or 0 for none.
int32_t ls_records_best(const ls_records *records, ls_course course);

/// Keeps a time if it is the best, of those that other games have saved too, and says whether it is.
bool ls_records_offer(ls_records *records, ls_course course, int32_t frames);

/// Where the best run of a course is kept, as a script. Free it with g_free().
char *ls_records_run_path(const ls_records *records, ls_course course);

#endif
