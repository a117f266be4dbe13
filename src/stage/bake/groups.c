#include "stage/bake/groups.h"

#include <math.h>

#include "engine/base/box_index.h"
#include "loopsmith/stage.h"

typedef struct search {
    ls_join_test *test;
    void *context;
    ls_tangle_budget *budget;
    bool *grouped;
    GArray *group;
    guint member; ///< Whose neighbours are being visited.
} search;

/// What lies off every stage is squeezed on to the margin, which keeps the index small.
static int32_t pixel(double coordinate) {
    return (int32_t)floor(CLAMP(coordinate, -LS_STAGE_MARGIN, LS_MAX_STAGE_SIZE + LS_STAGE_MARGIN));
}

static ls_rect box_of(ls_bounds bounds) {
    if (ls_bounds_are_empty(bounds)) {
        return (ls_rect){0};
    }
    return (ls_rect){pixel(bounds.left), pixel(bounds.top), pixel(bounds.right) + 1,
                     pixel(bounds.bottom) + 1};
}

static void join(search *s, guint index) {
    s->grouped[index] = true;
    g_array_append_val(s->group, index);
}

static void consider(void *context, uint32_t index) {
    search *s = context;
    if (--s->budget->comparisons >= 0 && !s->grouped[index] &&
        (s->test == NULL || s->test(s->context, s->member, index))) {
        join(s, index);
    }
}

GPtrArray *ls_find_groups(const ls_bounds *bounds, guint count, ls_join_test *test, void *context,
                          ls_tangle_budget *budget) {
    g_autofree ls_rect *boxes = g_new(ls_rect, count + 1);
    g_autofree bool *grouped = g_new0(bool, count + 1);
    for (guint i = 0; i < count; i++) {
        boxes[i] = box_of(bounds[i]);
        grouped[i] = ls_bounds_are_empty(bounds[i]);
    }
    ls_box_index index;
    if (!ls_box_index_build(&index, boxes, count)) {
        g_error("out of memory");
    }
    g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    search s = {.test = test, .context = context, .budget = budget, .grouped = grouped};
    for (guint i = 0; i < count; i++) {
        if (grouped[i]) {
            continue;
        }
        s.group = g_array_new(FALSE, FALSE, sizeof(guint));
        g_ptr_array_add(groups, s.group);
        join(&s, i);
        for (guint nth = 0; nth < s.group->len && ls_is_solvent(budget); nth++) {
            s.member = g_array_index(s.group, guint, nth);
            ls_box_index_visit(&index, boxes[s.member], consider, &s);
        }
    }
    ls_box_index_free(&index);
    return ls_is_solvent(budget) ? g_steal_pointer(&groups) : NULL;
}
