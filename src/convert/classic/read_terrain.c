// From a place to its tile: layout, chunk, block, collision index.
#include <string.h>

#include "convert/classic/reading.h"

enum {
    MOST_BLOCKS = 2048,
    MOST_CHUNK_BYTES = 65536,
    WIDEST_S1_LAYOUT = 256, ///< For a project that raises the game's limits.
    TALLEST_S1_LAYOUT = 32,
    BYTE_INDEX_SIZE = 2 * LS_GAME_BLOCKS,
    WORD_INDEX_SIZE = 4 * LS_GAME_BLOCKS,
};

typedef struct collision_index {
    uint8_t tiles[2][MOST_BLOCKS];
} collision_index;

static bool read_sizes(const ls_project *project, const char *key, ls_tile *tiles, bool heights) {
    const size_t size = (size_t)LS_GAME_TILES * LS_TILE_SIZE;
    g_auto(ls_project_file) file = {0};
    if (!ls_project_read(project, key, (ls_file_form){size, size, false}, &file)) {
        return false;
    }
    for (size_t i = LS_TILE_SIZE; i < size; i++) {
        const int8_t value = (int8_t)file.bytes[i];
        if (ABS(value) > LS_TILE_SIZE) {
            return LS_REFUSE(&file.report, NULL,
                             "byte %zu: tile %zu has a size of %d; sizes go from -16 to 16", i,
                             i / LS_TILE_SIZE, value);
        }
        ls_tile *tile = &tiles[i / LS_TILE_SIZE];
        (heights ? tile->heights : tile->widths)[i % LS_TILE_SIZE] = value;
    }
    return true;
}

static bool read_tiles(const ls_project *project, ls_tile *tiles) {
    g_auto(ls_project_file) angles = {0};
    if (!read_sizes(project, "colarr1", tiles, true) || !read_sizes(project, "colarr2", tiles, false) ||
        !ls_project_read(project, "angles", (ls_file_form){LS_GAME_TILES, LS_GAME_TILES, false}, &angles)) {
        return false;
    }
    for (size_t i = 0; i < LS_GAME_TILES; i++) {
        tiles[i].angle = angles.bytes[i];
    }
    return true;
}

static bool read_s3k_index(const ls_project *project, collision_index *index) {
    int entry_size = 1;
    g_auto(ls_project_file) file = {0};
    if (!ls_project_number(project, "colindsz", 10, 2, &entry_size) ||
        !ls_project_read(
            project, "colind",
            (ls_file_form){entry_size == 2 ? WORD_INDEX_SIZE : BYTE_INDEX_SIZE, WORD_INDEX_SIZE, false},
            &file)) {
        return false;
    }
    if (file.size != BYTE_INDEX_SIZE && file.size != WORD_INDEX_SIZE) {
        return LS_REFUSE(&file.report, NULL, "it holds %zu bytes, and an index has %d or %d", file.size,
                         BYTE_INDEX_SIZE, WORD_INDEX_SIZE);
    }
    // Without the key, a long file may be the short form with padding. Only words have all their high bytes
    // 0.
    bool words = file.size == WORD_INDEX_SIZE;
    for (size_t i = 0; entry_size != 2 && i < file.size; i += 2) {
        words &= file.bytes[i] == 0;
    }
    for (size_t layer = 0; layer < 2; layer++) {
        for (size_t block = 0; block < LS_GAME_BLOCKS; block++) {
            index->tiles[layer][block] =
                file.bytes[words ? layer * BYTE_INDEX_SIZE + 2 * block + 1 : 2 * block + layer];
        }
    }
    return true;
}

static bool read_index(const ls_project *project, collision_index *index) {
    if (project->game->id == LS_GAME_S3K) {
        return read_s3k_index(project, index);
    }
    const bool is_s2 = project->game->id == LS_GAME_S2;
    for (size_t layer = 0; layer < 2; layer++) {
        const char *s2_key =
            layer == LS_LAYER_B && ls_project_value(project, "colind2") != NULL ? "colind2" : "colind1";
        g_auto(ls_project_file) file = {0};
        if (!ls_project_read(project, is_s2 ? s2_key : "colind", (ls_file_form){1, MOST_BLOCKS, is_s2},
                             &file)) {
            return false;
        }
        memcpy(index->tiles[layer], file.bytes, file.size);
    }
    return true;
}

