// Writes a PNG a row at a time, so that a picture of a whole stage is never in memory.
#ifndef LS_PNG_FILE_H
#define LS_PNG_FILE_H

#include "stage/io/report.h"

typedef struct ls_png_source {
    int32_t width, height;
    bool grey; ///< Rows are bytes if so, and otherwise opaque ls_colours.
    /// Asked for each row in turn; the row must last until the next call.
    const void *(*row)(void *context, int32_t y);
    void *context;
} ls_png_source;

/// Replaces the report's file with a complete picture, or leaves it as it was.
bool ls_write_png(ls_report *report, const ls_png_source *source);

#endif
