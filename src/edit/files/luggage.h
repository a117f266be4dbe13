// The files that go with a stage when it is saved somewhere else.
#ifndef LS_LUGGAGE_H
#define LS_LUGGAGE_H

#include "edit/session/editor.h"
#include "stage/pack/pack.h"

/// The files that saving at `path` would overwrite with different ones, with commas between; or NULL.
/// Free it with g_free().
char *ls_luggage_clashes(const ls_editor *e, const char *path);

/// Copies the files that the stage uses to beside `path`, but for any that are missing already.
bool ls_luggage_copy(const ls_editor *e, const char *path, ls_error *error);

/// A zip of the stage as `entry`, its files, and all else that is in `pack`, which may be NULL. A missing
/// file does not stop it, since that would lose work. NULL after an error.
GBytes *ls_luggage_zip(const ls_editor *e, const ls_pack *pack, const char *entry, ls_report *report);

/// Does as `loopsmith pack` with the stage as it now is. False after an error, as for a missing file.
bool ls_export_pack(ls_editor *e, const char *path, ls_error *error);

#endif
