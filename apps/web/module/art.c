// Sprite sheets, which the browser fills from the carried SVG and PNG files at the scale in use.
#include <math.h>
#include <stdlib.h>

#include "web/module/player.h"

static void clear(page_art *art) {
    for (size_t i = 0; i < art->art.sprite_count; i++) {
        free(art->art.sprites[i].sheet.pixels);
    }
    free(art->art.sprites);
    *art = (page_art){0};
}

/// A sheet that had no memory is not drawn.
static void leave_as_it_is(void *context, ls_sprite *sprite) {
    (void)context, (void)sprite;
}

size_t art_begin(player *p, int32_t height) {
    const ls_dressing *dressing = wanted_dressing(p);
    clear(&p->view.coming);
    ls_sprite *sprites = calloc(dressing->picture_count, sizeof *sprites);
    const size_t count = sprites == NULL ? 0 : dressing->picture_count;
    p->view.coming =
        (page_art){{ls_view_scale(height), sprites, count, leave_as_it_is, .look = &dressing->look},
                   dressing,
                   height,
                   LS_MOST_OWN_PIXELS};
    return count;
}

static bool make_sheet(page_art *art, size_t index, ls_picture_size size, double width, double height) {
    const ls_carried_picture *picture = &art->dressing->pictures[index];
    ls_sprite *sprite = &art->art.sprites[index];
    free(sprite->sheet.pixels);
    *sprite = ls_sheet_layout(size, (int32_t)width, (int32_t)height, picture->rim);
    sprite->name = picture->name;
    const size_t area = (size_t)sprite->sheet.stride * (size_t)sprite->sheet.height;
    sprite->sheet.pixels = calloc(area, sizeof(ls_colour));
    art->room -= area < art->room ? area : art->room;
    return sprite->sheet.pixels != NULL;
}

static double scaled(const page_art *art, double length) {
    return fmax(round(length * art->art.scale), 1);
}

void art_give_up(player *p, size_t picture) {
    page_art *art = &p->view.coming;
    const ls_carried_picture *carried = &art->dressing->pictures[picture];
    ls_picture_size size = carried->size;
    size.frames = 1;
    if (!make_sheet(art, picture, size, fmin(scaled(art, size.width), LS_LARGEST_PLACEHOLDER),
                    fmin(scaled(art, size.height), LS_LARGEST_PLACEHOLDER))) {
        return;
    }
    const ls_image frame = ls_sheet_frame(&art->art.sprites[picture], 0, carried->rim);
    for (int32_t y = 0; y < frame.height; y++) {
        for (int32_t x = 0; x < frame.width; x++) {
            const bool dark = (2 * x < frame.width) == (2 * y < frame.height);
            ls_image_row(&frame, y)[x] = dark ? LS_PLACEHOLDER_DARK : LS_PLACEHOLDER_BRIGHT;
        }
    }
}

const double *art_plan(player *p, size_t picture) {
    page_art *art = &p->view.coming;
    const ls_carried_picture *carried = &art->dressing->pictures[picture];
    const double width = scaled(art, carried->size.width);
    const double height = scaled(art, carried->size.height);
    const bool made = carried->file != 0 && width * height * carried->size.frames <= (double)art->room &&
                      make_sheet(art, picture, carried->size, width, height);
    if (!made) {
        art_give_up(p, picture);
    }
    const double plan[] = {made ? (double)carried->file : 0,
                           carried->size.frames,
                           width,
                           height,
                           carried->file_size[0],
                           carried->file_size[1]};
    for (size_t i = 0; i < LS_COUNT(plan); i++) {
        p->view.plan[i] = plan[i];
    }
    return p->view.plan;
}

void art_fill(player *p, size_t picture, int32_t left, int32_t top, int32_t width, int32_t height,
              const uint8_t *rgba) {
    const page_art *art = &p->view.coming;
    const ls_sprite *sprite = &art->art.sprites[picture];
    const int32_t rim = art->dressing->pictures[picture].rim;
    const int32_t frame_width = ls_sheet_frame(sprite, 0, rim).width;
    for (int32_t x = 0, count; x < width; x += count) {
        const int32_t into = (left + x) % frame_width;
        const ls_image frame = ls_sheet_frame(sprite, (left + x) / frame_width, rim);
        count = ls_min(frame_width - into, width - x);
        for (int32_t y = 0; y < height; y++) {
            ls_colour *to = ls_image_row(&frame, top + y) + into;
            const uint8_t *from = rgba + 4 * ((ptrdiff_t)y * width + x);
            for (ptrdiff_t i = 0; i < count; i++) {
                to[i] = ls_colour_of_rgba(from + 4 * i);
            }
        }
    }
}

void art_finish(player *p) {
    page_view *view = &p->view;
    ls_renderer_destroy(view->renderer);
    view->renderer = NULL;
    clear(&view->shown);
    view->shown = view->coming;
    for (size_t i = 0; i < view->shown.art.sprite_count; i++) {
        ls_find_margins(&view->shown.art.sprites[i]);
    }
    view->coming = (page_art){0};
    p->changed = true;
}
