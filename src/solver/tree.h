// Every state that the search has kept, as the tries that lead to it. Some have a snapshot too, to save
// replaying those; the oldest snapshots are given up when they fill their share of memory.
#ifndef LS_TREE_H
#define LS_TREE_H

#include "solver/pilot.h"
#include "stage/script/script.h"

enum { LS_ROOT = 0 };

typedef struct ls_tree_node {
    uint32_t parent;
    uint32_t seed;  ///< Of the pilot that flew here from the parent,
    int32_t frames; ///< and for how long.
    uint32_t snapshot_size;
    void *snapshot; ///< May be NULL, but not for the root.
} ls_tree_node;

/// Takes each step in place of ls_world_step(), for timing, unless its `step` is NULL.
typedef struct ls_stepper {
    void (*step)(void *context, ls_world *world, ls_buttons held);
    void *context;
} ls_stepper;

static inline void ls_take_step(ls_stepper stepper, ls_world *world, ls_buttons held) {
    if (stepper.step == NULL) {
        ls_world_step(world, held);
    } else {
        stepper.step(stepper.context, world, held);
    }
}

typedef struct ls_tree {
    const ls_guide *guide;
    ls_stepper stepper;
    GArray *nodes;
    GArray *with_snapshots; ///< Of uint32_t, the oldest first, from `first_kept` on.
    guint first_kept;
    size_t snapshot_bytes, most_snapshot_bytes;
} ls_tree;

ls_tree ls_tree_new(const ls_world *root, const ls_guide *guide, ls_stepper stepper,
                    size_t most_snapshot_bytes);
void ls_tree_clear(ls_tree *tree);

uint32_t ls_tree_add(ls_tree *tree, uint32_t parent, uint32_t seed, int32_t frames);

/// Takes the snapshot, which is from g_malloc().
void ls_tree_keep(ls_tree *tree, uint32_t node, void *snapshot, size_t size);

/// Puts a world in a node's state, and gives the steps that this took. Threads may do so at once.
int64_t ls_tree_visit(const ls_tree *tree, uint32_t node, ls_world *world);

/// Appends the buttons that lead from the root to a node.
void ls_tree_route(const ls_tree *tree, uint32_t node, ls_world *world, ls_run *run);

#endif
