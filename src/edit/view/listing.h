// The rows of the outline list: terrain from the top down, then objects. A group, a run of objects of one
// type, and a shape with cuts can be opened.
#ifndef LS_LISTING_H
#define LS_LISTING_H

#include "edit/session/editor.h"

typedef enum ls_row_kind { LS_ROW_ITEM, LS_ROW_GROUP, LS_ROW_RUN } ls_row_kind;

typedef struct ls_row {
    ls_row_kind kind;
    int depth;
    ls_set *ids;
    guint64 key; ///< Names it among the open rows; 0 if it cannot be opened.
} ls_row;

/// Of ls_row. `open` holds the keys of the rows that are open.
GArray *ls_listing(const ls_model *model, const ls_set *open);

/// Free it with g_free().
char *ls_row_label(const ls_model *model, const ls_row *row);

#endif
