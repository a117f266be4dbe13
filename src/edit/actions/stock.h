// What the palette offers: every generator, every type that a stage can place, the start and the water.
#ifndef LS_STOCK_H
#define LS_STOCK_H

#include "edit/session/editor.h"

/// Of ls_stock, terrain first.
GArray *ls_all_stock(void);

/// An object of it at (0, 0), with its extras baked.
ls_item *ls_stock_sample(ls_stock stock, ls_assets *assets);

/// Free it with g_free().
char *ls_stock_label(ls_stock stock);
const char *ls_stock_doc(ls_stock stock);

/// How well it answers a search: 3 as its whole name, 2 by its name, 1 by its description or a choice such as
/// `shield`, or 0.
int ls_stock_match(ls_stock stock, const char *search);

/// The first of the best answers, if there is any.
bool ls_find_stock(const char *search, ls_stock *found);

#endif
