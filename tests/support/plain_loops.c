#include "support/plain_loops.h"

#include <math.h>

#define EACH_PIXEL(image)                                                                                    \
    for (int32_t y = 0; y < (image)->height; y++)                                                            \
        for (int32_t x = 0; x < (image)->width; x++)

static ls_colour *at(const ls_image *image, int32_t x, int32_t y) {
    return ls_image_row(image, y) + x;
}

static ls_colour source(const ls_transfer *block, int32_t x, int32_t y) {
    return block->from[(ptrdiff_t)y * block->from_stride + x];
}

static ls_colour blended(ls_colour fresh, ls_colour old, ls_blend blend) {
    if (blend == LS_BLEND_OVER) {
        return ls_over(fresh, old);
    }
    return blend == LS_BLEND_INSIDE ? ls_atop(fresh, old) : ls_over(old, fresh);
}

static void flood(const ls_image *image, ls_colour colour) {
    EACH_PIXEL(image) {
        *at(image, x, y) = colour;
    }
}

static void fill(const ls_image *image, ls_colour colour) {
    EACH_PIXEL(image) {
        *at(image, x, y) = ls_over(colour, *at(image, x, y));
    }
}

static void copy(const ls_transfer *block, const ls_grade *grade) {
    EACH_PIXEL(&block->to) {
        *at(&block->to, x, y) = ls_graded(source(block, x, y), grade);
    }
}

static void lay(const ls_transfer *block, const ls_grade *grade, ls_blend blend, bool mirrored) {
    EACH_PIXEL(&block->to) {
        const ls_colour colour = source(block, mirrored ? block->to.width - 1 - x : x, y);
        *at(&block->to, x, y) = blended(ls_graded(colour, grade), *at(&block->to, x, y), blend);
    }
}

static void lay_samples(const ls_image *image, const ls_image *picture, const ls_sampling *s,
                        const ls_grade *grade, ls_blend blend) {
    EACH_PIXEL(image) {
        const int32_t u = s->corner.x + x * s->across.x + y * s->down.x;
        const int32_t v = s->corner.y + x * s->across.y + y * s->down.y;
        if (u >= 0 && v >= 0 && u >> 16 < picture->width - 1 && v >> 16 < picture->height - 1) {
            const ls_colour *above = at(picture, u >> 16, v >> 16);
            const ls_colour *below = above + picture->stride;
            const uint32_t across = (uint32_t)u >> 8U & 255U;
            const ls_colour sample = ls_mix(ls_mix(above[0], above[1], across),
                                            ls_mix(below[0], below[1], across), (uint32_t)v >> 8U & 255U);
            *at(image, x, y) = blended(ls_graded(sample, grade), *at(image, x, y), blend);
        }
    }
}

static void lay_waves(const ls_image *image, const ls_waves *w) {
    EACH_PIXEL(image) {
        const float still = (float)(w->depth + y);
        const float depth = still - w->swells[x];
        const float glow = fmaxf(1 - depth * (1 / w->glow), 0);
        const float foam = w->open[x] ? fmaxf(w->crests[x] - depth + 0.5F, 0.55F * glow * glow) : 0;
        const float wet = w->open[x] ? depth + 0.5F : (still + w->onset) / w->onset_depth;
        const ls_colour old = *at(image, x, y);
        *at(image, x, y) =
            ls_mix(old, ls_over(ls_fade(w->foam, ls_share(foam)), ls_graded(old, &w->grade)), ls_share(wet));
    }
}

static ls_opacity survey(const ls_image *image) {
    ls_opacity found = {0, UINT64_MAX};
    EACH_PIXEL(image) {
        const uint64_t cell = x / LS_CELL_WIDTH < LS_SURVEYED_CELLS ? UINT64_C(1) << x / LS_CELL_WIDTH : 0;
        found.inked |= *at(image, x, y) != 0 ? cell : 0;
        found.opaque &= *at(image, x, y) >> 24U != 255 ? ~cell : UINT64_MAX;
    }
    return found;
}