static bool read_chunks(const ls_project *project, GByteArray *chunks) {
    const char *list = ls_project_value(project, "chunks");
    if (list == NULL) {
        return LS_REFUSE(project->report, NULL, "the level has no \"chunks\"");
    }
    g_auto(GStrv) names = g_strsplit(list, "|", -1);
    for (char **name = names; *name != NULL; name++) {
        g_auto(ls_project_file) file = {0};
        if (!ls_project_read_named(project, g_strstrip(*name), (ls_file_form){1, MOST_CHUNK_BYTES, true},
                                   &file)) {
            return false;
        }
        if (g_byte_array_append(chunks, file.bytes, (guint)file.size)->len > MOST_CHUNK_BYTES) {
            return LS_REFUSE(&file.report, NULL, "it takes the chunks past the limit of %d bytes",
                             MOST_CHUNK_BYTES);
        }
    }
    return true;
}

/// Where a row of the foreground starts in the file, or SIZE_MAX if there is no such row.
static size_t row_offset(const ls_game *game, const uint8_t *bytes, size_t columns, size_t row) {
    if (game->id != LS_GAME_S3K) {
        return game->id == LS_GAME_S1 ? 2 + row * columns : row * LS_S2_LAYOUT_STRIDE;
    }
    const unsigned pointer = ls_word_at(bytes, LS_S3K_FIRST_POINTER + 4 * row);
    return pointer == 0 ? SIZE_MAX : (uint16_t)(pointer - LS_S3K_ADDRESS);
}

static bool read_layout(const ls_project *project, ls_classic_terrain *terrain) {
    static const ls_file_form forms[] = {[LS_GAME_S1] = {3, 4 + WIDEST_S1_LAYOUT * TALLEST_S1_LAYOUT, false},
                                         [LS_GAME_S2] = {LS_LAYOUT_BYTES, LS_LAYOUT_BYTES, true},
                                         [LS_GAME_S3K] = {LS_S3K_FIRST_ROW, LS_LAYOUT_BYTES, false}};
    const ls_game *game = project->game;
    g_auto(ls_project_file) file = {0};
    if (!ls_project_read(project, game->id == LS_GAME_S1 ? "fglayout" : "layout", forms[game->id], &file)) {
        return false;
    }
    ls_point most = {game->most_columns, game->most_rows};
    ls_point size = most;
    if (game->id == LS_GAME_S1) {
        size = (ls_point){file.bytes[0] + 1, file.bytes[1] + 1};
        if (!ls_project_number(project, "levelwidthmax", 10, WIDEST_S1_LAYOUT, &most.x) ||
            !ls_project_number(project, "levelheightmax", 10, TALLEST_S1_LAYOUT, &most.y)) {
            return false;
        }
    } else if (game->id == LS_GAME_S3K) {
        size = (ls_point){(int)ls_word_at(file.bytes, 0), (int)ls_word_at(file.bytes, 4)};
        most.x *= 2; // Spare rooms may be parked where the player cannot go.
    }
    if (size.x < 1 || size.x > most.x || size.y < 1 || size.y > most.y) {
        return LS_REFUSE(&file.report, NULL, "the layout is %d x %d chunks; it may be from 1 x 1 to %d x %d",
                         size.x, size.y, most.x, most.y);
    }
    const size_t columns = (size_t)size.x;
    terrain->columns = size.x;
    terrain->rows = size.y;
    terrain->layout = g_malloc0(columns * (size_t)size.y);
    for (size_t row = 0; row < (size_t)size.y; row++) {
        const size_t offset = row_offset(game, file.bytes, columns, row);
        if (offset == SIZE_MAX) {
            continue;
        }
        if (offset + columns > file.size) {
            return LS_REFUSE(&file.report, NULL,
                             "it is cut short: row %zu ends at byte %zu, and there are %zu", row,
                             offset + columns, file.size);
        }
        memcpy(terrain->layout + row * columns, file.bytes + offset, columns);
    }
    return true;
}

