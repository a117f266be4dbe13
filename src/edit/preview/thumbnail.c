// An object's picture for a palette. Sprites have clear borders, so it is drawn once to be measured.
#include "edit/preview/lazy_art.h"
#include "edit/preview/lens.h"
#include "engine/draw/still.h"

enum { FARTHEST = 4096 }; // From the centre. A goal can reach the height of the stage.

/// Draws into new pixels, which the caller frees: those of `area` in the stage, at the art's scale.
static ls_image draw_alone(const ls_art *art, const ls_object_def *object, ls_rect area) {
    const int32_t left = (int32_t)floor(area.left * art->scale) - 1;
    const int32_t top = (int32_t)floor(area.top * art->scale) - 1;
    const int32_t width = (int32_t)ceil((area.right + 1) * art->scale) + 1 - left;
    const int32_t height = (int32_t)ceil((area.bottom + 1) * art->scale) + 1 - top;
    const ls_image image = {g_new0(ls_colour, (size_t)width * (size_t)height), width, height, width};
    const ls_canvas canvas = ls_canvas_at(image, art, left, top, LS_DRY);
    ls_draw_still_objects(&canvas, &(ls_still){.water = LS_DRY, .objects = object, .object_count = 1});
    return image;
}

/// Inside out if all is clear.
static ls_rect inked_part(const ls_image *image) {
    ls_rect inked = {image->width, image->height, -1, -1};
    for (int32_t y = 0; y < image->height; y++) {
        for (int32_t x = 0; x < image->width; x++) {
            if (ls_image_row(image, y)[x] != 0) {
                inked = ls_rect_union(inked, (ls_rect){x, y, x, y});
            }
        }
    }
    return inked;
}

void ls_draw_thumbnail(ls_art_files *files, const ls_object_def *object, ls_image image) {
    for (int32_t y = 0; y < image.height; y++) {
        ls_fill_row(ls_image_row(&image, y), 0, image.width);
    }
    if (object->type->behaviour->show == NULL) {
        return;
    }
    ls_art_files_learn(files, object->extras);
    ls_object_def centred = *object;
    centred.centre = (ls_point){0, 0};
    g_autoptr(ls_lazy_art) lazy = ls_lazy_art_new(files, 1);
    const ls_rect reach = ls_object_picture_area(&centred);
    const ls_rect area = {MAX(reach.left, -FARTHEST), MAX(reach.top, -FARTHEST), MIN(reach.right, FARTHEST),
                          MIN(reach.bottom, FARTHEST)};
    const ls_image trial = draw_alone(&lazy->art, &centred, area);
    const ls_rect extent = inked_part(&trial);
    g_free(trial.pixels);
    if (extent.left > extent.right) {
        return;
    }
    // A pixel is left on each side for rounding.
    const double room = MAX(MIN(image.width, image.height) - 2, 1);
    lazy->art.scale =
        MIN(room / (MAX(extent.right - extent.left, extent.bottom - extent.top) + 1), LS_MOST_LENS_SCALE);
    const ls_rect tight = {area.left + extent.left - 2, area.top + extent.top - 2, area.left + extent.right,
                           area.top + extent.bottom};
    const ls_sprite picture = {.sheet = draw_alone(&lazy->art, &centred, tight), .frame_count = 1};
    const ls_rect inked = inked_part(&picture.sheet);
    ls_draw_sprite(&image, &picture,
                   (ls_blit){.x = (image.width - 1 - inked.left - inked.right) / 2,
                             .y = (image.height - 1 - inked.top - inked.bottom) / 2});
    g_free(picture.sheet.pixels);
}
