#include "convert/tiled/make/outline.h"

#include <string.h>

/// What is drawn along a polyline. Its tip is on the line, so that a floor's top is too.
static const ls_vector brush[] = {{0, 0}, {2, 4}, {-2, 4}};

/// A tile fitted into a box whose bottom left corner is (0, 0). A diagonal flip keeps that corner.
static ls_matrix tile_matrix(const ls_tiled_tile *tile, uint32_t flips, ls_vector box) {
    ls_vector scale = {box.x / tile->size.x, box.y / tile->size.y};
    if (tile->set->keeps_aspect) {
        scale.x = scale.y = MIN(scale.x, scale.y);
    }
    ls_matrix m = ls_then(ls_translation(ls_times(tile->size, -0.5)), ls_scaling((ls_vector){0, 0}, scale));
    if (flips & LS_TILED_FLIP_DIAGONAL) {
        m = ls_then(m, (ls_matrix){.x = {0, 1}, .y = {1, 0}});
        box = (ls_vector){box.y, box.x};
    }
    const ls_vector centre = {box.x / 2 + tile->set->offset.x * scale.x,
                              -box.y / 2 + tile->set->offset.y * scale.y};
    return ls_then(
        m, (ls_matrix){{flips & LS_TILED_FLIP_X ? -1 : 1, 0}, {0, flips & LS_TILED_FLIP_Y ? -1 : 1}, centre});
}

ls_matrix ls_tiled_cell_matrix(const ls_tiled_map *map, const ls_tiled_layer *layer, ls_tiled_cell cell,
                               const ls_tiled_tile *tile) {
    const ls_vector corner = {cell.column * map->grid.x, (cell.row + 1.0) * map->grid.y};
    return ls_then(tile_matrix(tile, cell.gid, tile->set->fits_grid ? map->grid : tile->size),
                   ls_translation(ls_plus(corner, layer->offset)));
}

ls_matrix ls_tiled_object_matrix(const ls_tiled_object *object, ls_vector offset) {
    const ls_matrix placed = ls_then(ls_rotation((ls_vector){0, 0}, object->rotation),
                                     ls_translation(ls_plus(object->at, offset)));
    if (object->form != LS_TILED_TILE) {
        return placed;
    }
    const ls_vector anchor = object->tile->set->anchor;
    const ls_vector corner = {-anchor.x * object->size.x, (1 - anchor.y) * object->size.y};
    return ls_then(ls_then(tile_matrix(object->tile, object->flips, object->size), ls_translation(corner)),
                   placed);
}

ls_bounds ls_tiled_placed_box(ls_vector size, ls_matrix m) {
    return ls_bounds_of((ls_vector[]){m.shift, ls_apply(m, (ls_vector){size.x, 0}), ls_apply(m, size),
                                      ls_apply(m, (ls_vector){0, size.y})},
                        4);
}

static GArray *placed_points(const ls_tiled_object *object, ls_matrix m) {
    GArray *points = g_array_copy(object->points);
    for (guint i = 0; i < points->len; i++) {
        g_array_index(points, ls_vector, i) = ls_apply(m, g_array_index(points, ls_vector, i));
    }
    return points;
}

ls_bounds ls_tiled_object_bounds(const ls_tiled_object *object, ls_vector offset) {
    const ls_matrix m = ls_tiled_object_matrix(object, offset);
    if (object->form == LS_TILED_TILE) {
        return ls_tiled_placed_box(object->tile->size, m);
    }
    if (object->points == NULL || object->points->len == 0) {
        return ls_tiled_placed_box(object->size, m);
    }
    g_autoptr(GArray) points = placed_points(object, m);
    return ls_bounds_of((const void *)points->data, points->len);
}

bool ls_tiled_is_open(const ls_tiled_object *object) {
    const GArray *points = object->points;
    return object->form == LS_TILED_POLYLINE &&
           (points->len < 4 || ls_distance(g_array_index(points, ls_vector, 0),
                                           g_array_index(points, ls_vector, points->len - 1)) > 1);
}

