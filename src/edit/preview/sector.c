#include "edit/preview/sector.h"

#include "loopsmith/stage.h"

static ls_rect square_at(int32_t left, int32_t top, int32_t size) {
    return (ls_rect){left, top, left + size - 1, top + size - 1};
}

ls_sector ls_sector_over(ls_bounds area) {
    int32_t size = LS_SECTOR_SIZE;
    while (size < MAX(area.right - area.left, area.bottom - area.top)) {
        size *= 2;
    }
    return (ls_sector){.square = square_at((int32_t)area.left, (int32_t)area.top, size)};
}

void ls_sector_clear(ls_sector *sector) {
    for (int i = 0; sector->quarters != NULL && i < 4; i++) {
        ls_sector_clear(&sector->quarters[i]);
    }
    g_clear_pointer(&sector->quarters, g_free);
    g_clear_pointer(&sector->outlines, g_array_unref);
}

static int32_t pixel_at(double coordinate) {
    return (int32_t)floor(CLAMP(coordinate, -2 * LS_STAGE_MARGIN, LS_MAX_STAGE_SIZE + 2 * LS_STAGE_MARGIN));
}

ls_rect ls_pixels_of_bounds(ls_bounds area) {
    return (ls_rect){pixel_at(area.left), pixel_at(area.top), pixel_at(area.right), pixel_at(area.bottom)};
}

void ls_sector_split(ls_sector *sector) {
    const int32_t half = ls_sector_size(sector) / 2;
    sector->quarters = g_new(ls_sector, 4);
    for (int32_t i = 0; i < 4; i++) {
        sector->quarters[i] = (ls_sector){
            .square = square_at(sector->square.left + i % 2 * half, sector->square.top + i / 2 * half, half),
            .stale = sector->stale,
            .tangled = sector->tangled,
            .outlines = sector->outlines == NULL ? NULL : g_array_ref(sector->outlines),
        };
    }
    g_clear_pointer(&sector->outlines, g_array_unref);
}

void ls_sector_spoil(ls_sector *sector, ls_bounds area) {
    if (ls_bounds_touch(ls_bounds_grow(ls_bounds_of_pixels(sector->square), LS_SECTOR_MARGIN), area)) {
        sector->stale = true;
        for (int i = 0; sector->quarters != NULL && i < 4; i++) {
            ls_sector_spoil(&sector->quarters[i], area);
        }
    }
}

bool ls_sector_visit(const ls_sector *sector, ls_bounds area, ls_sector_visitor *visit, void *context) {
    if (!ls_bounds_touch(ls_bounds_of_pixels(sector->square), area)) {
        return true;
    }
    if (sector->quarters == NULL) {
        return visit(context, sector);
    }
    bool going = true;
    for (int i = 0; going && i < 4; i++) {
        going = ls_sector_visit(&sector->quarters[i], area, visit, context);
    }
    return going;
}
