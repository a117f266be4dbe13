#include "engine/draw/opacity.h"

#include "engine/base/arithmetic.h"
#include "engine/draw/loops/loops.h"

enum { WORD_WIDTH = LS_SURVEYED_CELLS * LS_CELL_WIDTH, CELL_SHIFT = 4, WORD_SHIFT = 6 };

_Static_assert(1 << CELL_SHIFT == LS_CELL_WIDTH && 1 << WORD_SHIFT == LS_SURVEYED_CELLS,
               "shifts stand for division");

static int32_t words_across(const ls_image *picture) {
    return (picture->width + WORD_WIDTH - 1) / WORD_WIDTH;
}

size_t ls_opacity_size(const ls_image *picture) {
    return (size_t)words_across(picture) * (size_t)((picture->height + LS_CELL_HEIGHT - 1) / LS_CELL_HEIGHT);
}

ls_opacity_map ls_map_opacity(const ls_image *picture, ls_opacity *words) {
    const ls_opacity_map map = {words, words_across(picture)};
    const ls_loops *loops = ls_fastest_loops();
    for (int32_t y = 0; y < picture->height; y += LS_CELL_HEIGHT) {
        for (int32_t x = 0; x < picture->width; x += WORD_WIDTH) {
            *words++ =
                loops->survey(&(ls_image){ls_image_row(picture, y) + x, picture->width - x,
                                          ls_min(picture->height - y, LS_CELL_HEIGHT), picture->stride});
        }
    }
    return map;
}

static ls_opacity word_at(ls_opacity_map map, int32_t word, int32_t top, int32_t bottom) {
    ls_opacity all = {0, UINT64_MAX};
    if (word < 0 || word >= map.words_across) {
        return all;
    }
    for (int32_t row = top / LS_CELL_HEIGHT; row <= bottom / LS_CELL_HEIGHT; row++) {
        const ls_opacity one = map.words[(ptrdiff_t)row * map.words_across + word];
        all = (ls_opacity){all.inked | one.inked, all.opaque & one.opaque};
    }
    return all;
}

/// The 64 bits from bit `first` of `low` on, where `first` may be 64.
static uint64_t bits_from(uint64_t low, uint64_t high, int32_t first) {
    if (first == 0 || first == LS_SURVEYED_CELLS) {
        return first == 0 ? low : high;
    }
    return low >> first | high << (LS_SURVEYED_CELLS - first);
}

ls_opacity ls_opacity_at(ls_opacity_map map, int32_t left, int32_t top, int32_t bottom) {
    if (map.words == NULL) {
        return (ls_opacity){UINT64_MAX, 0};
    }
    const int32_t cell = left >> CELL_SHIFT;
    const ls_opacity low = word_at(map, cell >> WORD_SHIFT, top, bottom);
    const ls_opacity high = word_at(map, (cell >> WORD_SHIFT) + 1, top, bottom);
    // A cell that is out of step with the map's lies across two of them.
    const int32_t first = cell & (LS_SURVEYED_CELLS - 1);
    const int32_t second = first + (left % LS_CELL_WIDTH != 0);
    return (ls_opacity){bits_from(low.inked, high.inked, first) | bits_from(low.inked, high.inked, second),
                        bits_from(low.opaque, high.opaque, first) &
                            bits_from(low.opaque, high.opaque, second)};
}

static uint64_t reversed(uint64_t bits) {
    bits = __builtin_bswap64(bits);
    bits = (bits & 0x0F0F0F0F0F0F0F0FU) << 4U | (bits >> 4U & 0x0F0F0F0F0F0F0F0FU);
    bits = (bits & 0x3333333333333333U) << 2U | (bits >> 2U & 0x3333333333333333U);
    return (bits & 0x5555555555555555U) << 1U | (bits >> 1U & 0x5555555555555555U);
}

ls_opacity ls_mirrored_opacity(ls_opacity opacity) {
    return (ls_opacity){reversed(opacity.inked), reversed(opacity.opaque)};
}

static uint64_t cells_before(int32_t end) {
    return end >= LS_SURVEYED_CELLS ? UINT64_MAX : (UINT64_C(1) << ls_max(end, 0)) - 1;
}

ls_opacity ls_opacity_of_span(int32_t left, int32_t right) {
    return (ls_opacity){cells_before((right >> CELL_SHIFT) + 1) & ~cells_before(left >> CELL_SHIFT),
                        cells_before((right + 1) >> CELL_SHIFT) &
                            ~cells_before((left + LS_CELL_WIDTH - 1) >> CELL_SHIFT)};
}
