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
