#include "convert/tiles/cell_row.h"

#include <string.h>

#include "convert/tiles/tracks.h"

/// An edge this near a cell decides which pixels on its border are solid.
static const double nearness = 0.5;

typedef struct edge {
    ls_vector from, to;
    bool is_track;
} edge;

typedef struct crossing {
    int32_t x; ///< The first pixel whose centre is past it.
    int32_t winding;
} crossing;

static int32_t cell_at(double pixels) {
    return (int32_t)floor(pixels / LS_TILE_SIZE);
}

static void free_edges(gpointer edges) {
    if (edges != NULL) {
        g_array_unref(edges);
    }
}

static void list_edge(ls_cell_row *row, edge e) {
    const int32_t last = MIN(cell_at(fmax(e.from.y, e.to.y) + nearness), row->cells.bottom);
    for (int32_t r = MAX(cell_at(fmin(e.from.y, e.to.y) - nearness), row->cells.top); r <= last; r++) {
        gpointer *edges = &row->edges->pdata[r - row->cells.top];
        *edges = g_array_append_val(*edges != NULL ? *edges : g_array_new(FALSE, FALSE, sizeof e), e);
    }
}

ls_cell_row ls_cell_row_new(const GArray *outlines, ls_solidity solidity, ls_layer layer, ls_rect cells) {
    ls_cell_row row = {cells,
                       g_ptr_array_new_with_free_func(free_edges),
                       g_new0(ls_mask, (size_t)(cells.right - cells.left) + 1),
                       cells.right + 1,
                       cells.left - 1,
                       g_array_new(FALSE, FALSE, sizeof(ls_face_part))};
    g_ptr_array_set_size(row.edges, cells.bottom - cells.top + 1);
    for (guint i = 0; i < outlines->len; i++) {
        const ls_outline_def *outline = &g_array_index(outlines, ls_outline_def, i);
        if (outline->solidity != solidity || (outline->layers >> layer & 1U) == 0) {
            continue;
        }
        g_autofree bool *tracks = ls_find_tracks(outline);
        for (size_t p = 0; p < outline->point_count; p++) {
            const ls_point from = outline->points[p];
            const ls_point to = outline->points[(p + 1) % outline->point_count];
            list_edge(&row,
                      (edge){{from.x / 256.0, from.y / 256.0}, {to.x / 256.0, to.y / 256.0}, tracks[p]});
        }
    }
    return row;
}

void ls_cell_row_clear(ls_cell_row *row) {
    g_clear_pointer(&row->edges, g_ptr_array_unref);
    g_clear_pointer(&row->masks, g_free);
    g_clear_pointer(&row->parts, g_array_unref);
}

/// Both structs start with the number that they are sorted by.
static gint compare_first(gconstpointer a, gconstpointer b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

static void fill_span(ls_cell_row *row, int y, int32_t from, int32_t end) {
    from = MAX(from, row->cells.left * LS_TILE_SIZE);
    end = MIN(end, (row->cells.right + 1) * LS_TILE_SIZE);
    for (int32_t column = cell_at(from); from < end && column * LS_TILE_SIZE < end; column++) {
        const int32_t left = column * LS_TILE_SIZE;
        row->masks[column - row->cells.left].rows[y] |= ls_run_of_size(LS_TILE_SIZE - MAX(from - left, 0)) &
                                                        ls_run_of_size(-MIN(end - left, LS_TILE_SIZE));
        row->first = MIN(row->first, column);
        row->last = MAX(row->last, column);
    }
}

static void fill_line(ls_cell_row *row, const GArray *edges, int32_t top, int y) {
    const double level = top + y + 0.5;
    g_autoptr(GArray) crossings = g_array_new(FALSE, FALSE, sizeof(crossing));
    for (guint i = 0; i < edges->len; i++) {
        const edge e = g_array_index(edges, edge, i);
        if ((e.from.y <= level) != (e.to.y <= level)) {
            const double x = e.from.x + (level - e.from.y) * (e.to.x - e.from.x) / (e.to.y - e.from.y);
            const crossing c = {(int32_t)ceil(x - 0.5), e.to.y < e.from.y ? 1 : -1};
            g_array_append_val(crossings, c);
        }
    }
    g_array_sort(crossings, compare_first);
    int32_t winding = 0;
    for (guint i = 0; i + 1 < crossings->len; i++) {
        const crossing *c = &g_array_index(crossings, crossing, i);
        winding += c->winding;
        if (winding > 0) {
            fill_span(row, y, c[0].x, c[1].x);
        }
    }
}

/// Narrows `shares` of the way along an edge to where one of its coordinates is within a cell's.
static void clip(double from, double to, int32_t cell, double shares[2]) {
    const double least = cell * LS_TILE_SIZE - nearness;
    const double most = least + LS_TILE_SIZE + 2 * nearness;
    if (from != to) {
        shares[0] = fmax(shares[0], ((from < to ? least : most) - from) / (to - from));
        shares[1] = fmin(shares[1], ((from < to ? most : least) - from) / (to - from));
    }
}

static void cut_edge(ls_cell_row *row, edge e, int32_t number) {
    double in_row[] = {0, 1};
    clip(e.from.y, e.to.y, number, in_row);
    const double ends[] = {ls_between(e.from, e.to, in_row[0]).x, ls_between(e.from, e.to, in_row[1]).x};
    const int32_t last = MIN(cell_at(fmax(ends[0], ends[1]) + nearness), row->cells.right);
    for (int32_t column = MAX(cell_at(fmin(ends[0], ends[1]) - nearness), row->cells.left); column <= last;
         column++) {
        double shares[] = {in_row[0], in_row[1]};
        clip(e.from.x, e.to.x, column, shares);
        if (shares[1] > shares[0]) {
            const ls_face_part part = {column, ls_times(ls_minus(e.to, e.from), shares[1] - shares[0]),
                                       e.is_track};
            g_array_append_val(row->parts, part);
        }
    }
}

void ls_cell_row_load(ls_cell_row *row, int32_t number) {
    if (row->first <= row->last) {
        memset(row->masks + (row->first - row->cells.left), 0,
               sizeof(ls_mask) * (size_t)(row->last - row->first + 1));
    }
    row->first = row->cells.right + 1;
    row->last = row->cells.left - 1;
    g_array_set_size(row->parts, 0);
    const GArray *edges = row->edges->pdata[number - row->cells.top];
    for (int y = 0; edges != NULL && y < LS_TILE_SIZE; y++) {
        fill_line(row, edges, number * LS_TILE_SIZE, y);
    }
    for (guint i = 0; edges != NULL && i < edges->len; i++) {
        cut_edge(row, g_array_index(edges, edge, i), number);
    }
    g_array_sort(row->parts, compare_first);
}

void ls_cell_row_faces(const ls_cell_row *row, int32_t column, GArray *ways) {
    guint at = 0;
    // Of several that match, it finds any.
    if (g_array_binary_search(row->parts, &column, compare_first, &at)) {
        while (at > 0 && g_array_index(row->parts, ls_face_part, at - 1).column == column) {
            at--;
        }
        const ls_face_part *parts = &g_array_index(row->parts, ls_face_part, at);
        guint count = 0;
        ls_vector track = {0, 0};
        for (; at + count < row->parts->len && parts[count].column == column; count++) {
            track = parts[count].is_track ? ls_plus(track, parts[count].way) : track;
        }
        for (guint i = 0; i < count; i++) {
            if (parts[i].is_track || ls_dot(parts[i].way, track) >= 0) {
                g_array_append_val(ways, parts[i].way);
            }
        }
    }
}
