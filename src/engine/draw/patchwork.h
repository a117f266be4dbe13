// A large sheet kept as small patches, with like ones stored once. A layer of the backdrop is mostly clear
// or of one colour, so this takes less than half the memory.
#ifndef LS_PATCHWORK_H
#define LS_PATCHWORK_H

#include "engine/draw/opacity.h"

enum { LS_PATCH_WIDTH = 64, LS_PATCH_HEIGHT = 16, LS_PATCH_PIXELS = LS_PATCH_WIDTH * LS_PATCH_HEIGHT };

typedef struct ls_patchwork {
    ls_sprite sprite;  ///< As it was, but with no pixels.
    int32_t rows;      ///< Of patches.
    uint32_t *patches; ///< Which of the pool's is at each place, column by column.
    ls_colour *pool;
    ls_opacity_map map;
} ls_patchwork;

/// From a pixel of the sheet to the end of its patch, which may be past the sheet's.
static inline ls_image ls_patch_at(const ls_patchwork *work, uint32_t x, uint32_t y) {
    const size_t patch = work->patches[x / LS_PATCH_WIDTH * (uint32_t)work->rows + y / LS_PATCH_HEIGHT];
    const int32_t left = (int32_t)(x % LS_PATCH_WIDTH);
    const int32_t top = (int32_t)(y % LS_PATCH_HEIGHT);
    return (ls_image){work->pool + patch * LS_PATCH_PIXELS + (ptrdiff_t)top * LS_PATCH_WIDTH + left,
                      LS_PATCH_WIDTH - left, LS_PATCH_HEIGHT - top, LS_PATCH_WIDTH};
}

#endif
