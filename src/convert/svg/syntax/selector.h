// CSS selectors: types, classes, ids, attributes, the four combinators, and a few pseudo-classes.
#ifndef LS_SVG_SELECTOR_H
#define LS_SVG_SELECTOR_H

#include "convert/common/xml.h"

typedef struct ls_svg_selector {
    GArray *tests;
    guint specificity;
    const char *key; ///< `#id`, `.class` or a type that whatever it selects must have; or `*`.
} ls_svg_selector;

/// Its texts go in `strings`. False, with nothing to free, if it is not understood.
bool ls_svg_read_selector(const char *text, GStringChunk *strings, ls_svg_selector *selector);

/// Takes its work off `effort`, and gives up when none is left.
bool ls_svg_selects(const ls_svg_selector *selector, const xmlNode *element, int64_t *effort);

#endif
