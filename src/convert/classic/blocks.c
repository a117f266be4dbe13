// A block has a tile for each layer, under one pair of flips. So where the layers want different flips, one
// needs a flipped copy of its tile, and that counts against the limit too.
#include <string.h>

#include "convert/classic/writing.h"
#include "convert/tiles/merge.h"

enum { FLIP_COUNT = 4, PLACED = LS_CELL_TILE | LS_CELL_FLIPS };

typedef struct numbering {
    const ls_game *game;
    GArray *kept;           ///< Of ls_tile.
    ls_stand_in *stand_ins; ///< For each of the stage's tiles.
    /// For each kept tile and flip: the first flip that looks the same, and the game's tile, or 0.
    uint8_t (*same_flip)[FLIP_COUNT];
    int (*numbers)[FLIP_COUNT];
    GHashTable *blocks;                            ///< By their two tiles.
    int block_with[2][LS_GAME_TILES * FLIP_COUNT]; ///< Some block with this tile on this layer.
    ls_blocks *out;
} numbering;

static void numbering_clear(numbering *n) {
    g_clear_pointer(&n->kept, g_array_unref);
    g_clear_pointer(&n->stand_ins, g_free);
    g_clear_pointer(&n->same_flip, g_free);
    g_clear_pointer(&n->numbers, g_free);
    g_clear_pointer(&n->blocks, g_hash_table_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(numbering, numbering_clear)

static ls_tile kept_tile(const numbering *n, guint tile, unsigned flip) {
    return ls_flipped_tile(&g_array_index(n->kept, ls_tile, tile), flip * LS_CELL_FLIP_X);
}

static void find_symmetries(numbering *n) {
    n->same_flip = g_malloc0_n(n->kept->len, sizeof *n->same_flip);
    for (guint i = 0; i < n->kept->len * FLIP_COUNT; i++) {
        const ls_tile tile = kept_tile(n, i / FLIP_COUNT, i % FLIP_COUNT);
        uint8_t *first = &n->same_flip[i / FLIP_COUNT][i % FLIP_COUNT];
        for (ls_tile other = kept_tile(n, i / FLIP_COUNT, 0); memcmp(&tile, &other, sizeof tile) != 0;) {
            other = kept_tile(n, i / FLIP_COUNT, ++*first);
        }
    }
}

static unsigned flip_of(unsigned cell) {
    return (cell & LS_CELL_FLIPS) / LS_CELL_FLIP_X;
}

/// The game's tile that shows a cell when its block has this flip. It is 0 if there is none, unless `adds`.
static int tile_for(numbering *n, unsigned cell, unsigned flip, bool adds) {
    const guint tile = cell & LS_CELL_TILE;
    const unsigned stored = n->same_flip[tile][flip_of(cell) ^ flip];
    int *number = &n->numbers[tile][stored];
    if (*number == 0 && adds && (*number = ++n->out->tile_count) < LS_GAME_TILES) {
        n->out->tiles[*number] = kept_tile(n, tile, stored);
    }
    return *number;
}

static gpointer key_of(int a, int b) {
    return GINT_TO_POINTER(a << 16U | b); // NOLINT(performance-no-int-to-ptr)
}

/// One whose layer is empty can have any tile there, since its solidity bits are clear.
static int known_block(numbering *n, const unsigned cells[2], unsigned flip) {
    for (size_t layer = 0; layer < 2; layer++) {
        if (cells[1 - layer] == 0) {
            return n->block_with[layer][tile_for(n, cells[layer], flip, false)];
        }
    }
    return GPOINTER_TO_INT(g_hash_table_lookup(
        n->blocks, key_of(tile_for(n, cells[0], flip, false), tile_for(n, cells[1], flip, false))));
}

/// The block and the flips of a chunk's word.
static unsigned block_for(numbering *n, const unsigned cells[2]) {
    const unsigned pair[] = {cells[cells[0] == 0], cells[cells[1] != 0]};
    unsigned best = 0;
    int most_known = -1;
    for (unsigned i = 0; i < FLIP_COUNT; i++) {
        const unsigned flip = flip_of(pair[0]) ^ i;
        const int block = known_block(n, cells, flip);
        if (block != 0) {
            return (unsigned)block | flip << n->game->block_bits;
        }
        const int known = (tile_for(n, pair[0], flip, false) != 0) + (tile_for(n, pair[1], flip, false) != 0);
        best = known > most_known ? flip : best;
        most_known = MAX(known, most_known);
    }
    const int a = tile_for(n, pair[0], best, true);
    const int b = tile_for(n, pair[1], best, true);
    const int block = ++n->out->block_count;
    g_hash_table_insert(n->blocks, key_of(a, b), key_of(0, block));
    n->block_with[LS_LAYER_A][a] = n->block_with[LS_LAYER_B][b] = block;
    if (block < LS_GAME_BLOCKS) {
        n->out->index[LS_LAYER_A][block] = (uint8_t)a;
        n->out->index[LS_LAYER_B][block] = (uint8_t)b;
    }
    return (unsigned)block | best << n->game->block_bits;
}

static unsigned merged_cell(const numbering *n, unsigned cell) {
    const ls_tile_use use = n->stand_ins[cell & LS_CELL_TILE].use;
    return use.tile == 0 ? 0 : use.tile | ((cell & ~(unsigned)LS_CELL_TILE) ^ use.flips);
}

/// Cells that are alike on both layers go first and fix how tiles are stored. Those on one layer go last, and
/// mostly find a block that is already there.
static int pass_of(const unsigned cells[2]) {
    if (cells[0] == 0 || cells[1] == 0) {
        return cells[0] == cells[1] ? -1 : 2;
    }
    return (cells[0] & PLACED) != (cells[1] & PLACED);
}

static void number_cells(numbering *n, const ls_cell_grid *grid, ls_cell_grid *words, ls_layer layer,
                         int pass) {
    const bool one_layer = n->game->id == LS_GAME_S1;
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        const unsigned cells[] = {merged_cell(n, grid->cells[layer][i]),
                                  one_layer ? 0 : merged_cell(n, grid->cells[LS_LAYER_B][i])};
        if (pass_of(cells) == pass) {
            const unsigned solidity = cells[0] / LS_CELL_TOP | cells[1] / LS_CELL_TOP << 2U;
            words->cells[layer][i] = (uint16_t)(block_for(n, cells) | solidity << (n->game->block_bits + 2));
        }
    }
}

/// Whether all fits when only `most` tiles are kept.
static bool try_keeping(numbering *n, const GArray *tiles, const guint *uses, guint most,
                        const ls_cell_grid *grid, ls_cell_grid *words) {
    numbering_clear(n);
    *n = (numbering){.game = n->game, .kept = g_array_copy((GArray *)tiles), .out = n->out};
    *n->out = (ls_blocks){0};
    n->stand_ins = ls_merge_tiles(n->kept, uses, most);
    n->numbers = g_malloc0_n(n->kept->len, sizeof *n->numbers);
    n->blocks = g_hash_table_new(NULL, NULL);
    find_symmetries(n);
    ls_cell_grid_clear(words);
    *words = ls_cell_grid_new(grid->columns, grid->rows);
    for (int pass = 0; pass < 3; pass++) {
        number_cells(n, grid, words, LS_LAYER_A, pass);
    }
    if (n->game->id == LS_GAME_S1) {
        number_cells(n, grid, words, LS_LAYER_B, 2);
    } else {
        memcpy(words->cells[LS_LAYER_B], words->cells[LS_LAYER_A],
               sizeof(uint16_t) * (size_t)grid->columns * (size_t)grid->rows);
    }
    return n->out->tile_count < LS_GAME_TILES && n->out->block_count < LS_GAME_BLOCKS;
}

/// Leaves in the set only the tiles that the grid has, each once whatever its flips.
static void gather_tiles(const ls_tiles *tiles, ls_cell_grid *grid, ls_tile_set *set, guint *uses) {
    g_autofree ls_tile_use *known = g_new0(ls_tile_use, LS_MAX_TILES);
    for (int i = 0; i < 2 * grid->columns * grid->rows; i++) {
        uint16_t *cell = &grid->cells[i % 2][i / 2];
        ls_tile_use *use = &known[*cell & LS_CELL_TILE];
        if (*cell != 0 && use->tile == 0) {
            *use = ls_tile_set_add(set, &g_array_index(tiles->set, ls_tile_entry, *cell & LS_CELL_TILE).tile);
        }
        *cell = use->tile == 0 ? 0 : (uint16_t)(use->tile | ((*cell & ~(unsigned)LS_CELL_TILE) ^ use->flips));
        uses[use->tile]++;
    }
}

typedef struct worst {
    int error, cell;
} worst;

static void append_worst(GString *summary, const ls_cutting *cutting, worst w, const char *unit) {
    const int columns = cutting->grid.columns;
    g_string_append_printf(summary, "%d%s", w.error, unit);
    if (w.error > 0) {
        g_string_append_printf(summary, " at x %d, y %d",
                               (cutting->first.x + w.cell % columns) * LS_TILE_SIZE,
                               (cutting->first.y + w.cell / columns) * LS_TILE_SIZE);
    }
}

static void describe_merging(const numbering *n, guint wanted, const ls_cutting *cutting, GString *summary) {
    g_string_append_printf(summary, "tiles: %d of %d\nblocks: %d of %d\n", n->out->tile_count,
                           LS_GAME_TILES - 1, n->out->block_count, LS_GAME_BLOCKS - 1);
    if (n->kept->len == wanted) {
        g_string_append(summary, "worst error: none, since no tiles had to be merged\n");
        return;
    }
    worst pixels = {0};
    worst turn = {0};
    for (int i = 0; i < 2 * cutting->grid.columns * cutting->grid.rows; i++) {
        const ls_stand_in *stand_in = &n->stand_ins[cutting->grid.cells[i % 2][i / 2] & LS_CELL_TILE];
        pixels = stand_in->pixels > pixels.error ? (worst){stand_in->pixels, i / 2} : pixels;
        turn = stand_in->turn > turn.error ? (worst){stand_in->turn, i / 2} : turn;
    }
    g_string_append_printf(summary,
                           "merged: %u different tiles into the nearest %u\nworst error: ", wanted - 1,
                           n->kept->len - 1);
    append_worst(summary, cutting, pixels, " of a tile's 256 pixels");
    g_string_append(summary, "; ");
    append_worst(summary, cutting, turn, "/256 of a turn");
    g_string_append_c(summary, '\n');
}

void ls_make_blocks(const ls_game *game, const ls_tiles *tiles, ls_cutting *cutting, ls_blocks *blocks,
                    GString *summary) {
    g_auto(ls_tile_set) set = ls_tile_set_new();
    g_autofree guint *uses = g_new0(guint, LS_MAX_TILES);
    gather_tiles(tiles, &cutting->grid, &set, uses);
    g_auto(numbering) n = {.game = game, .out = blocks};
    ls_cell_grid words = {0};
    guint too_many = MIN(set.tiles->len, LS_GAME_TILES) - 1;
    if (!try_keeping(&n, set.tiles, uses, too_many, &cutting->grid, &words)) {
        guint enough = 1;
        while (enough + 1 < too_many) {
            const guint middle = (enough + too_many) / 2;
            *(try_keeping(&n, set.tiles, uses, middle, &cutting->grid, &words) ? &enough : &too_many) =
                middle;
        }
        try_keeping(&n, set.tiles, uses, enough, &cutting->grid, &words);
    }
    describe_merging(&n, set.tiles->len, cutting, summary);
    ls_cell_grid_clear(&cutting->grid);
    cutting->grid = words;
}
