// Each element is counted once, however often it is cloned, so a blow-up is found without being expanded.
#include "convert/svg/in/reader.h"

enum { MOST_CLONED = 250000, DEEPEST = 2 * LS_DEEPEST_XML, BEING_COUNTED = -1 };

typedef struct counter {
    ls_svg_reader *r;
    GHashTable *sizes; ///< Of gint64, for each element that a `use` leads to.
    gint64 cloned;
} counter;

static gint64 size_of(counter *c, const xmlNode *element, int depth);

static gint64 size_of_clone(counter *c, const xmlNode *use, int depth) {
    const xmlNode *original = ls_svg_linked(c->r, use);
    if (original == NULL) {
        return 0;
    }
    gint64 *size = g_hash_table_lookup(c->sizes, original);
    if (size == NULL) {
        size = g_memdup2(&(gint64){BEING_COUNTED}, sizeof(gint64));
        g_hash_table_insert(c->sizes, (xmlNode *)original, size);
        *size = size_of(c, original, depth + 1);
    } else if (*size == BEING_COUNTED) {
        ls_svg_refuse(c->r, use, "this <use> refers to itself, or to something that contains it");
    }
    return *size;
}

static gint64 size_of(counter *c, const xmlNode *element, int depth) {
    if (depth > DEEPEST || --c->r->effort <= 0) {
        ls_svg_refuse(c->r, element, "its <use> elements are nested too deeply");
        return 0;
    }
    gint64 cloned = ls_svg_is_among(element, " use ") ? size_of_clone(c, element, depth) : 0;
    gint64 size = 1 + cloned;
    for (xmlNode *child = xmlFirstElementChild((xmlNode *)element); child != NULL && !c->r->failed;
         child = xmlNextElementSibling(child)) {
        size += ls_svg_is_among(child, " defs symbol ") ? 0 : size_of(c, child, depth + 1);
    }
    c->cloned += cloned;
    if (c->cloned > MOST_CLONED) {
        ls_svg_refuse(c->r, element,
                      "its <use> elements expand to too many; the limit is 250,000 cloned elements");
    }
    return size;
}

bool ls_svg_check_clones(ls_svg_reader *r, const xmlNode *root) {
    g_autoptr(GHashTable) sizes = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    size_of(&(counter){r, sizes, 0}, root, 0);
    return !r->failed;
}
