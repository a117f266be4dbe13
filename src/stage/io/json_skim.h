// Walks JSON text without building it, which for a huge file would take seconds and gigabytes.
//
// A value is a pointer to its first character, and each function takes NULL for none. The text ends with a
// NUL and need not be valid. Keys are compared as they are spelled.
#ifndef LS_JSON_SKIM_H
#define LS_JSON_SKIM_H

#include <glib.h>

/// NULL if `object` is not one, or has no such key.
const char *ls_skim_member(const char *object, const char *key);

/// The first item of a list, and the one after an item; NULL if there is none.
const char *ls_skim_first(const char *list);
const char *ls_skim_next(const char *item);

size_t ls_skim_length(const char *list);

/// How many lists and objects start in the first `length` bytes, at any depth.
size_t ls_skim_containers(const char *text, size_t length);

/// Sets `out` to a string, with escaped white space as spaces. It is cut short at any other escape.
void ls_skim_string(const char *string, GString *out);

#endif
