// The files that must go with a stage: all that it uses and that is not bundled.
#ifndef LS_USED_FILES_H
#define LS_USED_FILES_H

#include "stage/document/document.h"
#include "stage/pack/zip_file.h"

/// An installed theme is at hand in any folder, but not on another machine.
typedef enum ls_installed_files { LS_WITHOUT_INSTALLED, LS_WITH_INSTALLED } ls_installed_files;

/// Adds them as they would lie beside a stage whose own entry is `stage_entry`. It goes on past a file that
/// cannot be had, and is then false, with the first such in the report's error.
bool ls_add_used_files(ls_entries *entries, const ls_document *document, const char *stage_entry,
                       ls_installed_files installed, ls_report *report);

/// What a pack calls the stage that is in the file `path`, or in the zip `path`. Free it with g_free().
char *ls_stage_entry_name(const char *path);

#endif
