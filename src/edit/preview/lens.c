#include "edit/preview/lens.h"

#include "edit/preview/lazy_art.h"
#include "edit/preview/mosaic.h"
#include "edit/preview/sector.h"
#include "engine/draw/still.h"
#include "stage/threads/crew.h"

struct ls_lens {
    ls_preview *preview;
    ls_lazy_art *art;
    ls_lazy_art *far_art; ///< For the background, which does not zoom.
    ls_mosaic shown;
    ls_mosaic former; ///< Stands in for `shown` until that is first complete, and is then only spare memory.
    size_t paint_count;
    ls_crew *crew;
    ls_draw_list *list;
};

static void spoil(void *context, ls_bounds area) {
    ls_mosaic_spoil(&((ls_lens *)context)->shown, area);
}

ls_lens *ls_lens_new(ls_preview *preview, ls_art_files *files) {
    ls_lens *lens = g_new(ls_lens, 1);
    *lens =
        (ls_lens){.preview = preview, .art = ls_lazy_art_new(files, 1), .far_art = ls_lazy_art_new(files, 1)};
    lens->crew = ls_crew_of_all_cores();
    lens->list = g_new0(ls_draw_list, 1);
    lens->list->workers = ls_crew_workers(lens->crew);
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
    ls_lazy_art_free(lens->far_art);
    ls_crew_free(lens->crew);
    g_free(lens->list);
    g_free(lens);
}

static void focus(ls_lens *lens, const ls_shot *shot, ls_image image) {
    const bool redressed = ls_lazy_art_follow_theme(lens->art);
    if (!redressed && lens->shown.scale == shot->scale && lens->shown.chunks.ground.layers == shot->layers &&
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
    ls_mosaic_reset(&lens->shown, ground, &lens->art->art, lens->list->workers, image.width, image.height);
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
    ls_canvas canvas = ls_canvas_at(image, &lens->art->art, shot->left, shot->top, shot->water);
    canvas.list = lens->list;
    ls_draw_list_start(canvas.list, image, (ls_point){shot->left, shot->top});
    const bool painted = paint_terrain(lens, ls_canvas_pixels(&canvas), deadline);
    // A prop that is just in view may stand on, or be crowded out by, ground that is not.
    const bool scattered =
        shot->scatter == 0 || shot->scale < LS_LEAST_SCATTER_SCALE ||
        (painted &&
         ls_preview_bake(lens->preview,
                         ls_bounds_grow(ls_bounds_of_pixels(ls_canvas_area(&canvas)), 2 * LS_PROP_REACH),
                         deadline));
    ls_lazy_art_follow_theme(lens->far_art);
    lens->far_art->art.scale = ls_view_scale(image.height);
    ls_lazy_art *const arts[] = {lens->art, lens->far_art};
    for (size_t i = 0; i < G_N_ELEMENTS(arts); i++) {
        arts[i]->deadline = deadline;
        arts[i]->owes_one = painted;
        arts[i]->stretched = false;
    }
    ls_draw_still(&lens->shown.chunks, &canvas,
                  &(ls_still){shot->water, shot->start, shot->objects, shot->object_count, shot->time,
                              shot->scatter, shot->background ? &lens->far_art->art : NULL, shot->paused});
    return painted && scattered && !lens->art->stretched && !lens->far_art->stretched;
}

size_t ls_lens_paint_count(const ls_lens *lens) {
    return lens->paint_count;
}
