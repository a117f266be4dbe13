// What is selected. Like an item, a set never changes once it is in use.
#ifndef LS_SELECTION_H
#define LS_SELECTION_H

#include "edit/model/item.h"

/// Of guint64, in rising order once sealed.
typedef GArray ls_set;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_set, g_array_unref)

ls_set *ls_set_new(void);
void ls_set_add(ls_set *set, guint64 member);

/// Sorts it and drops repeats. Returns it.
ls_set *ls_set_seal(ls_set *set);

/// The index of the first member that is no less.
guint ls_set_seek(const ls_set *set, guint64 member);
bool ls_set_has(const ls_set *set, guint64 member);
bool ls_same_set(const ls_set *a, const ls_set *b);

/// A new set: `set` less `members` if it has them all, and otherwise with them.
ls_set *ls_set_toggle(const ls_set *set, const ls_set *members);
ls_set *ls_set_union(const ls_set *a, const ls_set *b);

static inline guint64 ls_set_at(const ls_set *set, guint index) {
    return g_array_index(set, guint64, index);
}

static inline guint64 ls_node_key(ls_id id, guint node) {
    return (guint64)id << 32U | node;
}

static inline ls_id ls_key_item(guint64 node_key) {
    return (ls_id)(node_key >> 32U);
}

static inline guint ls_key_node(guint64 node_key) {
    return (guint)node_key;
}

typedef struct ls_selection {
    ls_set *items; ///< Ids.
    ls_set *nodes; ///< Keys of nodes of those items.
} ls_selection;

/// Makes `to`, which may be all NULL, share what `from` has. With `from` all NULL, it releases `to`.
void ls_selection_assign(ls_selection *to, ls_selection from);

#endif
