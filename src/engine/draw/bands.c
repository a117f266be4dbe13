#include <math.h>

#include "engine/draw/pixels.h"
#include "engine/draw/trims.h"

/// How much of a pixel at `distance` lies within `limit`.
static float within(float distance, float limit) {
    return fminf(fmaxf(limit - distance + 0.5F, 0), 1);
}

void ls_paint_band(ls_relief *relief, ls_facet face, const ls_trim *trim) {
    const float from = trim->band[0] * (float)relief->scale;
    const float to = trim->band[1] * (float)relief->scale;
    const float furthest = fmaxf(to, -from) + 0.5F;
    const ls_rect near = relief->near[face];
    for (int32_t y = near.top; y <= near.bottom; y++) {
        ls_colour *row = relief->paint + (ptrdiff_t)y * LS_CHUNK_SIZE;
        for (int32_t x = near.left; x <= near.right; x++) {
            if (relief->distances[face][y][x] >= furthest * furthest) {
                continue;
            }
            const float cover = relief->cover[y][x];
            const float distance = sqrtf(relief->distances[face][y][x]);
            float share = within(distance, cover > 0.5F ? to : fmaxf(to, -from));
            if (from > 0) {
                share -= within(distance, from);
            } else if (from < 0) {
                // It stands proud of the ground, and so curls round a corner.
                const float rim = sqrtf(relief->distances[LS_FACET_ANY][y][x]);
                share *= within(cover > 0.5F ? -rim : rim, -from);
            }
            if (trim->fades) {
                share *=
                    1 - fminf(fmaxf((distance - fmaxf(from, 0)) / fmaxf(to - fmaxf(from, 0), 0.01F), 0), 1);
            }
            const ls_colour colour = ls_fade(trim->colour, ls_share(share));
            row[x] = from < 0 ? ls_over(colour, row[x]) : ls_atop(colour, row[x]);
        }
    }
}
