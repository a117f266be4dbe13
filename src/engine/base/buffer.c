#include "engine/base/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void ls_buffer_add(ls_buffer *buffer, const void *bytes, size_t size) {
    buffer->failed |= size >= SIZE_MAX / 2 - buffer->size;
    if (!buffer->failed && buffer->size + size >= buffer->room) {
        const size_t room = (buffer->size + size + 1) * 2;
        char *grown = realloc(buffer->bytes, room);
        buffer->failed = grown == NULL;
        buffer->bytes = grown != NULL ? grown : buffer->bytes;
        buffer->room = grown != NULL ? room : buffer->room;
    }
    if (!buffer->failed) {
        memcpy(buffer->bytes + buffer->size, size == 0 ? "" : bytes, size);
        buffer->size += size;
        buffer->bytes[buffer->size] = '\0';
    }
}

void ls_buffer_add_text(ls_buffer *buffer, const char *text) {
    ls_buffer_add(buffer, text, strlen(text));
}

void ls_buffer_add_number(ls_buffer *buffer, int64_t number) {
    char digits[24];
    snprintf(digits, sizeof digits, "%lld", (long long)number);
    ls_buffer_add_text(buffer, digits);
}

void ls_buffer_empty(ls_buffer *buffer) {
    buffer->size = 0;
    buffer->failed = false;
    ls_buffer_add_text(buffer, "");
}
