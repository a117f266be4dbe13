// Zips to and from memory. A zip may come from a stranger, so what is read is safe to write below a folder.
#ifndef LS_ZIP_FILE_H
#define LS_ZIP_FILE_H

#include "stage/io/report.h"

enum { LS_MOST_ZIP_ENTRIES = 10000, LS_MOST_UNPACKED_BYTES = 256 * 1024 * 1024 };

/// GBytes by name, in order of name. A name is a relative path in UTF-8, with forward slashes.
typedef GTree ls_entries;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_entries, g_tree_unref)

ls_entries *ls_entries_new(void);

/// Copies the name and takes the bytes.
void ls_entries_put(ls_entries *entries, const char *name, GBytes *bytes);

/// A relative path with either slash, and perhaps with `.` steps, as an entry's name. Free it with g_free().
char *ls_entry_name(const char *path);

/// The files of a zip, but for those that macOS and Windows leave about; NULL after an error.
ls_entries *ls_zip_read(ls_report *report, GBytes *zip);

/// The same entries always give the same bytes. NULL after an error, as when they could not be read back.
GBytes *ls_zip_write(ls_report *report, ls_entries *entries);

#endif