static uint32_t share_at(const ls_soft_mask *mask, int32_t x, int32_t y) {
    const uint8_t *above = &mask->nodes[y / LS_NODE_SPACING][x / LS_NODE_SPACING];
    const uint8_t *below = &mask->nodes[y / LS_NODE_SPACING + 1][x / LS_NODE_SPACING];
    const double right = (x % LS_NODE_SPACING + 0.5) / LS_NODE_SPACING;
    const double down = (y % LS_NODE_SPACING + 0.5) / LS_NODE_SPACING;
    const uint32_t share = (uint32_t)((above[0] * (1 - right) + above[1] * right) * (1 - down) +
                                      (below[0] * (1 - right) + below[1] * right) * down);
    return share + share / 128;
}

static void mix(const ls_transfer *block, const ls_soft_mask *mask, ls_point corner) {
    EACH_PIXEL(&block->to) {
        *at(&block->to, x, y) =
            ls_mix(*at(&block->to, x, y), source(block, x, y), share_at(mask, corner.x + x, corner.y + y));
    }
}

static void copy_between(const ls_transfer *block, const ls_grade *none, const ls_grade *all,
                         const ls_soft_mask *mask, ls_point corner) {
    EACH_PIXEL(&block->to) {
        *at(&block->to, x, y) =
            ls_mix(ls_graded(source(block, x, y), none), ls_graded(source(block, x, y), all),
                   share_at(mask, corner.x + x, corner.y + y));
    }
}

static void wash(const ls_image *image, const ls_soft_mask *mask, ls_colour colour) {
    EACH_PIXEL(image) {
        *at(image, x, y) = ls_atop(ls_fade(colour, share_at(mask, x, y)), *at(image, x, y));
    }
}

static void measure(const ls_distance_grid *grid, const ls_near_edge *e) {
    EACH_PIXEL(grid) {
        const float right = grid->x + (float)x * grid->spacing - e->x;
        const float down = grid->y + (float)y * grid->spacing - e->y;
        const float along = right * e->way_x + down * e->way_y;
        const float below = down * e->way_x - right * e->way_y;
        const float past = fmaxf(fmaxf((e->start - along) * e->before, (along - e->end) * e->after), 0);
        float *square = grid->squares + (ptrdiff_t)y * grid->stride + x;
        *square = fminf(*square, below * below + past * past);
    }
}

static float sum_cover(ls_relief *relief) {
    float most = 0;
    EACH_PIXEL(relief) {
        relief->cover[y][x] += x == 0 ? 0 : relief->cover[y][x - 1];
        most = fmaxf(most, relief->cover[y][x]);
    }
    return most;
}

static void cut_out(ls_relief *relief, ls_colour behind) {
    EACH_PIXEL(relief) {
        ls_colour *pixel = &relief->paint[y * LS_CHUNK_SIZE + x];
        *pixel = ls_fade(ls_over(*pixel, behind), ls_share(relief->cover[y][x]));
    }
}

static float within(float distance, float limit) {
    return fminf(fmaxf(limit - distance + 0.5F, 0), 1);
}

static void paint_band(ls_relief *relief, ls_facet face, const ls_trim *trim) {
    const float from = trim->band[0] * (float)relief->scale;
    const float to = trim->band[1] * (float)relief->scale;
    const float fading = trim->fades ? 1 / fmaxf(to - fmaxf(from, 0), 0.01F) : 0;
    EACH_PIXEL(relief) {
        const bool covered = relief->cover[y][x] > 0.5F;
        const float distance = sqrtf(relief->distances[face][y][x]);
        const float rim = sqrtf(relief->distances[LS_FACET_ANY][y][x]);
        float share = within(distance, covered ? to : fmaxf(to, -from));
        share -= from > 0 ? within(distance, from) : 0;
        share *= from < 0 ? within(covered ? -rim : rim, -from) : 1;
        share *= 1 - fminf(fmaxf((distance - fmaxf(from, 0)) * fading, 0), 1);
        ls_colour *pixel = &relief->paint[y * LS_CHUNK_SIZE + x];
        *pixel = blended(ls_fade(trim->colour, ls_share(share)), *pixel,
                         from < 0 ? LS_BLEND_OVER : LS_BLEND_INSIDE);
    }
}

const ls_loops plain_loops = {flood, fill,         copy, lay,     lay_samples, lay_waves, survey,
                              mix,   copy_between, wash, measure, sum_cover,   cut_out,   paint_band};
