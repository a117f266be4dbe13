#include "convert/svg/syntax/style.h"

#include <string.h>

#include "convert/svg/syntax/selector.h"
#include "convert/svg/syntax/values.h"

// A declaration's rank is its rule's place in the sheet, and above that the specificity, and above that
// these.
#define FROM_SHEET (G_GUINT64_CONSTANT(1) << 60U)
#define FROM_STYLE (G_GUINT64_CONSTANT(1) << 61U)
#define IMPORTANT (G_GUINT64_CONSTANT(1) << 62U)

enum { USUAL_FONT_SIZE = 12 }; // As in librsvg.

typedef struct rule {
    ls_svg_selector selector;
    GArray *block;
    guint64 rank;
} rule;

struct ls_svg_sheet {
    GHashTable *rules; ///< Arrays of rule, by their selectors' keys.
    GStringChunk *strings;
    guint count;
    int64_t *effort;
};

typedef struct cascade {
    ls_svg_style style;
    guint64 ranks[LS_CSS_COUNT];
} cascade;

ls_svg_sheet *ls_svg_sheet_new(int64_t *effort) {
    ls_svg_sheet *sheet = g_new0(ls_svg_sheet, 1);
    sheet->rules = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_array_unref);
    sheet->strings = g_string_chunk_new(4096);
    sheet->effort = effort;
    return sheet;
}

void ls_svg_sheet_free(ls_svg_sheet *sheet) {
    g_hash_table_unref(sheet->rules);
    g_string_chunk_free(sheet->strings);
    g_free(sheet);
}

static GArray *new_block(void) {
    return g_array_new(FALSE, FALSE, sizeof(ls_svg_declaration));
}

static void clear_rule(gpointer item) {
    g_array_unref(((rule *)item)->selector.tests);
    g_array_unref(((rule *)item)->block);
}

static void add_rules(ls_svg_sheet *sheet, char *selectors, const char *declarations) {
    g_autoptr(GArray) block = new_block();
    ls_svg_declare_all(block, sheet->strings, declarations);
    for (char *next = selectors; *next != '\0' && block->len > 0 && *sheet->effort > 0;) {
        const char *text = next;
        char *end = ls_svg_css_find(next, ",");
        next = end + (*end != '\0');
        *end = '\0';
        *sheet->effort -= 100;
        rule made;
        if (!ls_svg_read_selector(text, sheet->strings, &made.selector)) {
            continue;
        }
        made.block = g_array_ref(block);
        made.rank = FROM_SHEET | (guint64)made.selector.specificity << 32U | sheet->count++;
        GArray *kin = g_hash_table_lookup(sheet->rules, made.selector.key);
        if (kin == NULL) {
            kin = g_array_new(FALSE, FALSE, sizeof(rule));
            g_array_set_clear_func(kin, clear_rule);
            g_hash_table_insert(sheet->rules, (char *)made.selector.key, kin);
        }
        g_array_append_val(kin, made);
    }
}

void ls_svg_sheet_add(ls_svg_sheet *sheet, const char *css) {
    g_autofree char *plain = ls_svg_plain_css(css);
    for (char *at = plain; *at != '\0';) {
        at += strspn(at, " \t\r\n\f");
        char *open = ls_svg_css_find(at, *at == '@' ? "{;" : "{");
        char *close = *open == '{' ? ls_svg_css_find(open + 1, "}") : open;
        char *next = close + (*close != '\0');
        if (*at != '@' && *open == '{') {
            *open = *close = '\0';
            add_rules(sheet, at, open + 1);
        }
        at = next;
    }
}

static void apply_block(cascade *c, const GArray *block, guint64 rank) {
    for (guint i = 0; i < block->len; i++) {
        const ls_svg_declaration *d = &g_array_index(block, ls_svg_declaration, i);
        const guint64 own_rank = rank | (d->important && rank != 0 ? IMPORTANT : 0);
        if (own_rank >= c->ranks[d->property]) {
            c->ranks[d->property] = own_rank;
            c->style.values[d->property] = d->value;
        }
    }
}

static void apply_rules(cascade *c, const ls_svg_sheet *sheet, const xmlNode *element, const char *sign,
                        const char *name) {
    g_autofree char *key = name == NULL ? NULL : g_strconcat(sign, name, NULL);
    const GArray *kin = key == NULL ? NULL : g_hash_table_lookup(sheet->rules, key);
    for (guint i = 0; kin != NULL && i<kin->len && * sheet->effort> 0; i++) {
        const rule *each = &g_array_index(kin, rule, i);
        if (ls_svg_selects(&each->selector, element, sheet->effort)) {
            *sheet->effort -= each->block->len;
            apply_block(c, each->block, each->rank);
        }
    }
}

static void apply_sheet(cascade *c, const ls_svg_sheet *sheet, const xmlNode *element) {
    apply_rules(c, sheet, element, "", "*");
    apply_rules(c, sheet, element, "", (const char *)element->name);
    apply_rules(c, sheet, element, "#", ls_xml_attribute(element, NULL, "id"));
    const char *list = ls_xml_attribute(element, NULL, "class");
    g_auto(GStrv) classes = g_strsplit_set(list == NULL ? "" : list, " \t\r\n", -1);
    for (char **name = classes; *name != NULL; name++) {
        apply_rules(c, sheet, element, ".", *name);
    }
}

ls_svg_style ls_svg_initial_style(void) {
    return (ls_svg_style){.font_size = USUAL_FONT_SIZE};
}

ls_svg_style ls_svg_style_of(ls_svg_sheet *sheet, const xmlNode *element, const ls_svg_style *parent) {
    cascade c = {0};
    g_autoptr(GArray) block = new_block();
    for (const xmlAttr *each = element->properties; each != NULL; each = each->next) {
        const char *value = each->children == NULL ? NULL : (const char *)each->children->content;
        *sheet->effort -= 5 + (value == NULL ? 0 : (int64_t)strlen(value) / 4);
        if (each->ns == NULL && value != NULL) {
            ls_svg_declare(block, sheet->strings, (const char *)each->name, value);
        }
    }
    apply_block(&c, block, 0);
    if (sheet->count > 0) {
        apply_sheet(&c, sheet, element);
    }
    const char *own = ls_xml_attribute(element, NULL, "style");
    ls_svg_declare_all(g_array_set_size(block, 0), sheet->strings, own == NULL ? "" : own);
    apply_block(&c, block, FROM_STYLE);
    for (int i = 0; i < LS_CSS_COUNT; i++) {
        const char **value = &c.style.values[i];
        if (*value == NULL
                ? i < LS_CSS_FONT_SIZE
                : ls_svg_is(*value, "inherit") || (i == LS_CSS_COLOR && ls_svg_is(*value, "currentColor"))) {
            *value = parent->values[i];
        }
        *sheet->effort -= *value == NULL ? 0 : (int64_t)strlen(*value) / 16;
    }
    const double size = parent->font_size;
    c.style.font_size = ls_svg_length(c.style.values[LS_CSS_FONT_SIZE], (ls_svg_measure){size, size}, size);
    return c.style;
}

ls_svg_style ls_svg_style_in_place(ls_svg_sheet *sheet, const xmlNode *element) {
    const ls_svg_style parent = element->parent->type == XML_ELEMENT_NODE
                                    ? ls_svg_style_in_place(sheet, element->parent)
                                    : ls_svg_initial_style();
    return ls_svg_style_of(sheet, element, &parent);
}
