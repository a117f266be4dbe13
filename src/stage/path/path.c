#include "stage/path/path.h"

#include <math.h>
#include <string.h>

#include "engine/base/error.h"
#include "stage/io/report.h"

enum { MOST_ARGUMENTS = 7, MOST_EXACT_DIGITS = 15 };

static const char commands[] = "MLHVCSQTAZ";
static const int argument_counts[] = {2, 2, 1, 1, 6, 4, 4, 2, 7, 0};

typedef struct parser {
    const char *data, *at;
    const char *sound_end; ///< Of the last whole segment.
    ls_error *error;
    GArray *segments;
    guint most_segments;
    ls_vector point, subpath_start;
    ls_vector last_control;
    char last_command; ///< In upper case.
    bool failed;
} parser;

static bool refuse(const parser *p, const char *expected) {
    g_autofree char *found = *p->at == '\0' ? g_strdup("the end") : ls_quote(p->at);
    return LS_FAIL(p->error, "character %ld of the path: expected %s, not %s",
                   g_utf8_pointer_to_offset(p->data, p->at) + 1, expected, found);
}

static void skip_space(parser *p) {
    while (g_ascii_isspace(*p->at)) {
        p->at++;
    }
}

static void skip_separator(parser *p) {
    skip_space(p);
    if (*p->at == ',') {
        p->at++;
        skip_space(p);
    }
}

static const char *skip_digits(const char *at) {
    while (g_ascii_isdigit(*at)) {
        at++;
    }
    return at;
}

static const char *skip_sign(const char *at) {
    return at + (*at == '+' || *at == '-');
}

const char *ls_number_end(const char *at) {
    const char *digits = skip_sign(at);
    const char *end = skip_digits(digits);
    if (*end == '.') {
        end = skip_digits(end + 1);
    }
    if (!g_ascii_isdigit(digits[0]) && end - digits < 2) {
        return at;
    }
    if ((*end == 'e' || *end == 'E') && g_ascii_isdigit(*skip_sign(end + 1))) {
        end = skip_digits(skip_sign(end + 1));
    }
    return end;
}

/// Of a number with few digits and no exponent, as nearly all are. Its digits and the power of ten that they
/// are divided by are both exact, so the quotient is rounded just as strtod() would round it.
static bool read_plain_number(const char *at, const char *end, double *value) {
    if (end - at > MOST_EXACT_DIGITS) {
        return false;
    }
    int64_t digits = 0;
    int64_t divisor = 0;
    for (const char *c = skip_sign(at); c < end; c++) {
        if (*c == '.') {
            divisor = 1;
        } else if (g_ascii_isdigit(*c)) {
            digits = digits * 10 + (*c - '0');
            divisor *= 10;
        } else {
            return false;
        }
    }
    *value = copysign((double)digits / (double)MAX(divisor, 1), *at == '-' ? -1 : 1);
    return true;
}

static bool read_number(parser *p, double *value) {
    const char *end = ls_number_end(p->at);
    if (end == p->at) {
        return refuse(p, "a number");
    }
    if (!read_plain_number(p->at, end, value)) {
        g_autofree char *text = g_strndup(p->at, (gsize)(end - p->at));
        *value = g_ascii_strtod(text, NULL);
    }
    if (fabs(*value) > LS_MAX_COORDINATE) {
        return refuse(p, "a number no larger than 1e9");
    }
    p->at = end;
    return true;
}

static bool read_arguments(parser *p, char command, double *arguments) {
    const int count = argument_counts[strchr(commands, command) - commands];
    for (int i = 0; i < count; i++) {
        if (command != 'A' || (i != 3 && i != 4)) {
            if (!read_number(p, &arguments[i])) {
                return false;
            }
        } else if (*p->at == '0' || *p->at == '1') {
            arguments[i] = *p->at++ == '1'; // A flag needs no separator after it.
        } else {
            return refuse(p, "an arc's flag, 0 or 1");
        }
        skip_separator(p);
    }
    return true;
}

