#include "stage/document/wires.h"

typedef struct end {
    guint index;
    bool is_shape;
    guint namesakes;
    guint mover; ///< One more than the index of the object that moves it, or 0.
} end;

bool ls_moves_shapes(const ls_object_type *type) {
    return ls_extra_of(type, LS_EXTRA_TARGETS) != NULL &&
           g_str_equal(type->extras[LS_EXTRA_TARGETS].key, "shapes");
}

static void add_end(GHashTable *ends, const json_t *extras, end found) {
    const char *id = json_string_value(json_object_get(extras, "id"));
    end *earlier = id == NULL ? NULL : g_hash_table_lookup(ends, id);
    if (earlier != NULL) {
        earlier->namesakes++;
    } else if (id != NULL) {
        g_hash_table_insert(ends, (char *)id, g_memdup2(&found, sizeof found));
    }
}

/// Why a wire cannot end there, or NULL.
static char *fault_of(const ls_document *document, const ls_placed *from, const end *to) {
    if (to == NULL || to->namesakes > 0) {
        return g_strdup(to == NULL ? "nothing has that id" : "several things have that id");
    }
    if (ls_moves_shapes(from->type) != to->is_shape) {
        return g_strdup_printf(to->is_shape ? "that is shapes[%u], and only a mover can be wired to a shape"
                                            : "that is objects[%u], and a mover moves only shapes",
                               to->index);
    }
    if (to->is_shape) {
        return to->mover == 0 ? NULL : g_strdup_printf("objects[%u] moves that shape already", to->mover - 1);
    }
    const ls_object_type *type = g_array_index(document->objects, ls_placed, to->index).type;
    return type->signal_doc != NULL
               ? NULL
               : g_strdup_printf("that is objects[%u], a %s, which takes no signal", to->index, type->name);
}

static bool add_wires(const ls_document *document, GHashTable *ends, guint index, GArray *wires,
                      ls_report *report) {
    const ls_placed *from = &g_array_index(document->objects, ls_placed, index);
    const json_t *targets = ls_targets_of(from);
    for (size_t i = 0; i < json_array_size(targets); i++) {
        const char *id = json_string_value(json_array_get(targets, i));
        end *to = g_hash_table_lookup(ends, id);
        g_autofree char *fault = fault_of(document, from, to);
        if (to == NULL || fault != NULL) {
            g_autofree char *quoted = ls_quote(id);
            const ls_place *object = LS_AT_INDEX(LS_AT_KEY(NULL, "objects"), index);
            return LS_REFUSE(report,
                             LS_AT_INDEX(LS_AT_KEY(object, from->type->extras[LS_EXTRA_TARGETS].key), i),
                             "the %s at (%.0f, %.0f) has a wire to %s, but %s", from->type->name,
                             from->centre.x, from->centre.y, quoted, fault);
        }
        to->mover = index + 1;
        g_array_append_vals(wires, &(ls_wire){index, to->index, to->is_shape}, 1);
    }
    return true;
}

GArray *ls_find_wires(const ls_document *document, ls_report *report) {
    g_autoptr(GHashTable) ends = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    for (guint i = 0; i < document->shapes->len; i++) {
        add_end(ends, g_array_index(document->shapes, ls_shape, i).extras,
                (end){.index = i, .is_shape = true});
    }
    for (guint i = 0; i < document->objects->len; i++) {
        add_end(ends, g_array_index(document->objects, ls_placed, i).extras, (end){.index = i});
    }
    g_autoptr(GArray) wires = g_array_new(FALSE, FALSE, sizeof(ls_wire));
    for (guint i = 0; i < document->objects->len; i++) {
        if (!add_wires(document, ends, i, wires, report)) {
            return NULL;
        }
    }
    return g_steal_pointer(&wires);
}
