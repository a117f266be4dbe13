#include "stage/io/json_skim.h"

#include <stdbool.h>
#include <string.h>

static const char *skip_space(const char *at) {
    while (g_ascii_isspace(*at)) {
        at++;
    }
    return at;
}

/// From the opening quote to past the closing one.
static const char *skip_string(const char *at) {
    for (at++; *(at += strcspn(at, "\"\\")) == '\\';) {
        at += at[1] == '\0' ? 1 : 2;
    }
    return at + (*at != '\0');
}

/// To the comma or the bracket that follows a value.
static const char *skip_value(const char *at) {
    for (size_t depth = 0; *at != '\0';) {
        const bool closes = *at == ']' || *at == '}';
        if (depth == 0 && (closes || *at == ',')) {
            break;
        }
        depth += *at == '[' || *at == '{';
        depth -= closes;
        at = *at == '"' ? skip_string(at) : at + 1;
    }
    return at;
}

static const char *first_within(const char *container, char opener) {
    if (container == NULL || *skip_space(container) != opener) {
        return NULL;
    }
    const char *first = skip_space(skip_space(container) + 1);
    return *first == ']' || *first == '}' || *first == '\0' ? NULL : first;
}

const char *ls_skim_first(const char *list) {
    return first_within(list, '[');
}

const char *ls_skim_next(const char *item) {
    const char *end = item == NULL ? "" : skip_value(item);
    return *end == ',' ? skip_space(end + 1) : NULL;
}

const char *ls_skim_member(const char *object, const char *key) {
    const size_t length = strlen(key);
    for (const char *at = first_within(object, '{'); at != NULL; at = ls_skim_next(at)) {
        if (*at == '"' && strncmp(at + 1, key, length) == 0 && at[1 + length] == '"') {
            const char *colon = skip_space(at + length + 2);
            return *colon == ':' ? skip_space(colon + 1) : NULL;
        }
    }
    return NULL;
}

size_t ls_skim_length(const char *list) {
    size_t length = 0;
    for (const char *item = ls_skim_first(list); item != NULL; item = ls_skim_next(item)) {
        length++;
    }
    return length;
}

size_t ls_skim_containers(const char *text, size_t length) {
    size_t count = 0;
    for (const char *at = text; at < text + length; at = *at == '"' ? skip_string(at) : at + 1) {
        count += *at == '[' || *at == '{';
    }
    return count;
}

void ls_skim_string(const char *string, GString *out) {
    g_string_truncate(out, 0);
    for (const char *at = string != NULL && *string == '"' ? string + 1 : "";; at += 2) {
        const size_t plain = strcspn(at, "\"\\");
        g_string_append_len(out, at, (gssize)plain);
        at += plain;
        if (at[0] != '\\' || at[1] == '\0' || strchr("nrt", at[1]) == NULL) {
            break;
        }
        g_string_append_c(out, ' ');
    }
}
