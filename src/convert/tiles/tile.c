#include "convert/tiles/tile.h"

int ls_mask_count(ls_mask mask) {
    int count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(mask.words); i++) {
        uint64_t bits = mask.words[i];
        bits -= bits >> 1U & 0x5555555555555555U;
        bits = (bits & 0x3333333333333333U) + (bits >> 2U & 0x3333333333333333U);
        count += (int)(((bits + (bits >> 4U)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56U);
    }
    return count;
}

ls_mask ls_mask_or(ls_mask a, ls_mask b) {
    for (size_t i = 0; i < G_N_ELEMENTS(a.words); i++) {
        a.words[i] |= b.words[i];
    }
    return a;
}

ls_mask ls_mask_xor(ls_mask a, ls_mask b) {
    for (size_t i = 0; i < G_N_ELEMENTS(a.words); i++) {
        a.words[i] ^= b.words[i];
    }
    return a;
}

ls_mask ls_mask_without(ls_mask a, ls_mask b) {
    return ls_mask_xor(ls_mask_or(a, b), b);
}

ls_mask ls_mask_and(ls_mask a, ls_mask b) {
    return ls_mask_xor(a, ls_mask_without(a, b));
}

ls_mask ls_mask_turned(ls_mask mask) {
    ls_mask turned = {0};
    for (unsigned y = 0; y < LS_TILE_SIZE; y++) {
        for (unsigned x = 0; x < LS_TILE_SIZE; x++) {
            turned.rows[x] |= (uint16_t)(((unsigned)mask.rows[y] >> x & 1U) << y);
        }
    }
    return turned;
}

uint16_t ls_run_of_size(int size) {
    const unsigned full = LS_FULL_ROW;
    return (uint16_t)(size >= 0 ? full << (unsigned)(LS_TILE_SIZE - size)
                                : full >> (unsigned)(LS_TILE_SIZE + size));
}

static ls_mask mask_of_sizes(const int8_t sizes[LS_TILE_SIZE]) {
    ls_mask mask;
    for (size_t i = 0; i < LS_TILE_SIZE; i++) {
        mask.rows[i] = ls_run_of_size(sizes[i]);
    }
    return mask;
}

ls_mask ls_mask_of_heights(const ls_tile *tile) {
    return ls_mask_turned(mask_of_sizes(tile->heights));
}

ls_mask ls_mask_of_widths(const ls_tile *tile) {
    return mask_of_sizes(tile->widths);
}

static int8_t signed_size(int size, bool negated) {
    return (int8_t)(ABS(size) == LS_TILE_SIZE ? LS_TILE_SIZE : size * (1 - 2 * negated));
}

ls_tile ls_flipped_tile(const ls_tile *tile, unsigned flips) {
    const bool across = flips & LS_CELL_FLIP_X;
    const bool down = flips & LS_CELL_FLIP_Y;
    ls_tile flipped;
    for (size_t i = 0; i < LS_TILE_SIZE; i++) {
        flipped.heights[i] = signed_size(tile->heights[across ? LS_TILE_SIZE - 1 - i : i], down);
        flipped.widths[i] = signed_size(tile->widths[down ? LS_TILE_SIZE - 1 - i : i], across);
    }
    const int angle = across ? -tile->angle : tile->angle;
    flipped.angle = (ls_angle)(down ? 128 - angle : angle);
    flipped.angle = tile->angle & 1U ? LS_SNAPPING_ANGLE : flipped.angle;
    return flipped;
}

ls_tile ls_tile_of_cell(const ls_tiles *tiles, uint16_t cell) {
    const guint tile = cell & LS_CELL_TILE;
    return tile == 0 ? (ls_tile){0}
                     : ls_flipped_tile(&g_array_index(tiles->set, ls_tile_entry, tile).tile, cell);
}

ls_tile_set ls_tile_set_new(void) {
    ls_tile_set set = {
        g_array_new(FALSE, FALSE, sizeof(ls_tile)),
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, g_free)};
    ls_tile_set_add(&set, &(ls_tile){0});
    return set;
}

void ls_tile_set_clear(ls_tile_set *set) {
    g_clear_pointer(&set->tiles, g_array_unref);
    g_clear_pointer(&set->numbers, g_hash_table_unref);
}

ls_tile_use ls_tile_set_add(ls_tile_set *set, const ls_tile *tile) {
    const ls_tile plain = ls_flipped_tile(tile, 0);
    g_autoptr(GBytes) key = g_bytes_new_static(&plain, sizeof plain);
    const ls_tile_use *known = g_hash_table_lookup(set->numbers, key);
    if (known != NULL) {
        return *known;
    }
    // Last of all with no flip, which is then what a symmetrical tile gets.
    for (int flips = LS_CELL_FLIPS; flips >= 0; flips -= LS_CELL_FLIP_X) {
        const ls_tile flipped = ls_flipped_tile(tile, (unsigned)flips);
        const ls_tile_use use = {set->tiles->len, (uint16_t)flips};
        g_hash_table_insert(set->numbers, g_bytes_new(&flipped, sizeof flipped), g_memdup2(&use, sizeof use));
    }
    g_array_append_val(set->tiles, plain);
    return (ls_tile_use){set->tiles->len - 1, 0};
}
