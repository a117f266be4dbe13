// The loops that touch every pixel, in vectors. They are written once, in the headers beside this one, and
// built for each width of vector. Every build gives the same bits.
#ifndef LS_LOOPS_H
#define LS_LOOPS_H

#include "engine/draw/op.h"
#include "engine/draw/soft_mask.h"

/// Pixels to change, and as many to read. They are the same pixels, or do not overlap.
typedef struct ls_transfer {
    ls_image to;
    const ls_colour *from;
    int32_t from_stride; ///< 0 to read one row again and again.
} ls_transfer;

enum { LS_WAVE_COLUMNS = 128 };

/// A piece of the water's surface. Lengths are picture pixels.
typedef struct ls_waves {
    double depth;             ///< Of the centre of the first row, below the level of still water.
    float glow;               ///< How deep the foam shows.
    float onset, onset_depth; ///< In the ground, the tint begins this far up and takes this far to set in.
    float swells[LS_WAVE_COLUMNS]; ///< How far the surface is below that level.
    float crests[LS_WAVE_COLUMNS]; ///< How thick the foam is.
    int32_t open[LS_WAVE_COLUMNS]; ///< -1 in the open, and 0 in the ground.
    ls_grade grade;
    ls_colour foam;
} ls_waves;

/// An edge in a chunk's pixels, measured from a point on it near the chunk so that floats suffice.
typedef struct ls_near_edge {
    float x, y;
    float way_x, way_y;  ///< A unit vector.
    float start, end;    ///< Along it.
    float before, after; ///< What the distance past each end is multiplied by.
} ls_near_edge;

/// Squared distances at points in rows, at least LS_NODE_SPACING of them across.
typedef struct ls_distance_grid {
    float *squares;
    int32_t width, height, stride;
    float x, y, spacing; ///< The first point, and the way to the next.
} ls_distance_grid;

typedef struct ls_loops {
    /// Replaces the image with a colour.
    void (*flood)(const ls_image *image, ls_colour colour);
    /// Lays a colour over the image.
    void (*fill)(const ls_image *image, ls_colour colour);
    /// Replaces `to` with `from`, graded.
    void (*copy)(const ls_transfer *block, const ls_grade *grade);
    /// Blends `from`, graded, with `to`. Mirrored, each row is read from its last pixel.
    void (*lay)(const ls_transfer *block, const ls_grade *grade, ls_blend blend, bool mirrored);
    /// The same with smooth samples of a picture, whose rim counts as clear.
    void (*lay_samples)(const ls_image *image, const ls_image *picture, const ls_sampling *sampling,
                        const ls_grade *grade, ls_blend blend);
    /// For an image of at most LS_WAVE_COLUMNS across.
    void (*lay_waves)(const ls_image *image, const ls_waves *waves);
    /// Of the image's first 64 cells, from top to bottom.
    ls_opacity (*survey)(const ls_image *image);

    // Each of these is for a part of a chunk that is a whole number of nodes wide.

    /// Moves each pixel of `to` toward that of `from`, by the mask's share. `corner` is its place in the
    /// mask.
    void (*mix)(const ls_transfer *block, const ls_soft_mask *mask, ls_point corner);
    /// The same as `copy`, with a dye that goes from `none` to `all` by the mask's share.
    void (*copy_between)(const ls_transfer *block, const ls_grade *none, const ls_grade *all,
                         const ls_soft_mask *mask, ls_point corner);
    /// Lays a colour on what is there already, by the mask's share.
    void (*wash)(const ls_image *image, const ls_soft_mask *mask, ls_colour colour);
    void (*measure)(const ls_distance_grid *grid, const ls_near_edge *edge);
    /// Turns the relief's changes of cover into cover, and gives the greatest.
    float (*sum_cover)(ls_relief *relief);
    /// Puts a colour behind the relief's paint, and keeps as much of each pixel as is covered.
    void (*cut_out)(ls_relief *relief, ls_colour behind);
    void (*paint_band)(ls_relief *relief, ls_facet face, const ls_trim *trim);
} ls_loops;

/// In vectors of 128 bits, which compilers turn into SSE2, NEON or WebAssembly's SIMD.
extern const ls_loops ls_portable_loops;

/// NULL unless this processor has AVX2.
const ls_loops *ls_avx2_loops(void);

static inline const ls_loops *ls_fastest_loops(void) {
    const ls_loops *wide = ls_avx2_loops();
    return wide != NULL ? wide : &ls_portable_loops;
}

#endif
