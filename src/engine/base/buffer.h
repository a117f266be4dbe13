// Bytes or text that grow at their end. Running out of memory is remembered, so that it is checked once.
#ifndef LS_BUFFER_H
#define LS_BUFFER_H

#include "loopsmith/base.h"

/// Start from `{0}`, and release `bytes` with free().
typedef struct ls_buffer {
    char *bytes; ///< Followed by a NUL, once anything has been added.
    size_t size, room;
    bool failed;
} ls_buffer;

void ls_buffer_add(ls_buffer *buffer, const void *bytes, size_t size);
void ls_buffer_add_text(ls_buffer *buffer, const char *text);
void ls_buffer_add_number(ls_buffer *buffer, int64_t number);

/// Keeps its memory.
void ls_buffer_empty(ls_buffer *buffer);

#endif
