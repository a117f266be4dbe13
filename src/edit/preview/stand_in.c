// What a chunk shows between a change of scale and being painted.
#include "edit/preview/mosaic.h"

/// A pixel of the other mosaic, along one axis.
typedef struct source {
    int32_t chunk, pixel;
} source;

static void find_sources(int32_t chunk, double ratio, source sources[LS_CHUNK_SIZE]) {
    for (int32_t i = 0; i < LS_CHUNK_SIZE; i++) {
        const double exact = floor((chunk * LS_CHUNK_SIZE + i + 0.5) * ratio);
        const int32_t at = (int32_t)CLAMP(exact, INT32_MIN / 2, INT32_MAX / 2);
        const int32_t pixel = ls_wrap(at, LS_CHUNK_SIZE);
        sources[i] = (source){(at - pixel) / LS_CHUNK_SIZE, pixel};
    }
}

/// One past the last of those from `first` on that lie in the same chunk.
static int32_t run_end(const source sources[LS_CHUNK_SIZE], int32_t first) {
    int32_t end = first + 1;
    while (end < LS_CHUNK_SIZE && sources[end].chunk == sources[first].chunk) {
        end++;
    }
    return end;
}

static void copy_block(ls_chunk *to, const ls_chunk *from, ls_rect block, const source *across,
                       const source *down) {
    for (int32_t y = block.top; y <= block.bottom; y++) {
        const ls_colour *from_row = from->pixels + (ptrdiff_t)down[y].pixel * LS_CHUNK_SIZE;
        ls_colour *to_row = to->pixels + (ptrdiff_t)y * LS_CHUNK_SIZE;
        for (int32_t x = block.left; x <= block.right; x++) {
            to_row[x] = from_row[across[x].pixel];
        }
    }
    to->marked = true;
}

void ls_resample_chunk(ls_chunk *chunk, ls_terrain_plane plane, double scale, const ls_mosaic *from) {
    source across[LS_CHUNK_SIZE];
    source down[LS_CHUNK_SIZE];
    find_sources(chunk->column, from->scale / scale, across);
    find_sources(chunk->row, from->scale / scale, down);
    for (int32_t top = 0, bottom = 0; top < LS_CHUNK_SIZE; top = bottom) {
        bottom = run_end(down, top);
        for (int32_t left = 0, right = 0; left < LS_CHUNK_SIZE; left = right) {
            right = run_end(across, left);
            const ls_chunk *old = ls_chunk_slot(&from->chunks, plane, across[left].chunk, down[top].chunk);
            if (old->marked && ls_chunk_is_at(old, across[left].chunk, down[top].chunk)) {
                copy_block(chunk, old, (ls_rect){left, top, right - 1, bottom - 1}, across, down);
            }
        }
    }
}