static ls_vector between(ls_vector from, ls_vector to, double share) {
    return (ls_vector){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/// The mirror image of the last control point, if the last command was one of `kin`.
static ls_vector smooth_control(const parser *p, const char *kin) {
    return strchr(kin, p->last_command) != NULL ? between(p->last_control, p->point, 2) : p->point;
}

static ls_segment cubic(parser *p, ls_vector first, ls_vector second, ls_vector end) {
    p->last_control = second;
    return (ls_segment){LS_CUBIC, end, {{first, second}}};
}

static ls_segment quadratic(parser *p, ls_vector control, ls_vector end) {
    p->last_control = control;
    return (ls_segment){
        LS_CUBIC, end, {{between(p->point, control, 2.0 / 3), between(end, control, 2.0 / 3)}}};
}

static ls_segment make_segment(parser *p, char command, ls_vector origin, const double *a) {
    const ls_vector points[] = {{origin.x + a[0], origin.y + a[1]},
                                {origin.x + a[2], origin.y + a[3]},
                                {origin.x + a[4], origin.y + a[5]}};
    switch (command) {
    case 'M':
        p->subpath_start = points[0];
        return (ls_segment){.kind = LS_MOVE, .end = points[0]};
    case 'L':
        return (ls_segment){.kind = LS_LINE, .end = points[0]};
    case 'H':
        return (ls_segment){.kind = LS_LINE, .end = {origin.x + a[0], p->point.y}};
    case 'V':
        return (ls_segment){.kind = LS_LINE, .end = {p->point.x, origin.y + a[0]}};
    case 'C':
        return cubic(p, points[0], points[1], points[2]);
    case 'S':
        return cubic(p, smooth_control(p, "CS"), points[0], points[1]);
    case 'Q':
        return quadratic(p, points[0], points[1]);
    case 'T':
        return quadratic(p, smooth_control(p, "QT"), points[0]);
    case 'A':
        return (ls_segment){.kind = LS_ARC,
                            .end = {origin.x + a[5], origin.y + a[6]},
                            .arc = {{fabs(a[0]), fabs(a[1])}, a[2], a[3] != 0, a[4] != 0}};
    default:
        return (ls_segment){.kind = LS_CLOSE, .end = p->subpath_start};
    }
}

/// A command letter and every set of arguments that follows it.
static bool read_command(parser *p) {
    char command = g_ascii_toupper(*p->at);
    if (p->segments->len == 0 ? command != 'M' : strchr(commands, command) == NULL) {
        return refuse(p, p->segments->len == 0 ? "M to start with" : "a command, one of M L H V C S Q T A Z");
    }
    const bool relative = g_ascii_islower(*p->at++);
    skip_space(p);
    if (p->last_command == 'Z' && command != 'M') {
        g_array_append_vals(p->segments, &(ls_segment){.kind = LS_MOVE, .end = p->point}, 1);
    }
    do {
        double arguments[MOST_ARGUMENTS] = {0};
        if (!read_arguments(p, command, arguments)) {
            return false;
        }
        const ls_segment segment =
            make_segment(p, command, relative ? p->point : (ls_vector){0, 0}, arguments);
        g_array_append_val(p->segments, segment);
        p->sound_end = p->at;
        p->point = segment.end;
        p->last_command = command;
        if (command == 'M') {
            command = 'L';
        }
    } while (command != 'Z' && ls_number_end(p->at) != p->at && p->segments->len < p->most_segments);
    return true;
}

/// Reads until an error, or until it has `most_segments`. The caller owns the result's segments.
static parser parse(const char *data, guint most_segments, ls_error *error) {
    parser p = {data,
                data,
                data,
                error,
                g_array_new(FALSE, FALSE, sizeof(ls_segment)),
                .most_segments = most_segments};
    skip_space(&p);
    while (*p.at != '\0' && p.segments->len < most_segments && !p.failed) {
        p.failed = !read_command(&p);
    }
    return p;
}

GArray *ls_parse_path(const char *data, ls_error *error) {
    parser p = parse(data, G_MAXUINT, error);
    if (p.failed) {
        g_clear_pointer(&p.segments, g_array_unref);
    }
    return p.segments;
}

GArray *ls_parse_path_start(const char *data, guint most_segments) {
    ls_error error;
    return parse(data, most_segments, &error).segments;
}

size_t ls_sound_path_length(const char *data) {
    ls_error error;
    const parser p = parse(data, G_MAXUINT, &error);
    g_array_unref(p.segments);
    return (size_t)(p.sound_end - data);
}
