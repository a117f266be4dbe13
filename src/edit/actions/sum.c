#include "edit/actions/form.h"

enum { DEEPEST = 32 };

static double read_terms(const char **at, int depth);

static bool take(const char **at, char wanted) {
    while (g_ascii_isspace(**at)) {
        ++*at;
    }
    const bool found = **at == wanted;
    *at += found && wanted != '\0';
    return found;
}

/// A mistake gives not a number, which spreads to the whole sum.
static double read_factor(const char **at, int depth) {
    if (depth > DEEPEST) {
        return NAN;
    }
    if (take(at, '-')) {
        return -read_factor(at, depth + 1);
    }
    if (take(at, '(')) {
        const double inner = read_terms(at, depth + 1);
        return take(at, ')') ? inner : NAN;
    }
    const char *start = *at;
    const double number = g_ascii_strtod(start, (char **)at);
    return *at == start ? NAN : number;
}

static double read_product(const char **at, int depth) {
    double value = read_factor(at, depth);
    for (;;) {
        if (take(at, '*')) {
            value *= read_factor(at, depth);
        } else if (take(at, '/')) {
            value /= read_factor(at, depth);
        } else {
            return value;
        }
    }
}

static double read_terms(const char **at, int depth) {
    double value = read_product(at, depth);
    for (;;) {
        if (take(at, '+')) {
            value += read_product(at, depth);
        } else if (take(at, '-')) {
            value -= read_product(at, depth);
        } else {
            return value;
        }
    }
}

bool ls_parse_sum(const char *text, double *value) {
    g_autofree char *pointed = g_strdelimit(g_strdup(text), ",", '.');
    const char *at = pointed;
    *value = read_terms(&at, 0);
    return take(&at, '\0') && isfinite(*value);
}
