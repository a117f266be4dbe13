// Rectangles and lines of one colour.
#include <math.h>

#include "engine/base/arithmetic.h"
#include "engine/draw/loops/loops.h"

static void draw_fill(const ls_op *op, ls_rect part, bool opaque) {
    (void)opaque;
    const ls_image image = ls_image_part(&op->image, part);
    ls_fastest_loops()->fill(&image, op->colour);
}

const ls_op_type ls_fill_type = {.draw = draw_fill};

ls_op ls_fill_op(const ls_image *image, ls_rect rect, ls_colour colour) {
    return (ls_op){&ls_fill_type, *image, ls_clip(image, rect), .colour = colour};
}

static void draw_line(const ls_op *op, ls_rect part, bool opaque) {
    (void)opaque;
    ls_line line = op->line.ends;
    const bool steep = fabsf(line.y1 - line.y0) > fabsf(line.x1 - line.x0);
    if (steep) {
        line = (ls_line){line.y0, line.x0, line.y1, line.x1};
        part = (ls_rect){part.top, part.left, part.bottom, part.right};
    }
    const float slope = line.x1 == line.x0 ? 0 : (line.y1 - line.y0) / (line.x1 - line.x0);
    const float half = op->line.width * sqrtf(1 + slope * slope) / 2;
    const int32_t start = (int32_t)fmaxf(roundf(fminf(line.x0, line.x1)), (float)part.left);
    const int32_t end = (int32_t)fminf(roundf(fmaxf(line.x0, line.x1)), (float)part.right + 1);
    for (int32_t along = start; along < end; along++) {
        const float middle = line.y0 + ((float)along + 0.5F - line.x0) * slope;
        const int32_t last = ls_min((int32_t)floorf(middle + half), part.bottom);
        for (int32_t across = ls_max((int32_t)floorf(middle - half), part.top); across <= last; across++) {
            const double cover = ls_lesser(across + 1, middle + half) - ls_greater(across, middle - half);
            ls_colour *pixel =
                steep ? ls_image_row(&op->image, along) + across : ls_image_row(&op->image, across) + along;
            *pixel = ls_over(ls_fade(op->line.colour, ls_share((float)cover)), *pixel);
        }
    }
}

const ls_op_type ls_line_type = {.draw = draw_line};

ls_op ls_line_op(const ls_image *image, ls_line line, float width, ls_colour colour) {
    const float reach = width + 2;
    const ls_rect box = {(int32_t)ls_clamp_real(fminf(line.x0, line.x1) - reach, 0, image->width),
                         (int32_t)ls_clamp_real(fminf(line.y0, line.y1) - reach, 0, image->height),
                         (int32_t)ls_clamp_real(fmaxf(line.x0, line.x1) + reach, -1, image->width - 1),
                         (int32_t)ls_clamp_real(fmaxf(line.y0, line.y1) + reach, -1, image->height - 1)};
    return (ls_op){&ls_line_type, *image, box, .line = {line, width, colour}};
}
