#include "convert/tiles/trace.h"

#include "convert/tiles/cells.h"
#include "convert/tiles/pixel_map.h"
#include "convert/tiles/smooth_border.h"
#include "curves/box_set.h"

/// Pixels by which a ledge, or ground of one layer, reaches into the ground beside it, so that no crack
/// opens.
enum { OVERLAP = 2 };

typedef struct island {
    const GArray *border;
    ls_bounds bounds;
    double area;
    ls_curve *curve;
} island;

static ls_pixel_map *map_of(const ls_tiles *tiles, ls_layer layer, ls_solidity solidity) {
    ls_pixel_map *map = ls_pixel_map_new();
    g_autoptr(GArray) cells = ls_list_cells(tiles, layer);
    for (guint i = 0; i < cells->len; i++) {
        const ls_cell *cell = &g_array_index(cells, ls_cell, i);
        if ((solidity == LS_SOLID_ALL) == ((cell->bits & LS_CELL_SIDES) != 0)) {
            const ls_tile tile = ls_tile_of_cell(tiles, (uint16_t)(cell->tile | cell->bits));
            ls_pixel_map_add(map, cell->column, cell->row, ls_mask_of_heights(&tile));
        }
    }
    return map;
}

static ls_pixel_map *combined(ls_pixel_map *a, ls_mask (*how)(ls_mask, ls_mask), ls_pixel_map *b) {
    ls_pixel_map *map = ls_pixel_map_new();
    GHashTableIter cells;
    g_hash_table_iter_init(&cells, a);
    for (ls_pixel_cell *cell; g_hash_table_iter_next(&cells, (gpointer *)&cell, NULL);) {
        ls_pixel_map_add(map, cell->column, cell->row,
                         how(cell->solid, ls_pixel_map_get(b, cell->column, cell->row)));
    }
    return map;
}

/// What is near a cell's pixels in its neighbour, or in itself.
static ls_mask spread(ls_mask pixels, int right, int down) {
    ls_mask near = {0};
    for (int y = 0; y < LS_TILE_SIZE; y++) {
        uint64_t row = (uint64_t)pixels.rows[y] << LS_TILE_SIZE;
        for (int i = 0; i < OVERLAP; i++) {
            row |= row << 1U | row >> 1U;
        }
        const int level = y - down * LS_TILE_SIZE;
        for (int to = MAX(level - OVERLAP, 0); to <= MIN(level + OVERLAP, LS_TILE_SIZE - 1); to++) {
            near.rows[to] |= (uint16_t)(row >> (unsigned)((right + 1) * LS_TILE_SIZE));
        }
    }
    return near;
}

/// `own`, with the pixels near it that are in any of the `rooms`, which end with NULL.
static ls_pixel_map *grown(ls_pixel_map *own, ls_pixel_map *const *rooms) {
    ls_pixel_map *map = ls_pixel_map_new();
    GHashTableIter cells;
    g_hash_table_iter_init(&cells, own);
    for (ls_pixel_cell *cell; g_hash_table_iter_next(&cells, (gpointer *)&cell, NULL);) {
        ls_pixel_map_add(map, cell->column, cell->row, cell->solid);
        for (int i = 0; rooms[i / 9] != NULL; i++) {
            const int right = i % 3 - 1;
            const int down = i / 3 % 3 - 1;
            ls_pixel_map_add(
                map, cell->column + right, cell->row + down,
                ls_mask_and(spread(cell->solid, right, down),
                            ls_pixel_map_get(rooms[i / 9], cell->column + right, cell->row + down)));
        }
    }
    return map;
}

/// Positive round an island, and negative round a hole.
static double area_within(const GArray *border) {
    const ls_vector *points = (const void *)border->data;
    double area = 0;
    for (guint i = 0; i < border->len; i++) {
        area += ls_cross(points[i], points[(i + 1) % border->len]) / 2;
    }
    return area;
}

static bool surrounds(const GArray *border, ls_vector point) {
    const ls_vector *points = (const void *)border->data;
    bool inside = false;
    for (guint i = 0; i < border->len; i++) {
        inside ^=
            (points[i].y < point.y) != (points[(i + 1) % border->len].y < point.y) && points[i].x < point.x;
    }
    return inside;
}

static gint compare_areas(gconstpointer a, gconstpointer b) {
    const double more = (*(island *const *)a)->area - (*(island *const *)b)->area;
    return (more > 0) - (more < 0);
}

