// A list model that is only a length, for a view whose rows are filled in from their positions.
#ifndef EDITOR_ROW_COUNT_H
#define EDITOR_ROW_COUNT_H

#include <gio/gio.h>

GListModel *row_count_new(void);
void row_count_set(GListModel *model, guint count);

#endif