static void add(GArray *segments, ls_segment_kind kind, ls_vector end) {
    g_array_append_vals(segments, &(ls_segment){.kind = kind, .end = end}, 1);
}

static void add_line(GArray *segments, const ls_vector *points, guint count) {
    for (guint i = 0; i < count; i++) {
        add(segments, i == 0 ? LS_MOVE : LS_LINE, points[i]);
    }
}

void ls_tiled_add_polygon(GArray *segments, const ls_vector *points, guint count) {
    if (count >= 3) {
        add_line(segments, points, count);
        add(segments, LS_CLOSE, points[0]);
    }
}

static guint hash_point(gconstpointer key) {
    const ls_vector *point = key;
    return (guint)llrint(point->x * 1021) * 2654435761U + (guint)llrint(point->y * 1021);
}

static gboolean are_same_point(gconstpointer a, gconstpointer b) {
    return ls_same_vector(*(const ls_vector *)a, *(const ls_vector *)b);
}

/// Tiled has no holes, so a polygon reaches one along a line and comes back. Each loop becomes a subpath, and
/// such lines go.
static void add_loops(GArray *segments, const GArray *points) {
    g_autofree ls_vector *way = g_new(ls_vector, points->len + 1);
    g_autoptr(GHashTable) passed = g_hash_table_new(hash_point, are_same_point);
    g_autoptr(GArray) loops = g_array_new(FALSE, FALSE, sizeof(ls_segment));
    guint count = 0;
    for (guint i = 0; i < points->len; i++) {
        way[count] = g_array_index(points, ls_vector, i);
        const ls_vector *again = g_hash_table_lookup(passed, &way[count]);
        if (again == NULL) {
            g_hash_table_add(passed, &way[count++]);
            continue;
        }
        ls_tiled_add_polygon(loops, again, (guint)(way + count - again));
        while (&way[count - 1] != again) {
            g_hash_table_remove(passed, &way[--count]);
        }
    }
    ls_tiled_add_polygon(segments, way, count);
    g_array_append_vals(segments, loops->data, loops->len);
}

/// A box whose corners are quarters of an ellipse.
static void add_rounded_box(GArray *segments, const ls_tiled_object *object, ls_vector radii, ls_matrix m) {
    const ls_bounds b = ls_bounds_of((ls_vector[]){{0, 0}, object->size}, 2);
    const ls_vector ends[] = {{b.right - radii.x, b.top},    {b.right, b.top + radii.y},
                              {b.right, b.bottom - radii.y}, {b.right - radii.x, b.bottom},
                              {b.left + radii.x, b.bottom},  {b.left, b.bottom - radii.y},
                              {b.left, b.top + radii.y},     {b.left + radii.x, b.top}};
    for (size_t i = 0; i < G_N_ELEMENTS(ends); i += 2) {
        if (i == 0 || !ls_same_vector(ends[i - 1], ends[i])) {
            add(segments, i == 0 ? LS_MOVE : LS_LINE, ls_apply(m, ends[i]));
        }
        const ls_segment arc = {LS_ARC, ls_apply(m, ends[i + 1]),
                                .arc = {radii, object->rotation, false, true}};
        g_array_append_val(segments, arc);
    }
    add(segments, LS_CLOSE, ls_apply(m, ends[0]));
}

