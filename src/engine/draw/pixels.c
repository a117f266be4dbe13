#include "engine/draw/pixels.h"

void ls_fill_row(ls_colour *to, ls_colour colour, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        to[i] = colour;
    }
}

ls_rect ls_clip(const ls_image *image, ls_rect rect) {
    return ls_overlap(rect, (ls_rect){0, 0, image->width - 1, image->height - 1});
}

ls_image ls_frame_of(const ls_sprite *sprite, int32_t frame) {
    ls_image image = sprite->sheet;
    image.width /= sprite->frame_count;
    image.pixels += (ptrdiff_t)ls_wrap(frame, sprite->frame_count) * image.width;
    return image;
}
