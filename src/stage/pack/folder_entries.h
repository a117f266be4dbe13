// Entries to and from the files below a folder.
#ifndef LS_FOLDER_ENTRIES_H
#define LS_FOLDER_ENTRIES_H

#include "stage/pack/zip_file.h"

/// Adds the ordinary file at `path` as `name`.
bool ls_entries_add_file(ls_entries *entries, const char *name, const char *path, ls_error *error);

/// Every ordinary file below `folder`; NULL after an error.
ls_entries *ls_entries_of_folder(const char *folder, ls_error *error);

/// Changes when a file below `folder` is written, added or removed. Free it with g_free().
char *ls_folder_stamp(const char *folder);

/// The names under which `folder` has something else, with commas between; or NULL. Free it with g_free().
char *ls_entries_clashes(ls_entries *entries, const char *folder);

/// Writes each that is not there already, making folders as it goes. Each file is whole or as it was.
bool ls_entries_write(ls_entries *entries, const char *folder, ls_error *error);

/// The same into an empty folder that need not outlast a crash, which is much quicker.
bool ls_entries_unpack(ls_entries *entries, const char *folder, ls_error *error);

#endif
