#include "edit/play/succession.h"

#include "engine/world/stage_internal.h"

static const ls_item *maker_of(const ls_baked *baked, guint object) {
    return object < baked->makers->len && object < baked->stage->placement_count
               ? baked->makers->pdata[object]
               : NULL;
}

ls_successor *ls_successors(const ls_baked *old, const ls_baked *now) {
    // A generator makes several objects in a row, which go by their order.
    g_autoptr(GHashTable) firsts = g_hash_table_new(NULL, NULL);
    for (guint i = (guint)now->stage->placement_count; i-- > 0;) {
        if (maker_of(now, i) != NULL) {
            g_hash_table_insert(firsts, ls_key(maker_of(now, i)->id), &now->makers->pdata[i]);
        }
    }
    ls_successor *successors = g_new(ls_successor, old->stage->placement_count);
    for (guint i = 0, order = 0; i < old->stage->placement_count; i++) {
        const ls_item *maker = maker_of(old, i);
        order = i > 0 && maker == maker_of(old, i - 1) ? order + 1 : 0;
        gpointer *first = maker == NULL ? NULL : g_hash_table_lookup(firsts, ls_key(maker->id));
        const guint id = first == NULL ? 0 : (guint)(first - now->makers->pdata) + order;
        const ls_placement *placement = &old->stage->placements[i];
        if (first != NULL && maker_of(now, id) == *first &&
            now->stage->placements[id].type == placement->type) {
            const bool reread =
                placement->extras->creature != NULL && old->assets_serial != now->assets_serial;
            successors[i] = (ls_successor){(int32_t)id, *first != maker || reread};
        } else {
            successors[i] = (ls_successor){.id = -1};
        }
    }
    return successors;
}
