#include "edit/model/history.h"

typedef struct step {
    GHashTable *others;         ///< By id: the item on the step's other side, or NULL for none.
    ls_selection selections[2]; ///< By ls_history_way: on arriving that way.
    char *label;
    bool repeats;
    guint64 state;
} step;

struct ls_history {
    ls_model *model;
    ls_selection *selection;
    GPtrArray *steps[2]; ///< By ls_history_way; the last is next.
    step *open;
    ls_counters counters; ///< As they were when the change was opened.
    guint64 last_state;
};

static void free_step(gpointer data) {
    step *s = data;
    g_hash_table_unref(s->others);
    ls_selection_assign(&s->selections[LS_UNDO], (ls_selection){0});
    ls_selection_assign(&s->selections[LS_REDO], (ls_selection){0});
    g_free(s->label);
    g_free(s);
}

ls_history *ls_history_new(ls_model *model, ls_selection *selection) {
    ls_history *history = g_new(ls_history, 1);
    *history = (ls_history){
        .model = model,
        .selection = selection,
        .steps = {g_ptr_array_new_with_free_func(free_step), g_ptr_array_new_with_free_func(free_step)},
    };
    return history;
}

void ls_history_free(ls_history *history) {
    g_clear_pointer(&history->open, free_step);
    g_ptr_array_unref(history->steps[LS_UNDO]);
    g_ptr_array_unref(history->steps[LS_REDO]);
    g_free(history);
}

static step *next_step(const ls_history *history, ls_history_way way) {
    const GPtrArray *steps = history->steps[way];
    return steps->len == 0 ? NULL : steps->pdata[steps->len - 1];
}

void ls_history_open(ls_history *history) {
    g_assert(history->open == NULL);
    history->open = g_new0(step, 1);
    history->open->others = g_hash_table_new_full(NULL, NULL, NULL, ls_item_unref);
    ls_selection_assign(&history->open->selections[LS_UNDO], *history->selection);
    history->counters = history->model->counters;
}

/// Takes `before`, unless the step already knows an earlier state of that item.
static void remember(step *s, gpointer key, ls_item *before) {
    if (g_hash_table_contains(s->others, key)) {
        ls_item_unref(before);
    } else {
        g_hash_table_insert(s->others, key, before);
    }
}

void ls_history_put(ls_history *history, ls_id id, ls_item *item) {
    remember(history->open, ls_key(id), ls_model_swap(history->model, id, item));
}

static ls_item *ref_if_any(const ls_item *item) {
    return item == NULL ? NULL : ls_item_ref(item);
}

static void swap_all(ls_model *model, step *s) {
    GHashTableIter each;
    g_hash_table_iter_init(&each, s->others);
    for (gpointer key, other; g_hash_table_iter_next(&each, &key, &other);) {
        g_hash_table_iter_replace(&each, ls_model_swap(model, GPOINTER_TO_UINT(key), ref_if_any(other)));
    }
}

void ls_history_rewind(ls_history *history) {
    swap_all(history->model, history->open);
    g_hash_table_remove_all(history->open->others);
    history->model->counters = history->counters;
}

void ls_history_cancel(ls_history *history) {
    ls_history_rewind(history);
    ls_selection_assign(history->selection, history->open->selections[LS_UNDO]);
    g_clear_pointer(&history->open, free_step);
}

/// An equal item may still spell out other defaults, so the earlier one is put back.
static gboolean drop_if_unchanged(gpointer key, gpointer other, gpointer model) {
    const ls_item *now = ls_model_get(model, GPOINTER_TO_UINT(key));
    const bool same = ls_same_item(other, now);
    if (same && other != now) {
        ls_item_unref(ls_model_swap(model, now->id, ls_item_ref(other)));
    }
    return same;
}

static bool is_empty(const ls_history *history, step *s) {
    g_hash_table_foreach_remove(s->others, drop_if_unchanged, history->model);
    return g_hash_table_size(s->others) == 0;
}

static bool continues(const step *last, const step *s) {
    return last != NULL && last->repeats && s->repeats && g_str_equal(last->label, s->label) &&
           ls_same_set(last->selections[LS_REDO].items, s->selections[LS_UNDO].items) &&
           ls_same_set(last->selections[LS_REDO].nodes, s->selections[LS_UNDO].nodes);
}

/// Takes the last step off the history, and frees `s`.
static step *join_last(ls_history *history, step *s) {
    step *last = g_ptr_array_steal_index(history->steps[LS_UNDO], history->steps[LS_UNDO]->len - 1);
    GHashTableIter each;
    g_hash_table_iter_init(&each, s->others);
    for (gpointer key, other; g_hash_table_iter_next(&each, &key, &other);) {
        remember(last, key, ref_if_any(other));
    }
    free_step(s);
    return last;
}

void ls_history_commit(ls_history *history, const char *label, bool repeats) {
    step *s = g_steal_pointer(&history->open);
    s->label = g_strdup(label);
    s->repeats = repeats;
    if (!is_empty(history, s)) {
        g_ptr_array_set_size(history->steps[LS_REDO], 0);
        s = continues(next_step(history, LS_UNDO), s) ? join_last(history, s) : s;
    }
    if (is_empty(history, s)) {
        free_step(s);
        return;
    }
    s->state = ++history->last_state;
    ls_selection_assign(&s->selections[LS_REDO], *history->selection);
    ls_history_seal(history);
    g_ptr_array_add(history->steps[LS_UNDO], s);
}

const char *ls_history_next(const ls_history *history, ls_history_way way) {
    const step *s = next_step(history, way);
    return s == NULL ? NULL : s->label;
}

void ls_history_go(ls_history *history, ls_history_way way) {
    g_assert(history->open == NULL);
    if (next_step(history, way) != NULL) {
        ls_history_seal(history);
        step *s = g_ptr_array_steal_index(history->steps[way], history->steps[way]->len - 1);
        swap_all(history->model, s);
        ls_selection_assign(history->selection, s->selections[way]);
        g_ptr_array_add(history->steps[way == LS_UNDO ? LS_REDO : LS_UNDO], s);
    }
}

guint64 ls_history_state(const ls_history *history) {
    const step *last = next_step(history, LS_UNDO);
    return last == NULL ? 0 : last->state;
}

void ls_history_seal(ls_history *history) {
    step *last = next_step(history, LS_UNDO);
    if (last != NULL) {
        last->repeats = false;
    }
}
