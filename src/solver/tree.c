#include "solver/tree.h"

#include "engine/world/snapshot.h"

enum { ALLOCATION_OVERHEAD = 24 };

static ls_tree_node *node_at(const ls_tree *tree, uint32_t node) {
    return &g_array_index(tree->nodes, ls_tree_node, node);
}

ls_tree ls_tree_new(const ls_world *root, const ls_guide *guide, ls_stepper stepper,
                    size_t most_snapshot_bytes) {
    ls_tree tree = {guide, stepper, g_array_new(FALSE, FALSE, sizeof(ls_tree_node)),
                    g_array_new(FALSE, FALSE, sizeof(uint32_t)), .most_snapshot_bytes = most_snapshot_bytes};
    ls_tree_add(&tree, LS_ROOT, 0, 0);
    node_at(&tree, LS_ROOT)->snapshot = g_malloc(ls_snapshot_size(root));
    ls_take_snapshot(root, node_at(&tree, LS_ROOT)->snapshot);
    return tree;
}

void ls_tree_clear(ls_tree *tree) {
    for (guint i = tree->first_kept; i < tree->with_snapshots->len; i++) {
        g_free(node_at(tree, g_array_index(tree->with_snapshots, uint32_t, i))->snapshot);
    }
    g_free(node_at(tree, LS_ROOT)->snapshot);
    g_array_unref(tree->nodes);
    g_array_unref(tree->with_snapshots);
}

uint32_t ls_tree_add(ls_tree *tree, uint32_t parent, uint32_t seed, int32_t frames) {
    return g_array_append_vals(tree->nodes, &(ls_tree_node){parent, seed, frames, 0, NULL}, 1)->len - 1;
}

void ls_tree_keep(ls_tree *tree, uint32_t node, void *snapshot, size_t size) {
    ls_tree_node *own = node_at(tree, node);
    if (own->snapshot != NULL) {
        g_free(snapshot);
        return;
    }
    own->snapshot = snapshot;
    own->snapshot_size = (uint32_t)size + ALLOCATION_OVERHEAD;
    tree->snapshot_bytes += own->snapshot_size;
    g_array_append_val(tree->with_snapshots, node);
    while (tree->snapshot_bytes > tree->most_snapshot_bytes) {
        ls_tree_node *oldest =
            node_at(tree, g_array_index(tree->with_snapshots, uint32_t, tree->first_kept++));
        g_clear_pointer(&oldest->snapshot, g_free);
        tree->snapshot_bytes -= oldest->snapshot_size;
    }
    if (tree->first_kept > tree->with_snapshots->len / 2) {
        g_array_remove_range(tree->with_snapshots, 0, tree->first_kept);
        tree->first_kept = 0;
    }
}

/// From the nearest snapshot; or from the root, if the buttons are wanted in `run`.
static int64_t replay(const ls_tree *tree, uint32_t node, ls_world *world, ls_run *run) {
    g_autoptr(GPtrArray) legs = g_ptr_array_new();
    const ls_tree_node *at = node_at(tree, node);
    for (; run != NULL ? at != node_at(tree, LS_ROOT) : at->snapshot == NULL;
         at = node_at(tree, at->parent)) {
        g_ptr_array_add(legs, (gpointer)at);
    }
    ls_restore_snapshot(world, at->snapshot);
    int64_t steps = 0;
    for (guint i = legs->len; i-- > 0;) {
        const ls_tree_node *leg = legs->pdata[i];
        ls_pilot pilot = ls_pilot_new(tree->guide, leg->seed);
        for (int32_t frame = 0; frame < leg->frames; frame++) {
            const ls_buttons held = ls_pilot_steer(&pilot, world);
            ls_take_step(tree->stepper, world, held);
            if (run != NULL) {
                ls_run_add_frames(run, held, 1);
            }
        }
        steps += leg->frames;
    }
    return steps;
}

int64_t ls_tree_visit(const ls_tree *tree, uint32_t node, ls_world *world) {
    return replay(tree, node, world, NULL);
}

void ls_tree_route(const ls_tree *tree, uint32_t node, ls_world *world, ls_run *run) {
    replay(tree, node, world, run);
}
