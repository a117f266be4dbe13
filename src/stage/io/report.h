// Errors and warnings about a file, each as "FILE: PLACE: CAUSE".
#ifndef LS_REPORT_H
#define LS_REPORT_H

#include <glib.h>

#include "loopsmith/stage_file.h"

/// A place in a JSON value, such as shapes[3].cut[0]. Places chain up the stack; NULL is the whole file.
typedef struct ls_place {
    const struct ls_place *parent;
    const char *key; ///< NULL for an element of an array.
    size_t index;
} ls_place;

typedef struct ls_report {
    const char *file;
    size_t line;                     ///< Follows the file's name, unless 0.
    const ls_warning_sink *warnings; ///< May be NULL.
    ls_error *error;
    size_t warning_count;
    /// Also gets each error and warning, in parts, so that it can go to the place. May be NULL.
    void (*listen)(void *listener, const ls_place *place, const char *cause);
    void *listener;
} ls_report;

#define LS_AT_KEY(parent, key) (&(ls_place){(parent), (key), 0})
#define LS_AT_INDEX(parent, index) (&(ls_place){(parent), NULL, (index)})

void ls_report_error(ls_report *report, const ls_place *place, const char *format, ...) G_GNUC_PRINTF(3, 4);
void ls_report_warning(ls_report *report, const ls_place *place, const char *format, ...) G_GNUC_PRINTF(3, 4);

/// Reports an error and is false, for `return LS_REFUSE(...)`.
#define LS_REFUSE(...) (ls_report_error(__VA_ARGS__), false)

/// Text from a file, in quotes, shortened and with nothing that a terminal would obey. Free it with g_free().
char *ls_quote(const char *text);

/// A path as messages give it: a file of a pack goes by the zip's name. Free it with g_free().
char *ls_shown_path(const char *path);

/// The index of `text` among `names` (which end with NULL), whatever its letter case; or -1.
int ls_find_name(const char *text, const char *const *names);

/// The one of `names` (which end with NULL) nearest to `text`, or NULL if none is near.
const char *ls_nearest_name(const char *text, const char *const *names);

/// Says that `text` is none of `names`, with the nearest and all the choices. Free it with g_free().
char *ls_describe_unknown_name(const char *text, const char *const *names);

/// Refuses a list of more than `limit` items.
bool ls_check_count(ls_report *report, const ls_place *place, size_t count, size_t limit);

#endif
