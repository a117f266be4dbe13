// Whole files in and out.
#ifndef LS_FILES_H
#define LS_FILES_H

#include "stage/io/report.h"

enum { LS_MAX_FILE_SIZE = 128 * 1024 * 1024 };

/// The bytes of the report's file, which may be a pipe; NULL after an error. The caller owns them.
GBytes *ls_read_file(ls_report *report);

/// Text as UTF-8 with no byte order mark, from UTF-8, UTF-16 or Windows-1252; NULL after an error.
/// Free it with g_free().
char *ls_decode_text(ls_report *report, const char *bytes, size_t size);

/// The two together.
char *ls_read_text_file(ls_report *report);

/// Replaces the report's file with a complete new one, or leaves it as it was. Its permissions, and any
/// symbolic link to it, are kept.
bool ls_write_file(ls_report *report, const void *bytes, size_t size);

/// Whether ls_write_file() is likely to succeed, so that work for it need not be lost. Changes nothing.
bool ls_check_writable(ls_report *report);

/// Appends what changes whenever the file or folder at `path` does, or comes or goes.
void ls_append_stamp(GString *out, const char *path);

/// The folder in LOOPSMITH_DATA; or the first to have the art of ../share/loopsmith from the program, the one
/// that the build was given, and `loopsmith` in the system's data folders.
const char *ls_data_folder(void);

#endif
