// Reading a preview as it was last baked.
#include "edit/preview/preview_internal.h"
#include "engine/base/arithmetic.h"

// In edges to be painted.
enum { LIGHT_WORK = 6000, SECTOR_WORK = 8, BAKE_WORK = 400 };

typedef struct outline_search {
    ls_rect area;
    ls_outline_taker *take;
    void *context;
} outline_search;

static bool give_outlines(void *context, const ls_sector *sector) {
    const outline_search *search = context;
    for (guint i = 0; sector->outlines != NULL && i < sector->outlines->len; i++) {
        const ls_outline *outline = &g_array_index(sector->outlines, ls_outline, i);
        if (ls_rects_touch(outline->boxes[0], search->area)) {
            search->take(search->context, outline, &sector->square);
        }
    }
    return true;
}

static void find_outlines(const void *source, ls_rect area, ls_outline_taker *take, void *context) {
    const ls_preview *preview = source;
    ls_sector_visit(&preview->root, ls_bounds_of_pixels(area), give_outlines,
                    &(outline_search){area, take, context});
}

ls_ground ls_preview_ground(const ls_preview *preview) {
    return (ls_ground){
        .width = preview->width,
        .height = preview->height,
        .tiles = &preview->tiles,
        .has_front = true,
        .source = preview,
        .find_outlines = find_outlines,
    };
}

typedef struct edge_search {
    ls_rect area;
    ls_edge_visitor *visit;
    void *context;
    ls_rect sector; ///< Of the outline in hand.
} edge_search;

static void give_edge(void *context, const ls_outline *outline, uint32_t from, uint32_t to, bool near) {
    const edge_search *search = context;
    if (near && ls_edge_reaches(outline->points[from], outline->points[to], search->sector)) {
        search->visit(search->context, outline, from, search->sector);
    }
}

static void give_edges(void *context, const ls_outline *outline, const ls_rect *sector) {
    edge_search *search = context;
    search->sector = *sector;
    ls_outline_visit(outline, search->area, give_edge, search);
}

void ls_preview_visit_edges(const ls_preview *preview, ls_bounds area, ls_edge_visitor *visit,
                            void *context) {
    edge_search search = {.area = ls_pixels_of_bounds(area), .visit = visit, .context = context};
    ls_sector_visit(&preview->root, area, give_outlines, &(outline_search){search.area, give_edges, &search});
}

static bool afford(void *context, const ls_sector *sector) {
    int64_t *work_left = context;
    *work_left -= sector->stale ? BAKE_WORK * (ls_sector_size(sector) / LS_SECTOR_SIZE) : SECTOR_WORK;
    for (guint i = 0; sector->outlines != NULL && i < sector->outlines->len; i++) {
        *work_left -= g_array_index(sector->outlines, ls_outline, i).edge_count;
    }
    return *work_left >= 0;
}

bool ls_preview_is_light(const ls_preview *preview, ls_bounds area) {
    return ls_sector_visit(&preview->root, area, afford, &(int64_t){LIGHT_WORK});
}
