// A copy made in another editor has the `id` and the wires of its original. As in our own editor, it gets an
// id of its own, and wires among copies go to the copies.
#include "convert/svg/in/reader.h"
#include "stage/document/wires.h"

static ls_svg_item *item_at(const GArray *items, guint index) {
    return &g_array_index(items, ls_svg_item, index);
}

static gint64 rank_of(const ls_svg_item *item) {
    return (item->order < 0 ? G_MAXINT64 / 4 : item->order) * 2 + item->changed;
}

static int compare_ranks(gconstpointer a, gconstpointer b) {
    return (rank_of(a) > rank_of(b)) - (rank_of(a) < rank_of(b));
}

static int compare_copies(gconstpointer a, gconstpointer b) {
    const ls_svg_item *first = a;
    const ls_svg_item *second = b;
    return (first->copy > second->copy) - (first->copy < second->copy);
}

/// Of those with one `order`, the original is the first that has not been changed.
static void number_copies(GArray *items) {
    g_array_sort(items, compare_ranks);
    for (guint i = 1; i < items->len; i++) {
        ls_svg_item *item = item_at(items, i);
        item->copy = item->order >= 0 && item->order == item[-1].order ? item[-1].copy + 1 : 0;
    }
    g_array_sort(items, compare_copies);
}

static char *name_of_copy(const char *id, guint copy) {
    return g_strdup_printf("%u %s", copy, id);
}

/// `ids` maps name_of_copy() to the id that it now has, and `taken` holds all of those.
static void give_id(const ls_svg_item *item, json_t *ids, json_t *taken) {
    const char *id = json_string_value(json_object_get(item->json, "id"));
    if (id == NULL) {
        return;
    }
    g_autofree char *name = name_of_copy(id, item->copy);
    g_autoptr(GString) fresh = g_string_new(id);
    for (guint number = item->copy + 1; item->copy > 0 && json_object_get(taken, fresh->str) != NULL;
         number++) {
        g_string_printf(fresh, "%s-%u", id, number);
    }
    json_object_set_new(item->json, "id", json_string(fresh->str));
    json_object_set_new(ids, name, json_string(fresh->str));
    json_object_set_new(taken, fresh->str, json_true());
}

static void mend_wires(ls_svg_reader *r, const ls_svg_item *item, const json_t *ids) {
    const char *name = json_string_value(json_object_get(item->json, "type"));
    const ls_object_type *type = name == NULL ? NULL : ls_object_type_named(name);
    const ls_extra *extra = ls_extra_of(type, LS_EXTRA_TARGETS);
    json_t *targets = extra == NULL ? NULL : json_object_get(item->json, extra->key);
    for (size_t i = json_array_size(targets); i-- > 0;) {
        const char *id = json_string_value(json_array_get(targets, i));
        g_autofree char *twin = name_of_copy(id == NULL ? "" : id, item->copy);
        g_autofree char *original = name_of_copy(id == NULL ? "" : id, 0);
        if (json_object_get(ids, twin) != NULL) {
            json_array_set(targets, i, json_object_get(ids, twin));
        } else if (json_object_get(ids, original) == NULL || ls_moves_shapes(type)) {
            g_autofree char *quoted = ls_quote(id == NULL ? "" : id);
            ls_report_warning(
                r->report, NULL,
                "the wire from a %s to %s is left out, since that was deleted or not copied with it", name,
                quoted);
            json_array_remove(targets, i);
        }
    }
}

void ls_svg_list_items(ls_svg_reader *r, json_t *stage) {
    g_autoptr(json_t) ids = json_object();
    g_autoptr(json_t) taken = json_object();
    GArray *const lists[] = {r->shapes, r->objects};
    number_copies(r->shapes);
    number_copies(r->objects);
    for (size_t pass = 0; pass < 2 * G_N_ELEMENTS(lists); pass++) {
        const GArray *items = lists[pass % 2];
        for (guint i = 0; i < items->len; i++) {
            if ((item_at(items, i)->copy > 0) == (pass >= 2)) {
                give_id(item_at(items, i), ids, taken);
            }
        }
    }
    for (size_t list = 0; list < G_N_ELEMENTS(lists); list++) {
        json_t *array = json_array();
        for (guint i = 0; i < lists[list]->len; i++) {
            const ls_svg_item *item = item_at(lists[list], i);
            mend_wires(r, item, ids);
            if (item->copy > 0) {
                json_object_del(json_object_get(item->json, "editor"), "groups");
            }
            json_array_append(array, item->json);
        }
        json_object_set_new(stage, list == 0 ? "shapes" : "objects", array);
    }
}
