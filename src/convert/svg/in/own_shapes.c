// An exported stage's shapes, and the cuts that belong to them.
#include "convert/svg/in/reader.h"

typedef struct owners {
    GHashTable *by_parent; ///< The index (guint) of the latest shape in each group.
    GHashTable *by_order;  ///< That of the latest shape with each `order`.
} owners;

static bool is_cut(const xmlNode *element) {
    const char *label = ls_xml_attribute(element, LS_INKSCAPE_SPACE, "label");
    return ls_svg_own(element, "shape") == NULL &&
           (ls_svg_own(element, "cut") != NULL ||
            (ls_svg_is(label, "cut") && ls_svg_own(element->parent, "holds") != NULL));
}

bool ls_svg_is_own_path(const xmlNode *element) {
    return ls_svg_own(element, "shape") != NULL || is_cut(element);
}

static json_t *path_text(const ls_curve *curve, json_t *old) {
    if (ls_svg_is_same_path(curve, json_string_value(old))) {
        return json_incref(old);
    }
    g_autofree char *text = ls_curve_to_text(curve);
    return json_string(text);
}

/// A key that the shape leaves out stays out while it has the usual value.
static void set_key(json_t *shape, const char *key, const char *value) {
    const char *old = json_string_value(json_object_get(shape, key));
    for (size_t i = 0; i < LS_SHAPE_PROPERTY_COUNT && old == NULL; i++) {
        const ls_property *property = &ls_shape_properties[i];
        old = g_str_equal(key, property->key) ? property->choices[property->initial] : NULL;
    }
    if (g_strcmp0(old, value) != 0) {
        json_object_set_new(shape, key, json_string(value));
    }
}

static void apply_labels(json_t *shape, const ls_svg_piece *piece) {
    const char *key;
    json_t *value;
    json_object_foreach(piece->keys, key, value) {
        set_key(shape, key, json_string_value(value));
    }
    if (piece->keys != NULL && json_object_get(piece->keys, "solid") == NULL) {
        set_key(shape, "solid", "all");
    }
    const xmlNode *group = piece->element->parent;
    const char *label = ls_svg_new_label(piece->element);
    label = label == NULL && ls_svg_own(group, "holds") != NULL ? ls_svg_new_label(group) : label;
    g_auto(ls_meaning) meaning = ls_meaning_of(label);
    if (label != NULL && meaning.kind == LS_MEANS_NOTHING) {
        ls_svg_name_item(shape, label);
    }
}

static void add_shape(ls_svg_reader *r, const owners *o, const ls_svg_piece *piece, json_t *old_cuts) {
    g_autoptr(json_t) old = ls_svg_own_json(r, piece->element, "shape");
    if (old == NULL) {
        return;
    }
    json_t *shape = json_deep_copy(old);
    json_object_set_new(shape, "path", path_text(piece->curve, json_object_get(old, "path")));
    apply_labels(shape, piece);
    const ls_svg_item item = {shape, ls_svg_own_index(piece->element, "order"),
                              .changed = !json_equal(shape, old)};
    g_array_append_val(r->shapes, item);
    json_array_append(old_cuts,
                      json_is_array(json_object_get(old, "cut")) ? json_object_get(old, "cut") : json_null());
    if (json_array_size(json_object_get(old, "cut")) > 0) {
        json_object_del(shape, "cut");
    }
    const guint index = r->shapes->len - 1;
    if (ls_svg_own(piece->element->parent, "holds") != NULL) {
        g_hash_table_insert(o->by_parent, piece->element->parent, g_memdup2(&index, sizeof index));
    }
    const char *order = ls_svg_own(piece->element, "order");
    if (order != NULL) {
        g_hash_table_insert(o->by_order, (char *)order, g_memdup2(&index, sizeof index));
    }
}

/// False if the shape that it is cut from has not come yet.
static bool add_cut(ls_svg_reader *r, const owners *o, const ls_svg_piece *piece, const json_t *old_cuts) {
    const guint *index = g_hash_table_lookup(o->by_parent, piece->element->parent);
    const char *order = ls_svg_own(piece->element, "cut");
    index = index == NULL && order != NULL ? g_hash_table_lookup(o->by_order, order) : index;
    if (index == NULL) {
        return false;
    }
    json_t *shape = g_array_index(r->shapes, ls_svg_item, *index).json;
    if (json_object_get(shape, "cut") == NULL) {
        json_object_set_new(shape, "cut", json_array());
    }
    json_t *old =
        json_array_get(json_array_get(old_cuts, *index), (size_t)ls_svg_own_index(piece->element, "nth"));
    json_array_append_new(json_object_get(shape, "cut"), path_text(piece->curve, old));
    return true;
}

void ls_svg_take_own_shapes(ls_svg_reader *r) {
    g_autoptr(GHashTable) by_parent = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GHashTable) by_order = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    const owners o = {by_parent, by_order};
    g_autoptr(json_t) old_cuts = json_array();
    g_autoptr(GPtrArray) early = g_ptr_array_new();
    for (guint i = 0; i < r->pieces->len; i++) {
        ls_svg_piece *piece = ls_svg_piece_at(r->pieces, i);
        if (piece->is_own && !is_cut(piece->element)) {
            add_shape(r, &o, piece, old_cuts);
        } else if (piece->is_own && !add_cut(r, &o, piece, old_cuts)) {
            g_ptr_array_add(early, piece);
        }
    }
    for (guint i = 0; i < early->len; i++) {
        add_cut(r, &o, early->pdata[i], old_cuts);
    }
}