GArray *ls_tiled_outline(const ls_tiled_object *object, ls_vector offset) {
    GArray *segments = g_array_new(FALSE, FALSE, sizeof(ls_segment));
    const ls_matrix m = ls_tiled_object_matrix(object, offset);
    const ls_vector size = object->size;
    const ls_vector half = {fabs(size.x) / 2, fabs(size.y) / 2};
    const double least = MIN(half.x, half.y);
    if (object->form == LS_TILED_POLYGON || object->form == LS_TILED_POLYLINE) {
        g_autoptr(GArray) points = placed_points(object, m);
        if (ls_tiled_is_open(object)) {
            add_line(segments, (const void *)points->data, points->len);
        } else {
            add_loops(segments, points);
        }
    } else if (object->form == LS_TILED_RECTANGLE && least > 0) {
        ls_tiled_add_polygon(segments,
                             (ls_vector[]){m.shift, ls_apply(m, (ls_vector){size.x, 0}), ls_apply(m, size),
                                           ls_apply(m, (ls_vector){0, size.y})},
                             4);
    } else if (object->form <= LS_TILED_CAPSULE && least > 0) {
        add_rounded_box(segments, object, object->form == LS_TILED_ELLIPSE ? half : (ls_vector){least, least},
                        m);
    }
    return segments;
}

/// All that the brush covers between two points, clockwise.
static void add_sweep(GArray *segments, ls_vector from, ls_vector to) {
    enum { CORNERS = G_N_ELEMENTS(brush) };
    ls_vector points[2 * CORNERS];
    guint count = 0;
    const ls_vector way = ls_minus(to, from);
    for (int i = 0; i < CORNERS; i++) {
        const bool came_ahead = ls_cross(way, ls_minus(brush[i], brush[(i + CORNERS - 1) % CORNERS])) > 0;
        const bool goes_ahead = ls_cross(way, ls_minus(brush[(i + 1) % CORNERS], brush[i])) > 0;
        points[count++] = ls_plus(came_ahead ? to : from, brush[i]);
        if (goes_ahead != came_ahead) {
            points[count++] = ls_plus(goes_ahead ? to : from, brush[i]);
        }
    }
    ls_tiled_add_polygon(segments, points, count);
}

GArray *ls_tiled_solid_outline(const ls_tiled_object *object, ls_vector offset) {
    g_autoptr(GArray) line = ls_tiled_outline(object, offset);
    if (!ls_tiled_is_open(object)) {
        return g_steal_pointer(&line);
    }
    GArray *band = g_array_new(FALSE, FALSE, sizeof(ls_segment));
    for (guint i = 1; i < line->len; i++) {
        add_sweep(band, g_array_index(line, ls_segment, i - 1).end, g_array_index(line, ls_segment, i).end);
    }
    return band;
}

/// With enough decimals to give back the very point that flattening made.
static void write_number(GString *out, const char *before, double value) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(digits, sizeof digits, "%.6f", CLAMP(value, -LS_MAX_COORDINATE, LS_MAX_COORDINATE));
    size_t length = strlen(digits);
    while (digits[length - 1] == '0') {
        length--;
    }
    digits[length - (digits[length - 1] == '.')] = '\0';
    g_string_append(g_string_append(out, before), g_str_equal(digits, "-0") ? "0" : digits);
}

char *ls_tiled_path_text(const GArray *segments, ls_vector origin) {
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < segments->len; i++) {
        const ls_segment *segment = &g_array_index(segments, ls_segment, i);
        const ls_vector end = ls_minus(segment->end, origin);
        if (segment->kind == LS_CLOSE) {
            g_string_append(out, " Z");
        } else if (segment->kind == LS_LINE && segment->end.y == segment[-1].end.y) {
            write_number(out, " H", end.x);
        } else if (segment->kind == LS_LINE && segment->end.x == segment[-1].end.x) {
            write_number(out, " V", end.y);
        } else {
            if (segment->kind == LS_ARC) {
                write_number(out, " A", segment->arc.radii.x);
                write_number(out, " ", segment->arc.radii.y);
                write_number(out, " ", segment->arc.rotation);
            }
            static const char *const commands[] = {[LS_MOVE] = " M", [LS_LINE] = " L", [LS_ARC] = " 0 1 "};
            write_number(out, commands[segment->kind], end.x);
            write_number(out, " ", end.y);
        }
    }
    return g_strchug(g_string_free(out, FALSE));
}
