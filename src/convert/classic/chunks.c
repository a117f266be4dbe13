// A grid of words, cut into chunks that are each stored once.
#include <string.h>

#include "convert/classic/writing.h"

enum { LARGEST_CHUNK = 2 * 16 * 16 };

void ls_chunking_clear(ls_chunking *chunking) {
    g_clear_pointer(&chunking->chunks, g_byte_array_unref);
    g_clear_pointer(&chunking->layout, g_free);
    g_clear_pointer(&chunking->is_loop, g_free);
}

static void cut_chunk(const ls_cutting *cutting, ls_layer layer, ls_point first, int side, uint8_t *bytes) {
    for (int row = first.y - cutting->first.y; row < first.y - cutting->first.y + side; row++) {
        for (int column = 0; column < side; column++) {
            const uint16_t word =
                ls_grid_cell(&cutting->grid, layer, first.x - cutting->first.x + column, row);
            *bytes++ = (uint8_t)(word >> 8U);
            *bytes++ = (uint8_t)word;
        }
    }
}

static void remember(GHashTable *numbers, const uint8_t *bytes, size_t size, guint number) {
    g_hash_table_insert(numbers, g_bytes_new(bytes, size), g_memdup2(&number, sizeof number));
}

/// Of one chunk, or of a loop's pair, either of which may also serve alone. Chunk 0 is the blank one.
static guint number_of(GHashTable *numbers, ls_chunking *chunking, const uint8_t *bytes, size_t size,
                       guint count) {
    g_autoptr(GBytes) key = g_bytes_new_static(bytes, size * count);
    const guint *known = g_hash_table_lookup(numbers, key);
    if (known != NULL) {
        return *known;
    }
    const guint number = (guint)(chunking->chunks->len / size);
    remember(numbers, bytes, size * count, number);
    for (guint i = 0; count > 1 && i < count; i++) {
        g_autoptr(GBytes) half = g_bytes_new_static(bytes + i * size, size);
        if (!g_hash_table_contains(numbers, half)) {
            remember(numbers, bytes + i * size, size, number + i);
        }
    }
    g_byte_array_append(chunking->chunks, bytes, (guint)size * count);
    chunking->loop_count += count > 1;
    return number;
}

static int chunks_to_cover(int cells, int side) {
    return (cells + side - 1) / side;
}

static ls_chunking cut_from(const ls_game *game, const ls_cutting *cutting, ls_point corner) {
    const int side = game->chunk_cells;
    const size_t size = 2 * (size_t)side * (size_t)side;
    ls_chunking c = {.corner = corner,
                     .columns = chunks_to_cover(cutting->first.x + cutting->grid.columns - corner.x, side),
                     .rows = chunks_to_cover(cutting->first.y + cutting->grid.rows - corner.y, side),
                     .chunks = g_byte_array_new()};
    const int count = c.columns * c.rows;
    c.layout = g_new(guint, (size_t)count);
    c.is_loop = g_new0(bool, (size_t)count);
    g_autoptr(GHashTable) numbers =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, g_free);
    uint8_t bytes[2 * LARGEST_CHUNK] = {0};
    number_of(numbers, &c, bytes, size, 1);
    // Loops go first. That gives them odd numbers, and the two that the game treats apart are even.
    const bool has_loops = game->id == LS_GAME_S1;
    for (int i = has_loops ? 0 : count; i < 2 * count; i++) {
        const int at = i % count;
        const ls_point first = {corner.x + at % c.columns * side, corner.y + at / c.columns * side};
        cut_chunk(cutting, LS_LAYER_A, first, side, bytes);
        if (i < count) {
            cut_chunk(cutting, LS_LAYER_B, first, side, bytes + size);
        }
        c.is_loop[at] = i < count ? memcmp(bytes, bytes + size, size) != 0 : c.is_loop[at];
        if (c.is_loop[at] == (i < count)) {
            c.layout[at] = number_of(numbers, &c, bytes, size, c.is_loop[at] ? 2 : 1);
        }
    }
    if (game->id == LS_GAME_S1) {
        g_byte_array_remove_range(c.chunks, 0, (guint)size);
    }
    c.chunk_count = (int)(c.chunks->len / size);
    return c;
}

static int layout_bytes(const ls_game *game, const ls_chunking *chunking) {
    g_autoptr(GByteArray) file = ls_layout_file(game, chunking);
    return (int)file->len;
}

/// How far it is past the limits; 0 if it fits.
static int excess_of(const ls_game *game, const ls_chunking *chunking) {
    return MAX(chunking->chunk_count - game->most_chunks, 0) +
           MAX(layout_bytes(game, chunking) - LS_LAYOUT_BYTES, 0);
}

/// The least corner from which a layout of `most` chunks reaches the end; on the stage's own chunks if it
/// can.
static int nearest_corner(int first, int count, int most, int side) {
    return MIN(first, chunks_to_cover(MAX(first + count - most * side, 0), side) * side);
}

/// Ground that repeats may do so only on another grid, and S3K's layout pays for each empty column.
static void try_other_corners(const ls_game *game, const ls_cutting *cutting, ls_chunking *best) {
    const int side = game->chunk_cells;
    const int row = MIN(best->corner.y + side - 1, cutting->first.y); // The sky is kept.
    int least = excess_of(game, best);
    for (int i = 0; i < side * side && least > 0; i++) {
        const ls_point corner = {cutting->first.x - i % side, row - i / side};
        ls_chunking other = cut_from(game, cutting, corner);
        const int excess = other.columns <= game->most_columns && other.rows <= game->most_rows
                               ? excess_of(game, &other)
                               : least;
        if (excess < least) {
            const ls_chunking worse = *best;
            *best = other;
            other = worse;
            least = excess;
        }
        ls_chunking_clear(&other);
    }
}

bool ls_make_chunks(const ls_game *game, const ls_cutting *cutting, ls_chunking *chunking,
                    ls_report *report) {
    const ls_point corner = {
        nearest_corner(cutting->first.x, cutting->grid.columns, game->most_columns, game->chunk_cells),
        nearest_corner(cutting->first.y, cutting->grid.rows, game->most_rows, game->chunk_cells)};
    *chunking = cut_from(game, cutting, corner);
    try_other_corners(game, cutting, chunking);
    if (chunking->chunk_count > game->most_chunks) {
        return LS_REFUSE(
            report, NULL,
            "it needs %d different chunks of %d pixels, which is %d past %s's limit of %d, even on the grid "
            "that suits it best; repeat more of the ground, or split the stage into acts",
            chunking->chunk_count, game->chunk_cells * LS_TILE_SIZE,
            chunking->chunk_count - game->most_chunks, game->version, game->most_chunks);
    }
    const int bytes = layout_bytes(game, chunking);
    return bytes <= LS_LAYOUT_BYTES || LS_REFUSE(report, NULL,
                                                 "its layout of %d x %d chunks needs %d bytes, which is %d "
                                                 "past %s's limit of %d, even with equal rows shared",
                                                 chunking->columns, chunking->rows, bytes,
                                                 bytes - LS_LAYOUT_BYTES, game->version, LS_LAYOUT_BYTES);
}
