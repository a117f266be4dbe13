// Loads a stage file. This is not part of the engine: it is in the library `loopsmith_stage`, which needs
// Jansson, GEOS, GLib, libzip and zlib.
#ifndef LOOPSMITH_STAGE_FILE_H
#define LOOPSMITH_STAGE_FILE_H

#include "loopsmith/stage.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Where warnings go. Each names the file, the place and the cause, and is valid only during the call.
typedef struct ls_warning_sink {
    void (*warn)(void *context, const char *message);
    void *context;
} ls_warning_sink;

/// Reads and bakes a `*.stage.json`; release it with ls_stage_destroy().
/// @param warnings  May be NULL.
/// @return          NULL on failure, with the file, the place and the cause in `error`.
ls_stage *ls_stage_load(const char *path, const ls_warning_sink *warnings, ls_error *error);

/// The same from `size` bytes in memory. Messages call them `name`.
ls_stage *ls_stage_parse(const char *text, size_t size, const char *name, const ls_warning_sink *warnings,
                         ls_error *error);

#ifdef __cplusplus
}
#endif

#endif