/// A chunk's place in the files, or -1 for Sonic 1's empty one.
static int stored_chunk(const ls_game *game, unsigned byte, ls_layer layer) {
    const int number = (int)(byte % LS_S1_LOOP_BIT);
    if (game->id != LS_GAME_S1) {
        return (int)byte;
    }
    if (layer == LS_LAYER_B && byte & LS_S1_LOOP_BIT) {
        return number == 0x28 ? 0x51 - 1 : number;
    }
    return number - 1;
}

static uint16_t cell_of_word(const ls_game *game, unsigned word, ls_layer layer,
                             const collision_index *index) {
    const unsigned block = word & ((1U << game->block_bits) - 1);
    const unsigned flips = word >> game->block_bits & 3U;
    const unsigned solidity =
        word >> (game->block_bits + (game->id != LS_GAME_S1 && layer == LS_LAYER_B ? 4 : 2)) & 3U;
    const unsigned tile = index->tiles[layer][block];
    return block == 0 || tile == 0 || solidity == 0
               ? 0
               : (uint16_t)(tile | flips * LS_CELL_FLIP_X | solidity * LS_CELL_TOP);
}

static void fill_grid(const ls_project *project, const GByteArray *chunks, const collision_index *index,
                      ls_classic_terrain *terrain) {
    const ls_game *game = project->game;
    const int side = game->chunk_cells;
    const int stored = (int)chunks->len / (2 * side * side);
    ls_cell_grid *grid = &terrain->grid;
    *grid = ls_cell_grid_new(terrain->columns * side, terrain->rows * side);
    terrain->has_art = g_new0(bool, (size_t)grid->columns *(size_t)grid->rows);
    int missing = 0;
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        const int column = i % grid->columns;
        const int row = i / grid->columns;
        const int within = row % side * side + column % side;
        bool lacking = false;
        for (ls_layer layer = LS_LAYER_A; layer <= LS_LAYER_B; layer++) {
            const int chunk = stored_chunk(game, ls_chunk_at(terrain, column / side, row / side), layer);
            if (chunk >= 0 && chunk < stored) {
                const unsigned word = ls_word_at(chunks->data, 2 * (size_t)(chunk * side * side + within));
                grid->cells[layer][i] = cell_of_word(game, word, layer, index);
                terrain->has_art[i] |= (word & ((1U << game->block_bits) - 1)) != 0;
            }
            lacking |= chunk >= stored;
        }
        missing += lacking && within == 0;
    }
    if (missing > 0) { // An act's boss may have chunks for only its own part of the layout.
        ls_report_warning(project->report, LS_AT_KEY(NULL, "chunks"),
                          "there are only %d, and places in the layout that name others are left empty: %d",
                          stored, missing);
    }
}

bool ls_read_classic_terrain(const ls_project *project, ls_classic_terrain *terrain) {
    collision_index index = {0};
    g_autoptr(GByteArray) chunks = g_byte_array_new();
    if (!read_tiles(project, terrain->tiles) || !read_layout(project, terrain) ||
        !read_chunks(project, chunks) || !read_index(project, &index)) {
        return false;
    }
    fill_grid(project, chunks, &index, terrain);
    return true;
}

void ls_classic_terrain_clear(ls_classic_terrain *terrain) {
    g_clear_pointer(&terrain->layout, g_free);
    g_clear_pointer(&terrain->has_art, g_free);
    ls_cell_grid_clear(&terrain->grid);
}

unsigned ls_chunk_at(const ls_classic_terrain *terrain, int column, int row) {
    const bool inside = column >= 0 && column < terrain->columns && row >= 0 && row < terrain->rows;
    return inside ? terrain->layout[row * terrain->columns + column] : 0;
}

bool ls_is_wall_at(const ls_classic_terrain *terrain, int x, int y) {
    const uint16_t cell =
        x < 0 || y < 0 ? 0 : ls_grid_cell(&terrain->grid, LS_LAYER_A, x / LS_TILE_SIZE, y / LS_TILE_SIZE);
    if (!(cell & LS_CELL_SIDES)) {
        return false;
    }
    const ls_tile tile = ls_flipped_tile(&terrain->tiles[cell & LS_CELL_TILE], cell);
    return (unsigned)ls_run_of_size(tile.heights[x % LS_TILE_SIZE]) >> (unsigned)(y % LS_TILE_SIZE) & 1U;
}
