// JSON files that start by naming their format and its version.
#ifndef LS_VERSIONED_FILE_H
#define LS_VERSIONED_FILE_H

#include "stage/io/json_read.h"

typedef struct ls_file_format {
    const char *name;
    int version;
    const char *noun; ///< For messages, such as "stage file".
} ls_file_format;

/// Checks the "format" and "version" of an object.
bool ls_read_format(const ls_field *root, const ls_file_format *format);

/// The object in the report's file; NULL after an error. The caller owns it.
json_t *ls_load_versioned(ls_report *report, const ls_file_format *format);

#endif
