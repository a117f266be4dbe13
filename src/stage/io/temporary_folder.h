// A private folder for as long as it is needed. Its owner holds a lock on it, so one that was left by a crash
// can be told from one in use, and is removed when the next is made.
#ifndef LS_TEMPORARY_FOLDER_H
#define LS_TEMPORARY_FOLDER_H

#include "stage/io/report.h"

typedef struct ls_temporary_folder {
    char *path; ///< NULL if there is none.
    int lock;
} ls_temporary_folder;

/// @param name  What messages call it: see ls_hide_temporary_folders().
bool ls_temporary_folder_make(ls_temporary_folder *folder, const char *name, ls_report *report);

/// With all that is in it. Accepts `{0}`.
void ls_temporary_folder_remove(ls_temporary_folder *folder);

/// Shortens each path into a temporary folder, so that it starts with that folder's name.
void ls_hide_temporary_folders(GString *text);

#endif
