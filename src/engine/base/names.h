#ifndef LS_BASE_NAMES_H
#define LS_BASE_NAMES_H

#include "loopsmith/base.h"

static inline int ls_small_letter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

/// Whatever the case of their ASCII letters, and whatever the locale.
static inline bool ls_same_name(const char *a, const char *b) {
    for (; *a != '\0' && ls_small_letter(*a) == ls_small_letter(*b); a++) {
        b++;
    }
    return *a == *b;
}

#endif
