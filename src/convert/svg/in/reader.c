#include "convert/svg/in/reader.h"

#include <string.h>

enum { WHOLE_EFFORT = 300000000, TIDYING_EFFORT = 5000000, NODE_COST = 100, PIECE_COST = 200 };

static void clear_piece(gpointer item) {
    ls_svg_piece *piece = item;
    g_clear_pointer(&piece->curve, g_array_unref);
    json_decref(piece->keys);
}

static void clear_item(gpointer item) {
    json_decref(((ls_svg_item *)item)->json);
}

static GArray *owning_array(guint item_size, GDestroyNotify clear) {
    GArray *items = g_array_new(FALSE, TRUE, item_size);
    g_array_set_clear_func(items, clear);
    return items;
}

GArray *ls_svg_pieces_new(void) {
    return owning_array(sizeof(ls_svg_piece), clear_piece);
}

static void index_element(ls_svg_reader *r, const xmlNode *element) {
    const char *id = ls_svg_get(element, "id");
    id = id != NULL ? id : ls_xml_attribute(element, (const char *)XML_XML_NAMESPACE, "id");
    if (id != NULL && *id != '\0' && !g_hash_table_contains(r->ids, id)) {
        g_hash_table_insert(r->ids, (char *)id, (xmlNode *)element);
    }
    if (ls_svg_is_among(element, " animate animateTransform animateMotion set ")) {
        ls_svg_note_at(r, LS_NOTE_ANIMATION, element);
    }
    const char *type = ls_svg_get(element, "type");
    if (ls_svg_is_among(element, " style ") &&
        (type == NULL || *type == '\0' || ls_svg_is(type, "text/css"))) {
        xmlChar *css = xmlNodeGetContent(element);
        ls_svg_sheet_add(r->sheet, css == NULL ? "" : (const char *)css);
        xmlFree(css);
        return;
    }
    for (xmlNode *child = xmlFirstElementChild((xmlNode *)element); child != NULL;
         child = xmlNextElementSibling(child)) {
        index_element(r, child);
    }
}

void ls_svg_reader_open(ls_svg_reader *r, const xmlNode *root) {
    r->ids = g_hash_table_new(g_str_hash, g_str_equal);
    r->effort = WHOLE_EFFORT;
    r->for_tidying = TIDYING_EFFORT;
    r->sheet = ls_svg_sheet_new(&r->effort);
    r->trail = g_ptr_array_new();
    r->pieces = ls_svg_pieces_new();
    r->shapes = owning_array(sizeof(ls_svg_item), clear_item);
    r->objects = owning_array(sizeof(ls_svg_item), clear_item);
    r->is_own = ls_svg_own(root, "stage") != NULL;
    index_element(r, root);
}

void ls_svg_reader_clear(ls_svg_reader *r) {
    g_hash_table_unref(r->ids);
    ls_svg_sheet_free(r->sheet);
    g_ptr_array_unref(r->trail);
    g_array_unref(r->pieces);
    g_array_unref(r->shapes);
    g_array_unref(r->objects);
    json_decref(r->tiles);
}

void ls_svg_refuse(ls_svg_reader *r, const xmlNode *element, const char *cause) {
    if (!r->failed) {
        ls_report_error(ls_report_at(r->report, element), NULL, "%s", cause);
    }
    r->failed = true;
}

bool ls_svg_goes_on(ls_svg_reader *r, const xmlNode *element) {
    if (r->effort <= 0) {
        ls_svg_refuse(r, element,
                      "the drawing is too detailed or tangled to import, once its clones, clips, dashes, "
                      "markers and style sheets are applied");
    }
    return !r->failed;
}

bool ls_svg_is_among(const xmlNode *node, const char *names) {
    if (node->type != XML_ELEMENT_NODE ||
        (node->ns != NULL && g_strcmp0((const char *)node->ns->href, LS_SVG_SPACE) != 0)) {
        return false;
    }
    const char *name = (const char *)node->name;
    for (const char *at = strstr(names, name); at != NULL; at = strstr(at + 1, name)) {
        if (at[-1] == ' ' && at[strlen(name)] == ' ') {
            return true;
        }
    }
    return false;
}

const xmlNode *ls_svg_linked(const ls_svg_reader *r, const xmlNode *element) {
    const char *link = ls_svg_get(element, "href");
    link = link != NULL ? link : ls_xml_attribute(element, LS_XLINK_SPACE, "href");
    if (link == NULL || *link != '#') {
        return NULL;
    }
    const xmlNode *found = g_hash_table_lookup(r->ids, link + 1);
    g_autofree char *unescaped = found != NULL ? NULL : g_uri_unescape_string(link + 1, NULL);
    return unescaped == NULL ? found : g_hash_table_lookup(r->ids, unescaped);
}

const xmlNode *ls_svg_referred(const ls_svg_reader *r, const char *url, const char *names) {
    g_autofree char *id = ls_svg_url(url, NULL);
    const xmlNode *found = id == NULL ? NULL : g_hash_table_lookup(r->ids, id);
    return found != NULL && ls_svg_is_among(found, names) && !g_ptr_array_find(r->trail, found, NULL) ? found
                                                                                                      : NULL;
}

ls_svg_measure ls_svg_measure_in(const ls_svg_scope *scope, ls_svg_axis axis) {
    const double wholes[] = {scope->viewport.x, scope->viewport.y, ls_norm(scope->viewport) / G_SQRT2};
    return (ls_svg_measure){wholes[axis], scope->style.font_size};
}

double ls_svg_length_of(const ls_svg_scope *scope, const xmlNode *element, const char *name, ls_svg_axis axis,
                        double otherwise) {
    return ls_svg_length(ls_svg_get(element, name), ls_svg_measure_in(scope, axis), otherwise);
}

ls_svg_piece *ls_svg_add_piece(ls_svg_reader *r, const ls_svg_scope *scope, const xmlNode *element,
                               ls_curve *curve) {
    r->effort -= PIECE_COST + (int64_t)curve->len * NODE_COST;
    const ls_svg_piece piece = {curve, json_incref(scope->keys), element, .loop = scope->loop};
    g_array_append_val(r->pieces, piece);
    return ls_svg_piece_at(r->pieces, r->pieces->len - 1);
}

GArray *ls_svg_take_pieces(ls_svg_reader *r, guint first) {
    GArray *taken = ls_svg_pieces_new();
    for (guint i = first; i < r->pieces->len; i++) {
        g_array_append_vals(taken, ls_svg_piece_at(r->pieces, i), 1);
        *ls_svg_piece_at(r->pieces, i) = (ls_svg_piece){0};
    }
    g_array_set_size(r->pieces, first);
    return taken;
}

void ls_svg_add_item(GArray *items, json_t *json) {
    g_array_append_vals(items, &(ls_svg_item){json, .order = -1}, 1);
}
