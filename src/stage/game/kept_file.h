// A file that the game keeps for the player from one sitting to the next. Trouble with one is never more than
// a warning, and one that cannot be understood is never written over.
#ifndef LS_KEPT_FILE_H
#define LS_KEPT_FILE_H

#include "stage/io/versioned_file.h"

typedef struct ls_kept_file {
    const char *path;
    const ls_file_format *format;
    const ls_warning_sink *warnings; ///< May be NULL.
    /// Checks the contents, and takes what it wants of them into `context`.
    bool (*read)(const ls_field *root, void *context);
    void *context;
} ls_kept_file;

/// A file that is not there is read as an empty one. Returns false after a warning.
bool ls_kept_file_read(const ls_kept_file *file);

/// Reads the file afresh, lets `change` alter it, and replaces it, while other games wait their turn.
/// Returns false after a warning.
bool ls_kept_file_change(const ls_kept_file *file, void (*change)(json_t *root, void *context));

#endif
