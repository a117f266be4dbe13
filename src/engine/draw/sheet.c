#include "engine/draw/sheet.h"

#include "engine/draw/pixels.h"

ls_sprite ls_sheet_layout(ls_picture_size size, int32_t width, int32_t height, int32_t rim) {
    const int32_t stride = (width + 2 * rim) * size.frames;
    return (ls_sprite){.sheet = {NULL, stride, height + 2 * rim, stride},
                       .frame_count = size.frames,
                       .anchor_x = rim + (int32_t)(width * size.anchor[0] + 0.49),
                       .anchor_y = rim + (int32_t)(height * size.anchor[1] + 0.49)};
}

ls_image ls_sheet_frame(const ls_sprite *sprite, int32_t frame, int32_t rim) {
    const ls_image whole = ls_frame_of(sprite, frame);
    return (ls_image){ls_image_row(&whole, rim) + rim, whole.width - 2 * rim, whole.height - 2 * rim,
                      whole.stride};
}

static int32_t clear_run(const ls_colour *pixel, ptrdiff_t step, int32_t most) {
    int32_t count = 0;
    while (count < most && pixel[count * step] == 0) {
        count++;
    }
    return count;
}

void ls_find_margins(ls_sprite *sprite) {
    if (sprite->sheet.pixels == NULL) {
        return;
    }
    const ls_image size = ls_frame_of(sprite, 0);
    ls_rect m = {size.width, size.height, size.width, size.height};
    for (int32_t i = 0; i < sprite->frame_count; i++) {
        const ls_image frame = ls_frame_of(sprite, i);
        for (int32_t y = 0; y < frame.height; y++) {
            const ls_colour *row = ls_image_row(&frame, y);
            const int32_t left = clear_run(row, 1, frame.width);
            if (left < frame.width) {
                m = (ls_rect){ls_min(m.left, left), ls_min(m.top, y),
                              clear_run(row + frame.width - 1, -1, m.right),
                              ls_min(m.bottom, frame.height - 1 - y)};
            }
        }
    }
    sprite->margins = m;
}
