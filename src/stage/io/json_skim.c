#include "stage/io/json_census.h"

#include <stdbool.h>
#include <string.h>

/// From the opening quote to the closing one, or to the last byte if there is none.
static const char *skip_text(const char *at) {
    for (at++; *at != '"' && *at != '\0'; at++) {
        at += at[0] == '\\' && at[1] != '\0';
    }
    return at - (*at == '\0');
}

size_t ls_count_list_items(const char *text, const char *key) {
    const size_t length = strlen(key);
    bool follows_key = false;
    bool in_list = false;
    size_t commas = 0;
    long depth = 0;
    for (const char *at = text; *at != '\0'; at++) {
        if (*at == '"') {
            follows_key = depth == 1 && strncmp(at + 1, key, length) == 0 && at[1 + length] == '"';
            at = skip_text(at);
        } else if (*at == '[' || *at == '{') {
            in_list = ++depth == 2 ? follows_key && *at == '[' : in_list;
        } else if ((*at == ']' || *at == '}') && --depth == 1 && in_list) {
            break;
        }
        commas += *at == ',' && depth == 2 && in_list;
    }
    return commas + (commas > 0);
}