/// The smallest that surrounds it, which is the last left if no smaller one does.
static island *owner_of(const ls_box_set *islands, const GArray *hole) {
    const ls_vector ground = ls_plus(g_array_index(hole, ls_vector, 0), (ls_vector){0.5, 0.5});
    g_autoptr(GPtrArray) near = g_ptr_array_new();
    ls_box_set_find(islands, ls_bounds_around(ground, 0), near);
    g_ptr_array_sort(near, compare_areas);
    guint i = 0;
    while (i + 1 < near->len && !surrounds(((island *)near->pdata[i])->border, ground)) {
        i++;
    }
    return near->pdata[i];
}

static void add_shapes(ls_pixel_map *own, ls_pixel_map *const *rooms, ls_solidity solidity, int32_t layers,
                       GArray *shapes) {
    const ls_settings settings = {.values = {[LS_SHAPE_SOLID] = (int32_t)solidity,
                                             [LS_SHAPE_LAYERS] = layers - 1,
                                             [LS_SHAPE_DEPTH] = LS_DEPTH_MIDDLE}};
    g_autoptr(ls_pixel_map) map = grown(own, rooms);
    g_autoptr(GPtrArray) borders = ls_pixel_map_borders(map);
    g_autofree island *islands = g_new0(island, borders->len + 1);
    g_autoptr(ls_box_set) boxes = ls_box_set_new();
    for (guint i = 0; i < borders->len; i++) {
        const GArray *border = borders->pdata[i];
        islands[i] = (island){border, ls_bounds_of((const void *)border->data, border->len),
                              area_within(border), NULL};
        if (islands[i].area > 0) {
            islands[i].curve = ls_curve_new();
            ls_smooth_border(border, islands[i].curve);
            ls_box_set_add(boxes, islands[i].bounds, &islands[i]);
        }
    }
    for (guint i = 0; i < borders->len; i++) {
        if (islands[i].curve == NULL) {
            ls_smooth_border(islands[i].border, owner_of(boxes, islands[i].border)->curve);
        }
    }
    for (guint i = 0; i < borders->len; i++) {
        g_autoptr(ls_curve) curve = islands[i].curve;
        if (curve != NULL) {
            g_array_append_vals(shapes, &(ls_shape){.path = ls_curve_to_text(curve), .settings = settings},
                                1);
        }
    }
}

static ls_pixel_map *map_of_core(const GArray *core) {
    ls_pixel_map *map = ls_pixel_map_new();
    const ls_mask full = {.words = {UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX}};
    for (guint i = 0; core != NULL && i < core->len; i++) {
        const ls_rect run = g_array_index(core, ls_rect, i);
        for (int32_t column = run.left; column <= run.right; column++) {
            ls_pixel_map_add(map, column, run.top, full);
        }
    }
    return map;
}

void ls_trace_tiles_to_shapes(const ls_tiles *tiles, GArray *shapes) {
    g_autoptr(ls_pixel_map) solid_a = map_of(tiles, LS_LAYER_A, LS_SOLID_ALL);
    g_autoptr(ls_pixel_map) solid_b = map_of(tiles, LS_LAYER_B, LS_SOLID_ALL);
    g_autoptr(ls_pixel_map) solid_both = combined(solid_a, ls_mask_and, solid_b);
    g_autoptr(ls_pixel_map) ledges_a = map_of(tiles, LS_LAYER_A, LS_SOLID_TOP);
    g_autoptr(ls_pixel_map) ledges_b = map_of(tiles, LS_LAYER_B, LS_SOLID_TOP);
    g_autoptr(ls_pixel_map) ledges_both = combined(ledges_a, ls_mask_and, ledges_b);
    ls_pixel_map *const solid[] = {solid_a, solid_b};
    ls_pixel_map *const ledges[] = {ledges_a, ledges_b};
    g_autoptr(ls_pixel_map) core = map_of_core(tiles->core);
    add_shapes(core, (ls_pixel_map *[]){solid_both, ledges_both, NULL}, LS_SOLID_NONE, LS_ON_A | LS_ON_B,
               shapes);
    add_shapes(solid_both, (ls_pixel_map *[]){NULL}, LS_SOLID_ALL, LS_ON_A | LS_ON_B, shapes);
    add_shapes(ledges_both, (ls_pixel_map *[]){solid_both, NULL}, LS_SOLID_TOP, LS_ON_A | LS_ON_B, shapes);
    for (unsigned layer = 0; layer < 2; layer++) {
        g_autoptr(ls_pixel_map) own_solid = combined(solid[layer], ls_mask_without, solid_both);
        g_autoptr(ls_pixel_map) own_ledges = combined(ledges[layer], ls_mask_without, ledges_both);
        add_shapes(own_solid, (ls_pixel_map *[]){solid_both, NULL}, LS_SOLID_ALL, 1 << layer, shapes);
        add_shapes(own_ledges, (ls_pixel_map *[]){ledges_both, solid[layer], NULL}, LS_SOLID_TOP, 1 << layer,
                   shapes);
    }
}
