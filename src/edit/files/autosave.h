// A copy of unsaved work, for after a crash.
//
// Each editor has two files in the state folder's `recovery`: NAME.stage.json, and NAME.origin, which says
// what it is a copy of. The editor holds a lock on the second, so one that nothing holds was left by a crash.
// For a pack there is also NAME.zip, of its other files, which is written again only when they change.
#ifndef LS_AUTOSAVE_H
#define LS_AUTOSAVE_H

#include "edit/files/store.h"

/// Microseconds from a change to the start of its copy.
#define LS_AUTOSAVE_DELAY ((gint64)2 * G_USEC_PER_SEC)

typedef struct ls_autosave ls_autosave;

ls_autosave *ls_autosave_new(const char *state_folder);

/// Leaves the files, as a crash would. Accepts NULL.
void ls_autosave_free(ls_autosave *autosave);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_autosave, ls_autosave_free)

/// Call it a few times a second. The copy is written on a thread, and removed when nothing is unsaved.
/// @return why the last copy failed, or NULL. It is valid until the next call.
const char *ls_autosave_tick(ls_autosave *autosave, const ls_store *store, const ls_editor *e, gint64 now);

void ls_autosave_discard(ls_autosave *autosave);

/// Takes hold of the newest copy left by a crash, or of the newest of `path` if there is one; else NULL.
ls_autosave *ls_autosave_claim(const char *state_folder, const char *path);

/// Of a claimed copy: the file that it is a copy of, which may be NULL, and its time in seconds since 1970.
const char *ls_autosave_origin(const ls_autosave *autosave);
gint64 ls_autosave_time(const ls_autosave *autosave);

/// Opens a claimed copy as unsaved changes to its file. NULL on failure.
ls_editor *ls_autosave_recover(ls_autosave *autosave, ls_store *store, ls_error *error);

#endif
