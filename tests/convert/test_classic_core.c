#include "convert/classic/reading.h"
#include "support/test.h"

/// `#` is solid, `=` can be jumped through, `.` is art alone, `S` is the start, and `o` should be core.
TEST(the_core_is_what_is_shut_in_or_hangs_below_the_shell) {
    static const char *const rows[] = {"S  .  ####  ", //
                                       " ==== #oo#  ", //
                                       " ..oo ####  ", //
                                       " ==oo       ", //
                                       " oooo ====  ", //
                                       " oooo       "};
    enum { COLUMNS = 12, ROWS = G_N_ELEMENTS(rows) };
    g_auto(ls_classic_terrain)
        terrain = {.grid = ls_cell_grid_new(COLUMNS, ROWS), .has_art = g_new0(bool, (size_t)COLUMNS *ROWS)};
    int expected = 0;
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        const char c = rows[i / COLUMNS][i % COLUMNS];
        terrain.grid.cells[0][i] = terrain.grid.cells[1][i] =
            (uint16_t)((c == '#') * (LS_CELL_SOLID | 1) + (c == '=') * (LS_CELL_TOP | 1));
        terrain.has_art[i] = c != ' ' && c != 'S';
        expected += c == 'o';
    }
    g_autoptr(json_t) runs = ls_find_core(&terrain, NULL, (ls_point){8, 8});
    for (size_t i = 0; i < json_array_size(runs); i++) {
        int column;
        int row;
        int count;
        CHECK_EQUAL(json_unpack(json_array_get(runs, i), "[iii]", &column, &row, &count), 0);
        for (; count-- > 0; expected--) {
            CHECK_EQUAL(rows[row][column + count], 'o');
        }
    }
    CHECK_EQUAL(expected, 0);
}
