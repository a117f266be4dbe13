#include "engine/objects/text.h"

#include <string.h>

#include "engine/base/arithmetic.h"

bool ls_next_line(const char **text, int32_t columns, char line[LS_LONGEST_LINE + 1]) {
    const char *start = *text;
    if (start == NULL || *start == '\0') {
        return false;
    }
    size_t length = strcspn(start, "\n");
    const size_t most = (size_t)ls_clamp(columns, 1, LS_LONGEST_LINE);
    if (length > most) {
        for (length = most; length > 0 && start[length] != ' ';) {
            length--;
        }
        length = length == 0 ? most : length;
    }
    memcpy(line, start, length);
    line[length] = '\0';
    *text = start + length + (start[length] == ' ' || start[length] == '\n');
    return true;
}

ls_point ls_wrapped_size(const char *text, int32_t columns) {
    ls_point size = {0, 0};
    for (char line[LS_LONGEST_LINE + 1]; ls_next_line(&text, columns, line); size.y++) {
        size.x = ls_max(size.x, (int32_t)strlen(line));
    }
    return size;
}
