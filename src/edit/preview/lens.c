#include "edit/preview/lens.h"

#include "edit/preview/lazy_art.h"
#include "edit/preview/mosaic.h"
#include "engine/draw/still.h"

struct ls_lens {
    ls_preview *preview;
    ls_lazy_art *art;
    ls_mosaic shown;
    ls_mosaic former; ///< Stands in for `shown` until that is first complete, and is then only spare memory.
    size_t paint_count;
};

static void spoil(void *context, ls_bounds area) {
    ls_mosaic_spoil(&((ls_lens *)context)->shown, area);
}

ls_lens *ls_lens_new(ls_preview *preview, ls_art_files *files) {
    ls_lens *lens = g_new(ls_lens, 1);
    *lens = (ls_lens){.preview = preview, .art = ls_lazy_art_new(files, 1)};
    ls_preview_watch(preview, spoil, lens);
    return lens;
}

void ls_lens_free(ls_lens *lens) {
    if (lens == NULL) {
        return;
    }
    ls_preview_unwatch(lens->preview, lens);
    ls_mosaic_clear(&lens->shown);
    ls_mosaic_clear(&lens->former);
    ls_lazy_art_free(lens->art);
    g_free(lens);
}

static void focus(ls_lens *lens, const ls_shot *shot, ls_image image) {
    if (lens->shown.scale == shot->scale && lens->shown.chunks.ground.layers == shot->layers &&
        ls_chunk_cache_fits(&lens->shown.chunks, image.width, image.height)) {
        return;
    }
    // All through a zoom the last complete picture stands in, as copies of copies would crumble.
    if (lens->former.scale == 0) {
        const ls_mosaic spare = lens->former;
        lens->former = lens->shown;
        lens->shown = spare;
    }
    ls_ground ground = ls_preview_ground(lens->preview);
    ground.layers = shot->layers;
    lens->art->art.scale = shot->scale;
    ls_mosaic_reset(&lens->shown, ground, &lens->art->art, image.width, image.height);
}

static bool paint_terrain(ls_lens *lens, ls_rect view, gint64 deadline) {
    const bool may_fall_short = deadline != LS_NO_DEADLINE && lens->former.scale != 0;
    ls_mosaic_place(&lens->shown, view, may_fall_short ? &lens->former : NULL);
    // What is painted is kept, so its pattern must not be a stretched one.
    lens->art->deadline = LS_NO_DEADLINE;
    const size_t count_before = lens->shown.chunks.paint_count;
    const bool complete = ls_mosaic_paint(&lens->shown, lens->preview, view, deadline);
    lens->paint_count += lens->shown.chunks.paint_count - count_before;
    if (complete) {
        lens->former.scale = 0;
    }
    return complete;
}

bool ls_lens_draw(ls_lens *lens, const ls_shot *shot, ls_image image, gint64 deadline) {
    if (image.width <= 0 || image.height <= 0) {
        return true;
    }
    for (size_t i = 0; i < shot->object_count; i++) {
        ls_art_files_learn(lens->art->files, shot->objects[i].extras);
    }
    focus(lens, shot, image);
    const ls_canvas canvas = ls_canvas_at(image, &lens->art->art, shot->left, shot->top, shot->water);
    const bool painted = paint_terrain(lens, ls_canvas_pixels(&canvas), deadline);
    lens->art->deadline = deadline;
    lens->art->owes_one = painted;
    lens->art->stretched = false;
    ls_draw_still(&lens->shown.chunks, &canvas,
                  &(ls_still){shot->water, shot->start, shot->objects, shot->object_count});
    return painted && !lens->art->stretched;
}

size_t ls_lens_paint_count(const ls_lens *lens) {
    return lens->paint_count;
}
