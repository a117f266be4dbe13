#include "pictures/small_sheets.h"

#include <glib.h>
#include <string.h>

#include "engine/draw/pixels.h"
#include "engine/draw/sheet.h"

void ls_crop_sheet(ls_sprite *sprite) {
    if (sprite->sheet.pixels == NULL) {
        return;
    }
    const ls_image whole = ls_frame_of(sprite, 0);
    const ls_rect m = sprite->margins;
    const ls_rect ink = {m.left, m.top, whole.width - 1 - m.right, whole.height - 1 - m.bottom};
    if (ls_is_empty(ink)) {
        return;
    }
    const ls_rect kept = ls_clip(&whole, ls_rect_grow(ink, LS_SHEET_RIM, LS_SHEET_RIM));
    const ls_image size = ls_image_part(&whole, kept);
    const int32_t stride = size.width * sprite->frame_count;
    const ls_image sheet = {g_new(ls_colour, (size_t)stride * (size_t)size.height), stride, size.height,
                            stride};
    for (int32_t i = 0; i < sprite->frame_count; i++) {
        const ls_image frame = ls_frame_of(sprite, i);
        for (int32_t y = 0; y < size.height; y++) {
            memcpy(ls_image_row(&sheet, y) + (ptrdiff_t)i * size.width,
                   ls_image_row(&frame, kept.top + y) + kept.left, (size_t)size.width * sizeof(ls_colour));
        }
    }
    g_free(sprite->sheet.pixels);
    *sprite = (ls_sprite){sprite->name, sheet, sprite->frame_count, sprite->anchor_x - kept.left,
                          .anchor_y = sprite->anchor_y - kept.top};
}

static guint hash_patch(gconstpointer patch) {
    guint hash = 0;
    for (int i = 0; i < LS_PATCH_PIXELS; i++) {
        hash = hash * 31 + ((const ls_colour *)patch)[i];
    }
    return hash;
}

static gboolean are_like_patches(gconstpointer a, gconstpointer b) {
    return memcmp(a, b, LS_PATCH_PIXELS * sizeof(ls_colour)) == 0;
}

static void cut_patch(const ls_image *sheet, int32_t left, int32_t top, ls_colour *patch) {
    memset(patch, 0, LS_PATCH_PIXELS * sizeof *patch);
    for (int32_t y = top; y < ls_min(top + LS_PATCH_HEIGHT, sheet->height); y++, patch += LS_PATCH_WIDTH) {
        memcpy(patch, ls_image_row(sheet, y) + left,
               (size_t)ls_min(sheet->width - left, LS_PATCH_WIDTH) * sizeof *patch);
    }
}

ls_patchwork *ls_patchwork_new(const ls_sprite *sprite) {
    const ls_image *sheet = &sprite->sheet;
    const int32_t rows = (sheet->height + LS_PATCH_HEIGHT - 1) / LS_PATCH_HEIGHT;
    const int32_t count = (sheet->width + LS_PATCH_WIDTH - 1) / LS_PATCH_WIDTH * rows;
    uint32_t *patches = g_new(uint32_t, (size_t)count);
    ls_colour *pool = g_new(ls_colour, (size_t)count * LS_PATCH_PIXELS);
    g_autoptr(GHashTable) seen = g_hash_table_new(hash_patch, are_like_patches);
    ls_colour *next = pool;
    for (int32_t i = 0; i < count; i++) {
        cut_patch(sheet, i / rows * LS_PATCH_WIDTH, i % rows * LS_PATCH_HEIGHT, next);
        const ls_colour *like = g_hash_table_lookup(seen, next);
        patches[i] = (uint32_t)(((like != NULL ? like : next) - pool) / LS_PATCH_PIXELS);
        if (like == NULL) {
            g_hash_table_add(seen, next);
            next += LS_PATCH_PIXELS;
        }
    }
    const size_t used = (size_t)(next - pool);
    ls_patchwork *work = g_new(ls_patchwork, 1);
    *work = (ls_patchwork){*sprite, rows, patches, g_renew(ls_colour, pool, used),
                           ls_map_opacity(sheet, g_new(ls_opacity, ls_opacity_size(sheet)))};
    work->sprite.sheet.pixels = NULL;
    return work;
}

void ls_patchwork_free(ls_patchwork *work) {
    if (work != NULL) {
        g_free(work->patches);
        g_free(work->pool);
        g_free((gpointer)work->map.words);
        g_free(work);
    }
}
