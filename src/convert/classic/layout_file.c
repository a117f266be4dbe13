// The three forms of a layout, and what goes with Sonic 1's loop bit.
#include <string.h>

#include "convert/classic/writing.h"

enum { CELLS = LS_S1_CHUNK / LS_TILE_SIZE };

static void append_row(GByteArray *file, const ls_chunking *c, int row, int length) {
    for (int column = 0; column < length; column++) {
        const int at = row * c->columns + column;
        const bool inside = row < c->rows && column < c->columns;
        ls_append_byte(file, inside ? c->layout[at] | (c->is_loop[at] ? LS_S1_LOOP_BIT : 0U) : 0);
    }
}

static int first_row_like(const ls_chunking *c, int row) {
    const size_t columns = (size_t)c->columns;
    size_t first = 0;
    while (memcmp(c->layout + first * columns, c->layout + (size_t)row * columns,
                  columns * sizeof *c->layout) != 0) {
        first++;
    }
    return (int)first;
}

/// Its background is one blank chunk. Rows are shared only at need, since the game then changes them
/// together.
static void append_s3k(GByteArray *file, const ls_game *game, const ls_chunking *c) {
    const bool shares = LS_S3K_FIRST_ROW + c->columns * c->rows + 1 > LS_LAYOUT_BYTES;
    g_autoptr(GByteArray) rows = g_byte_array_new();
    ls_append_word(file, (unsigned)c->columns);
    ls_append_word(file, 1);
    ls_append_word(file, (unsigned)c->rows);
    ls_append_word(file, 1);
    ls_append_byte(rows, 0);
    for (int row = 0; row < game->most_rows; row++) {
        const int first = shares && row < c->rows ? first_row_like(c, row) : row;
        if (first < row) {
            ls_append_word(file, ls_word_at(file->data, LS_S3K_FIRST_POINTER + 4 * (size_t)first));
        } else {
            ls_append_word(file, row < c->rows ? LS_S3K_ADDRESS + LS_S3K_FIRST_ROW + rows->len : 0);
            append_row(rows, c, row, row < c->rows ? c->columns : 0);
        }
        ls_append_word(file, row == 0 ? LS_S3K_ADDRESS + LS_S3K_FIRST_ROW : 0);
    }
    g_byte_array_append(file, rows->data, rows->len);
}

GByteArray *ls_layout_file(const ls_game *game, const ls_chunking *chunking) {
    GByteArray *file = g_byte_array_new();
    if (game->id == LS_GAME_S1) {
        ls_append_byte(file, (unsigned)chunking->columns - 1);
        ls_append_byte(file, (unsigned)chunking->rows - 1);
        for (int row = 0; row < chunking->rows; row++) {
            append_row(file, chunking, row, chunking->columns);
        }
    } else if (game->id == LS_GAME_S2) {
        for (int row = 0; row < game->most_rows; row++) {
            append_row(file, chunking, row, LS_S2_LAYOUT_STRIDE);
        }
    } else {
        append_s3k(file, game, chunking);
    }
    if (file->len % 2 != 0) {
        ls_append_byte(file, 0);
    }
    return file;
}

/// The game puts the player in front at a loop chunk's left and behind at its right, so the layers must
/// differ clear of both edges, with the front's ground on the right and the back's on the left.
static bool suits_the_rule(const ls_cutting *cutting, ls_point first, int chunks_high) {
    int only_on[2][2] = {{0}}; // By layer, and by half of the chunk.
    for (int i = 0; i < chunks_high * CELLS * CELLS; i++) {
        const int column = first.x - cutting->first.x + i % CELLS;
        const int row = first.y - cutting->first.y + i / CELLS;
        const uint16_t a = ls_grid_cell(&cutting->grid, LS_LAYER_A, column, row);
        const uint16_t b = ls_grid_cell(&cutting->grid, LS_LAYER_B, column, row);
        if ((a == 0) != (b == 0)) {
            if (i % CELLS < 2 || i % CELLS >= CELLS - 2) {
                return false;
            }
            only_on[a == 0][i % CELLS >= CELLS / 2]++;
        }
    }
    return only_on[LS_LAYER_A][1] > only_on[LS_LAYER_A][0] && only_on[LS_LAYER_B][0] > only_on[LS_LAYER_B][1];
}

/// How many loop chunks there are from this one down; 0 unless it is the first of them.
static int height_of_loop(const ls_chunking *c, int at) {
    if (at >= c->columns && c->is_loop[at - c->columns]) {
        return 0;
    }
    int high = 0;
    for (; at < c->columns * c->rows && c->is_loop[at]; at += c->columns) {
        high++;
    }
    return high;
}

bool ls_describe_loops(const ls_cutting *cutting, const ls_chunking *chunking, GString *summary) {
    if (chunking->loop_count == 0) {
        return true;
    }
    g_string_append(
        summary,
        "the program must be told that these layout bytes are loops, each with its back in the next chunk:");
    for (int i = 0; i < chunking->loop_count; i++) {
        g_string_append_printf(summary, " $%02X", LS_S1_LOOP_BIT + 2 * (unsigned)i + 1);
    }
    g_string_append_c(summary, '\n');
    bool all_suit = true;
    for (int i = 0; i < chunking->columns * chunking->rows; i++) {
        const ls_point first = {chunking->corner.x + i % chunking->columns * CELLS,
                                chunking->corner.y + i / chunking->columns * CELLS};
        const int high = height_of_loop(chunking, i);
        if (high > 0 && !suits_the_rule(cutting, first, high)) {
            g_string_append(summary, all_suit ? "the game's rule runs only a loop up to 192 pixels wide, in "
                                                "the middle of a chunk, with its right side on layer a.\n"
                                                "For these chunks, the program must choose the side from "
                                                "switchers.bin, which is in S2's form:\n"
                                              : "");
            g_string_append_printf(summary, "  x %d, y %d to %d\n", first.x * LS_TILE_SIZE,
                                   first.y * LS_TILE_SIZE, (first.y + high * CELLS) * LS_TILE_SIZE);
            all_suit = false;
        }
    }
    return all_suit;
}
