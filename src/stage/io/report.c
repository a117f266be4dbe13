#include "stage/io/report.h"

#include <string.h>

#include "stage/io/temporary_folder.h"

enum { MOST_WARNINGS = 200, LONGEST_QUOTE = 48 };

static void append_harmless(GString *out, const char *text, size_t most_characters) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    const char *at = valid;
    for (size_t count = 0; *at != '\0' && count < most_characters; count++, at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (g_unichar_iscntrl(character)) {
            g_string_append_printf(out, "\\u%04x", character);
        } else {
            g_string_append_unichar(out, character);
        }
    }
    g_string_append(out, *at != '\0' ? "..." : "");
}

char *ls_quote(const char *text) {
    GString *out = g_string_new("\"");
    append_harmless(out, text, LONGEST_QUOTE);
    return g_string_free(g_string_append_c(out, '"'), FALSE);
}

char *ls_shown_path(const char *path) {
    GString *out = g_string_new(path);
    ls_hide_temporary_folders(out);
    return g_string_free(out, FALSE);
}

static void append_place(GString *out, const ls_place *place) {
    if (place->parent != NULL) {
        append_place(out, place->parent);
    }
    if (place->key == NULL) {
        g_string_append_printf(out, "[%zu]", place->index);
    } else {
        g_string_append(out, place->parent != NULL ? "." : "");
        append_harmless(out, place->key, LONGEST_QUOTE);
    }
}

G_GNUC_PRINTF(3, 0)
static char *compose(const ls_report *report, const ls_place *place, const char *format, va_list arguments) {
    GString *out = g_string_new(report->file);
    ls_hide_temporary_folders(out);
    if (report->line != 0) {
        g_string_append_printf(out, ": line %zu", report->line);
    }
    if (place != NULL) {
        append_place(g_string_append(out, ": "), place);
    }
    g_autoptr(GString) cause = g_string_new(NULL);
    g_string_vprintf(cause, format, arguments);
    ls_hide_temporary_folders(cause);
    const size_t cause_start = g_string_append(out, ": ")->len;
    append_harmless(out, cause->str, G_MAXSIZE);
    if (report->listen != NULL) {
        report->listen(report->listener, place, out->str + cause_start);
    }
    return g_string_free(out, FALSE);
}

void ls_report_error(ls_report *report, const ls_place *place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = compose(report, place, format, arguments);
    va_end(arguments);
    if (report->error != NULL) {
        // A very long path gives way to the cause.
        const size_t length = strlen(message);
        const size_t room = sizeof report->error->message;
        g_strlcpy(report->error->message,
                  length < room ? message : g_utf8_find_next_char(message + length - room, NULL), room);
    }
}

void ls_report_warning(ls_report *report, const ls_place *place, const char *format, ...) {
    if (++report->warning_count > MOST_WARNINGS + 1 || (report->warnings == NULL && report->listen == NULL)) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *file = ls_shown_path(report->file);
    g_autofree char *message = report->warning_count <= MOST_WARNINGS
                                   ? compose(report, place, format, arguments)
                                   : g_strdup_printf("%s: there are more warnings than these", file);
    va_end(arguments);
    if (report->warnings != NULL) {
        report->warnings->warn(report->warnings->context, message);
    }
}

int ls_find_name(const char *text, const char *const *names) {
    for (int i = 0; names[i] != NULL; i++) {
        if (g_ascii_strcasecmp(text, names[i]) == 0) {
            return i;
        }
    }
    return -1;
}

/// Edits from one word to the other, where swapping two neighbours is one edit and case is none.
static size_t edit_distance(const char *a, const char *b) {
    const size_t rows = strnlen(a, LONGEST_QUOTE);
    const size_t columns = strnlen(b, LONGEST_QUOTE);
    size_t cost[LONGEST_QUOTE + 1][LONGEST_QUOTE + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const size_t change =
                cost[i - 1][j - 1] + (g_ascii_tolower(a[i - 1]) != g_ascii_tolower(b[j - 1]));
            const size_t gap = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            const size_t swap = swapped ? cost[i - 2][j - 2] + 1 : gap;
            cost[i][j] = MIN(change, MIN(gap, swap));
        }
    }
    return cost[rows][columns];
}

const char *ls_nearest_name(const char *text, const char *const *names) {
    const char *nearest = NULL;
    size_t least = G_MAXSIZE;
    for (; *names != NULL; names++) {
        const size_t edits = edit_distance(text, *names);
        const size_t longer = MAX(strnlen(text, LONGEST_QUOTE), strlen(*names));
        // Of names equally near, one that was cut short wins, and then one as long as the text.
        const size_t distance =
            4 * edits + (g_str_has_prefix(*names, text) ? 0 : 2) + (strlen(*names) < longer);
        if (distance < least && edits * 2 <= longer) {
            least = distance;
            nearest = *names;
        }
    }
    return nearest;
}

char *ls_describe_unknown_name(const char *text, const char *const *names) {
    g_autofree char *quoted = ls_quote(text);
    GString *out = g_string_new(NULL);
    const char *nearest = ls_nearest_name(text, names);
    g_string_printf(out, "%s is unknown", quoted);
    if (nearest != NULL) {
        g_string_append_printf(out, "; did you mean \"%s\"?", nearest);
    } else {
        g_string_append_c(out, '.');
    }
    for (size_t i = 0; names[i] != NULL; i++) {
        g_string_append_printf(out, "%s%s", i == 0 ? " The choices are " : ", ", names[i]);
    }
    return g_string_free(out, FALSE);
}

bool ls_check_count(ls_report *report, const ls_place *place, size_t count, size_t limit) {
    return count <= limit || LS_REFUSE(report, place, "there are %zu; the limit is %zu", count, limit);
}
