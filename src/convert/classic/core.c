// The games make solid only a shell. The ground within is where the foreground has art, but the player has no
// business.
#include "convert/classic/reading.h"

typedef struct survey {
    const ls_classic_terrain *terrain;
    bool *open; ///< By cell: whether the player could drift there from the start or from an object.
    GArray *front;
} survey;

static uint16_t cell_on_either(const ls_cell_grid *grid, int column, int row) {
    return ls_grid_cell(grid, LS_LAYER_A, column, row) | ls_grid_cell(grid, LS_LAYER_B, column, row);
}

/// A cell stops only what it stops on both layers. A floor that can be jumped through is passed only upward.
static void enter(survey *s, int column, int row, bool rising) {
    const ls_cell_grid *grid = &s->terrain->grid;
    const unsigned stops =
        ls_grid_cell(grid, LS_LAYER_A, column, row) & ls_grid_cell(grid, LS_LAYER_B, column, row);
    const int index = row * grid->columns + column;
    if (column >= 0 && column < grid->columns && row >= 0 && row < grid->rows && !s->open[index] &&
        !(stops & (rising ? LS_CELL_SIDES : LS_CELL_SOLID))) {
        s->open[index] = true;
        g_array_append_val(s->front, index);
    }
}

static void flood(survey *s, const json_t *objects, ls_point start) {
    enter(s, start.x / LS_TILE_SIZE, start.y / LS_TILE_SIZE, false);
    for (size_t i = 0; i < json_array_size(objects); i++) {
        const json_t *object = json_array_get(objects, i);
        if (g_strv_contains((const char *[]){"ring", "checkpoint", "goal", "monitor", NULL},
                            json_string_value(json_object_get(object, "type")))) {
            enter(s, (int)json_integer_value(json_object_get(object, "x")) / LS_TILE_SIZE,
                  (int)json_integer_value(json_object_get(object, "y")) / LS_TILE_SIZE, false);
        }
    }
    const int columns = s->terrain->grid.columns;
    for (guint i = 0; i < s->front->len; i++) {
        const int column = g_array_index(s->front, int, i) % columns;
        const int row = g_array_index(s->front, int, i) / columns;
        enter(s, column - 1, row, false);
        enter(s, column + 1, row, false);
        enter(s, column, row + 1, false);
        enter(s, column, row - 1, true);
    }
}

/// Takes the empty cells from `first` down. They are ground if they are shut in, or hang from the shell with
/// no floor below.
static int mark_run(const survey *s, int column, int first, bool *core) {
    const ls_cell_grid *grid = &s->terrain->grid;
    int end = first;
    while (end < grid->rows && cell_on_either(grid, column, end) == 0) {
        end++;
    }
    bool hangs = first > 0 && !(cell_on_either(grid, column, end) & LS_CELL_TOP);
    for (int index = first * grid->columns + column; index < end * grid->columns; index += grid->columns) {
        hangs &= s->terrain->has_art[index];
        core[index] = s->terrain->has_art[index] && (hangs || !s->open[index]);
    }
    return end;
}

json_t *ls_find_core(const ls_classic_terrain *terrain, const json_t *objects, ls_point start) {
    const ls_cell_grid *grid = &terrain->grid;
    const size_t count = (size_t)grid->columns * (size_t)grid->rows;
    g_autofree bool *open = g_new0(bool, count);
    g_autofree bool *core = g_new0(bool, count);
    g_autoptr(GArray) front = g_array_new(FALSE, FALSE, sizeof(int));
    survey s = {terrain, open, front};
    flood(&s, objects, start);
    for (int column = 0; column < grid->columns; column++) {
        for (int row = 0; row < grid->rows; row++) {
            row = mark_run(&s, column, row, core);
        }
    }
    json_t *runs = json_array();
    for (int row = 0; row < grid->rows; row++) {
        const bool *cells = core + (ptrdiff_t)row * grid->columns;
        for (int first = 0, end = 0; first < grid->columns; first = ++end) {
            while (end < grid->columns && cells[end]) {
                end++;
            }
            if (end > first) {
                json_array_append_new(runs, json_pack("[iii]", first, row, end - first));
            }
        }
    }
    return runs;
}
