#include "edit/geometry/placement.h"
#include "edit/tools/tool.h"

static const double outline_reach = 4; // On screen.
static const double large_area = 48;
static const double badge_radius = 12;

/// What a click prefers, the least first. Fills rank by their depth.
enum { MISSED, FILL, BORE = FILL + LS_DEPTH_FRONT + 1, CUT_OUTLINE, AREA, OBJECT };

static bool is_on_shown_layer(const ls_editor *e, const ls_item *item) {
    const int32_t shown = e->options[LS_OPTION_LAYERS];
    for (guint i = 0; shown != 0 && ls_is_terrain(item) && i < item->pieces->len; i++) {
        const ls_settings settings = ls_piece_settings(item, i);
        if (settings.values[LS_SHAPE_SOLID] != LS_SOLID_NONE &&
            ((settings.values[LS_SHAPE_LAYERS] + 1) & shown)) {
            return true;
        }
    }
    return shown == 0 || !ls_is_terrain(item);
}

GPtrArray *ls_offered_in(const ls_editor *e, ls_bounds area) {
    g_autoptr(GPtrArray) near = ls_model_find(e->model, area);
    GPtrArray *offered = g_ptr_array_new();
    for (guint i = 0; i < near->len; i++) {
        if (ls_model_offers(e->model, near->pdata[i]) && is_on_shown_layer(e, near->pdata[i])) {
            g_ptr_array_add(offered, near->pdata[i]);
        }
    }
    return offered;
}

static bool outline_crosses(const ls_item *item, ls_bounds area) {
    for (guint i = 0; i < item->pieces->len; i++) {
        if (ls_curve_crosses(ls_piece_at(item->pieces, i)->curve, area)) {
            return true;
        }
    }
    return false;
}

static const ls_item *cut_at(const ls_editor *e, const ls_item *host, ls_vector point) {
    for (guint i = ls_size(host->cuts); i > 0; i--) {
        const ls_item *cut = ls_model_get(e->model, ls_id_at(host->cuts, i - 1));
        if (ls_curve_fills(ls_item_curve(cut), point)) {
            return cut;
        }
    }
    return NULL;
}

static int fill_rank(const ls_item *item, ls_vector point) {
    int rank = item->bore != NULL && ls_curve_fills(ls_piece_at(item->bore, 0)->curve, point) ? BORE : MISSED;
    for (guint i = 0; i < item->pieces->len; i++) {
        if (ls_curve_fills(ls_piece_at(item->pieces, i)->curve, point)) {
            const int filled = FILL + ls_piece_settings(item, i).values[LS_SHAPE_DEPTH];
            rank = MAX(rank, filled);
        }
    }
    return rank;
}

/// A large area is taken by its border or its middle, so that what lies in it can still be clicked.
static int object_rank(const ls_item *item, ls_bounds reach) {
    const ls_bounds box = item->bounds;
    if (MIN(box.right - box.left, box.bottom - box.top) < large_area) {
        return OBJECT;
    }
    const bool by_middle = ls_bounds_touch(reach, ls_bounds_around(ls_bounds_centre(box), badge_radius));
    return !ls_is_unseen(item->object.type) || by_middle || !ls_bounds_hold(box, reach) ? AREA : MISSED;
}

static int rank_of(const ls_item *item, ls_vector point, ls_bounds reach) {
    if (item->pieces == NULL) {
        return object_rank(item, reach);
    }
    if (item->kind == LS_ITEM_CUT) {
        return outline_crosses(item, reach) ? CUT_OUTLINE : MISSED;
    }
    const int filled = fill_rank(item, point);
    return filled == MISSED && outline_crosses(item, reach) ? FILL + LS_DEPTH_MIDDLE : filled;
}

const ls_item *ls_pick(const ls_editor *e, ls_vector point) {
    const ls_bounds reach = ls_bounds_around(point, ls_on_screen(e, outline_reach));
    g_autoptr(GPtrArray) items = ls_offered_in(e, reach);
    const ls_item *picked = NULL;
    int best = FILL;
    for (guint i = 0; i < items->len; i++) {
        const ls_item *item = items->pdata[i];
        const int rank = rank_of(item, point, reach);
        // A click in a hole takes the cut, unless something else is seen there.
        const ls_item *cut = rank == MISSED ? NULL : cut_at(e, item, point);
        const int worth = cut != NULL ? FILL : rank;
        if (worth >= best) {
            best = worth;
            picked = cut != NULL ? cut : item;
        }
    }
    return picked;
}

ls_set *ls_pick_in(const ls_editor *e, ls_bounds area) {
    g_autoptr(GPtrArray) items = ls_offered_in(e, area);
    ls_set *ids = ls_set_new();
    for (guint i = 0; i < items->len; i++) {
        const ls_item *item = items->pdata[i];
        const bool crosses =
            item->pieces == NULL ? !ls_bounds_hold(item->bounds, area) : outline_crosses(item, area);
        if (crosses || ls_bounds_hold(area, item->bounds)) {
            ls_set_add(ids, item->id);
        }
    }
    return ls_set_seal(ids);
}
