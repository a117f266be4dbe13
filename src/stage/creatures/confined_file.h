// Files that a stage names. A stage may come from a stranger, so it can reach only what is below its folder.
#ifndef LS_CONFINED_FILE_H
#define LS_CONFINED_FILE_H

#include "stage/io/report.h"

/// `name` with forward slashes, and with each step that is missing below `folder` changed to one that differs
/// only in letter case or in how its accents are encoded, as Windows and macOS allow. Free it with g_free().
char *ls_spell_as_on_disk(const char *folder, const char *name);

/// Why a name with forward slashes could lead out of any folder, or NULL.
const char *ls_objection_to_name(const char *name);

/// The real path of `name`, which is relative to `folder` and may use either slash. NULL after an error, if
/// it is missing or leads out of the folder. Free it with g_free().
char *ls_confine(const char *folder, const char *name, ls_report *report);

/// The bytes at `path`, if it is an ordinary file of at most `limit`. It never waits on a pipe.
GBytes *ls_read_plain_file(ls_report *report, const char *path, size_t limit);

#endif
