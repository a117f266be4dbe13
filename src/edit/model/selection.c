#include "edit/model/selection.h"

#include <string.h>

ls_set *ls_set_new(void) {
    return g_array_new(FALSE, FALSE, sizeof(guint64));
}

void ls_set_add(ls_set *set, guint64 member) {
    g_array_append_val(set, member);
}

static int compare_members(gconstpointer a, gconstpointer b) {
    return (*(const guint64 *)a > *(const guint64 *)b) - (*(const guint64 *)a < *(const guint64 *)b);
}

ls_set *ls_set_seal(ls_set *set) {
    g_array_sort(set, compare_members);
    guint kept = 0;
    for (guint i = 0; i < set->len; i++) {
        if (kept == 0 || ls_set_at(set, i) != ls_set_at(set, kept - 1)) {
            g_array_index(set, guint64, kept++) = ls_set_at(set, i);
        }
    }
    return g_array_set_size(set, kept);
}

guint ls_set_seek(const ls_set *set, guint64 member) {
    guint low = 0;
    for (guint high = set->len; low < high;) {
        const guint middle = low + (high - low) / 2;
        if (ls_set_at(set, middle) < member) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

bool ls_set_has(const ls_set *set, guint64 member) {
    const guint index = ls_set_seek(set, member);
    return index < set->len && ls_set_at(set, index) == member;
}

bool ls_same_set(const ls_set *a, const ls_set *b) {
    return a->len == b->len && (a->len == 0 || memcmp(a->data, b->data, a->len * sizeof(guint64)) == 0);
}

ls_set *ls_set_union(const ls_set *a, const ls_set *b) {
    return ls_set_seal(
        g_array_append_vals(g_array_append_vals(ls_set_new(), a->data, a->len), b->data, b->len));
}

ls_set *ls_set_toggle(const ls_set *set, const ls_set *members) {
    ls_set *result = ls_set_union(set, members);
    if (result->len == set->len) {
        g_array_set_size(result, 0);
        for (guint i = 0; i < set->len; i++) {
            if (!ls_set_has(members, ls_set_at(set, i))) {
                ls_set_add(result, ls_set_at(set, i));
            }
        }
    }
    return result;
}

void ls_selection_assign(ls_selection *to, ls_selection from) {
    const ls_selection old = *to;
    *to = from.items == NULL ? from : (ls_selection){g_array_ref(from.items), g_array_ref(from.nodes)};
    if (old.items != NULL) {
        g_array_unref(old.items);
        g_array_unref(old.nodes);
    }
}
