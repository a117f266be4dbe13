#include "engine/base/arithmetic.h"
#include "engine/base/inlining.h"
#include "engine/terrain/edge_grid.h"

enum { IN_CELL = LS_GRID_CELL_SIZE - 1, DEEPEST = 32 };

/// A sensor's line. Positions on it grow the way it looks: they are x or y, complemented for left and up.
typedef struct line {
    const ls_edge_grid *grid;
    ls_lanes lanes;
    bool backward;
    int32_t lane;
    ls_layer layer;
} line;

LS_SPECIALISED const ls_grid_cell *cell_on(line l, int32_t position) {
    const int32_t along = l.backward ? ~position : position;
    return l.lanes == LS_COLUMNS ? ls_edge_grid_cell(l.grid, l.lane, along)
                                 : ls_edge_grid_cell(l.grid, along, l.lane);
}

/// The position of the first pixel past a span that crosses the lane, from the side the line enters by.
LS_SPECIALISED int32_t position_in_cell(line l, const ls_span *span, uint32_t nth) {
    return l.backward ? LS_GRID_CELL_SIZE - ls_span_crossing(span, nth) : ls_span_crossing(span, nth);
}

LS_SPECIALISED bool faces_sensor(line l, const ls_span *span) {
    return ((span->flags & LS_SPAN_OPENS) == 0) == l.backward;
}

static inline ls_reading reading_of(const ls_span *span, int32_t distance, ls_layer layer) {
    return (ls_reading){
        .distance = distance,
        .angle = span->angle,
        .face = span->flags & LS_SPAN_DETAIL ? LS_FACE_DETAIL : LS_FACE_EXACT,
        .ledge = (span->flags & (unsigned)LS_SPAN_SOLID << layer) == 0,
    };
}

/// The face by which the line entered the solid that holds `start`.
static ls_reading read_buried(line l, int32_t start, int32_t sensor) {
    ls_reading reading = {.distance = -DEEPEST - 1};
    const int32_t oldest = (sensor - DEEPEST) & ~IN_CELL;
    for (int32_t origin = start & ~IN_CELL; origin >= oldest; origin -= LS_GRID_CELL_SIZE) {
        const ls_grid_cell *cell = cell_on(l, origin);
        for (const ls_span *span = ls_first_span(cell, l.lanes); span < cell->spans + cell->ends[l.lanes];
             span++) {
            const uint32_t nth = (uint32_t)(l.lane & IN_CELL) - span->first_lane;
            const int32_t position = origin + position_in_cell(l, span, nth);
            if (nth <= span->more_lanes && (span->flags & (unsigned)LS_SPAN_SOLID << l.layer) &&
                faces_sensor(l, span) && position <= start && position - sensor - 1 > reading.distance) {
                reading = reading_of(span, position - sensor - 1, l.layer);
            }
        }
    }
    if (reading.distance < -DEEPEST) {
        reading = (ls_reading){.distance = -DEEPEST, .face = LS_FACE_DETAIL};
    }
    reading.buried = true;
    return reading;
}

LS_SPECIALISED ls_reading search(line l, int32_t at, const ls_sensor *sensor) {
    const unsigned solid = (unsigned)LS_SPAN_SOLID << l.layer;
    const unsigned wanted = solid | (sensor->seek == LS_SEEK_TOP ? (unsigned)LS_SPAN_LEDGE << l.layer : 0);
    const uint32_t lane = (uint32_t)(l.lane & IN_CELL);
    const int32_t start = at - sensor->behind;
    const ls_span *found = NULL;
    int32_t nearest = at + sensor->ahead + 2;

    int32_t origin = start & ~IN_CELL;
    const ls_grid_cell *cell = cell_on(l, origin);
    bool inside = cell->inside[l.lanes][l.layer] >> lane & 1U;
    for (bool first = true;; first = false) {
        for (const ls_span *span = ls_first_span(cell, l.lanes); span < cell->spans + cell->ends[l.lanes];
             span++) {
            const uint32_t nth = lane - span->first_lane;
            if (nth > span->more_lanes || !(span->flags & wanted)) {
                continue;
            }
            const int32_t position = origin + position_in_cell(l, span, nth);
            const bool is_solid = (span->flags & solid) != 0;
            // The cell's bit holds at its top or left side, whichever way the sensor looks.
            inside ^= first && is_solid && (position <= start) != l.backward;
            if (faces_sensor(l, span) && position >= start + is_solid && position < nearest + is_solid &&
                position <= at + sensor->ahead + 1) {
                nearest = position;
                found = span;
            }
        }
        if (inside) {
            return read_buried(l, start, at);
        }
        origin += LS_GRID_CELL_SIZE;
        if (origin > nearest) {
            break;
        }
        cell = cell_on(l, origin);
    }
    return found != NULL ? reading_of(found, nearest - at - 1, l.layer)
                         : (ls_reading){.distance = sensor->ahead + 1, .face = LS_FACE_MISSING};
}

LS_RARE ls_reading search_spans(const ls_edge_grid *grid, const ls_sensor *sensor) {
    switch (sensor->direction) {
    case LS_DOWN:
        return search((line){grid, LS_COLUMNS, false, sensor->x, sensor->layer}, sensor->y, sensor);
    case LS_UP:
        return search((line){grid, LS_COLUMNS, true, sensor->x, sensor->layer}, ~sensor->y, sensor);
    case LS_RIGHT:
        return search((line){grid, LS_ROWS, false, sensor->y, sensor->layer}, sensor->x, sensor);
    default:
        return search((line){grid, LS_ROWS, true, sensor->y, sensor->layer}, ~sensor->x, sensor);
    }
}

/// GCC takes a reading apart at each return and puts it together again, unless it is handed on as one word.
typedef union answer {
    ls_reading reading;
    uint64_t word;
} answer;

LS_SPECIALISED uint64_t word_of(ls_reading reading) {
    return (answer){reading}.word;
}

LS_SPECIALISED const ls_glance *glance_at(line l, int32_t position) {
    const int32_t along = l.backward ? ~position : position;
    const int32_t x = l.lanes == LS_COLUMNS ? l.lane : along;
    const int32_t y = l.lanes == LS_COLUMNS ? along : l.lane;
    const ls_grid_page *page = ls_edge_grid_page(l.grid, x, y);
    return &page->glances[page->tables[l.lanes][ls_grid_slot(x, y)]][l.lane & IN_CELL];
}

LS_SPECIALISED uint64_t glance_along(line l, int32_t at, const ls_sensor *sensor) {
    const int32_t start = at - sensor->behind;
    const int32_t end = at + sensor->ahead + 1;
    int32_t origin = start & ~IN_CELL;
    const ls_glance *glance;
    while ((glance = glance_at(l, origin))->face == LS_GLANCE_FREE) {
        origin += LS_GRID_CELL_SIZE;
        if (origin > end) {
            return word_of((ls_reading){.distance = end - at, .face = LS_FACE_MISSING});
        }
    }
    const int32_t pixel = glance->face & IN_CELL;
    const int32_t kind = glance->face - pixel - (l.backward ? 0 : LS_GLANCE_OPENS);
    const int32_t position = origin + (l.backward ? LS_GRID_CELL_SIZE - pixel : pixel);
    if (position <= start ||
        !(kind == LS_GLANCE_SOLID || (kind == LS_GLANCE_LEDGE && sensor->seek == LS_SEEK_TOP))) {
        return word_of(search_spans(l.grid, sensor));
    }
    if (position > end) {
        return word_of((ls_reading){.distance = end - at, .face = LS_FACE_MISSING});
    }
    return word_of(
        (ls_reading){position - at - 1, glance->angle, LS_FACE_EXACT, .ledge = kind == LS_GLANCE_LEDGE});
}

LS_SPECIALISED ls_reading sense(line l, int32_t at, const ls_sensor *sensor) {
    return (answer){.word = glance_along(l, at, sensor)}.reading;
}

ls_reading ls_edge_grid_sense_down(const ls_edge_grid *grid, const ls_sensor *sensor) {
    return sense((line){grid, LS_COLUMNS, false, sensor->x, sensor->layer}, sensor->y, sensor);
}

ls_reading ls_edge_grid_sense_up(const ls_edge_grid *grid, const ls_sensor *sensor) {
    return sense((line){grid, LS_COLUMNS, true, sensor->x, sensor->layer}, ~sensor->y, sensor);
}

ls_reading ls_edge_grid_sense_right(const ls_edge_grid *grid, const ls_sensor *sensor) {
    return sense((line){grid, LS_ROWS, false, sensor->y, sensor->layer}, sensor->x, sensor);
}

ls_reading ls_edge_grid_sense_left(const ls_edge_grid *grid, const ls_sensor *sensor) {
    return sense((line){grid, LS_ROWS, true, sensor->y, sensor->layer}, ~sensor->x, sensor);
}

/// `box` is measured from the cell's corner, with lanes from left to right and positions from top to bottom.
static bool lanes_are_clear(const ls_grid_cell *cell, ls_lanes lanes, unsigned solid, ls_rect box) {
    for (const ls_span *span = ls_first_span(cell, lanes); span < cell->spans + cell->ends[lanes]; span++) {
        const int32_t from = ls_max(box.left - span->first_lane, 0);
        const int32_t to = ls_min(box.right - span->first_lane, span->more_lanes);
        if (from <= to && (span->flags & solid)) {
            const int32_t a = ls_span_crossing(span, (uint32_t)from);
            const int32_t b = ls_span_crossing(span, (uint32_t)to);
            if (ls_max(a, b) > box.top && ls_min(a, b) <= box.bottom) {
                return false;
            }
        }
    }
    return true;
}

LS_RARE bool spans_are_clear(const ls_edge_grid *grid, ls_layer layer, ls_rect box) {
    const unsigned solid = (unsigned)LS_SPAN_SOLID << layer;
    for (int32_t y = box.top & ~IN_CELL; y <= box.bottom; y += LS_GRID_CELL_SIZE) {
        for (int32_t x = box.left & ~IN_CELL; x <= box.right; x += LS_GRID_CELL_SIZE) {
            const ls_grid_cell *cell = ls_edge_grid_cell(grid, x, y);
            const ls_rect part = {box.left - x, box.top - y, box.right - x, box.bottom - y};
            if (!lanes_are_clear(cell, LS_COLUMNS, solid, part) ||
                !lanes_are_clear(cell, LS_ROWS, solid,
                                 (ls_rect){part.top, part.left, part.bottom, part.right})) {
                return false;
            }
        }
    }
    return true;
}

bool ls_edge_grid_is_clear(const ls_edge_grid *grid, ls_layer layer, ls_rect box) {
    return ls_edge_grid_is_wide_open(grid, box) || spans_are_clear(grid, layer, box);
}

/// A bit for each pixel of a cell's row that lies past an odd number of the spans with any of `flags`.
static uint32_t flipped_pixels(const ls_grid_cell *cell, uint32_t lane, unsigned flags) {
    uint32_t bits = 0;
    for (const ls_span *span = ls_first_span(cell, LS_ROWS); span < cell->spans + cell->ends[LS_ROWS];
         span++) {
        const uint32_t nth = lane - span->first_lane;
        if (nth <= span->more_lanes && (span->flags & flags)) {
            bits ^= UINT32_MAX << ls_span_crossing(span, nth);
        }
    }
    return bits;
}

void ls_edge_grid_mark_row(const ls_edge_grid *grid, ls_layer layer, ls_seek seek, int32_t y, int32_t width,
                           uint8_t *pixels) {
    const uint32_t lane = (uint32_t)(y & IN_CELL);
    uint32_t solid = 0;
    uint32_t top = 0;
    for (int32_t x = grid->left; x < width; x += LS_GRID_CELL_SIZE) {
        const ls_grid_cell *cell = ls_edge_grid_cell(grid, x, y);
        solid = (0U - (solid >> IN_CELL)) ^ flipped_pixels(cell, lane, (unsigned)LS_SPAN_SOLID << layer);
        top = seek != LS_SEEK_TOP
                  ? 0
                  : (0U - (top >> IN_CELL)) ^
                        flipped_pixels(cell, lane, (unsigned)(LS_SPAN_LEDGE | LS_SPAN_UNDER) << layer);
        for (int32_t i = 0; x >= 0 && (solid | top) != 0 && i < LS_GRID_CELL_SIZE && x + i < width; i++) {
            if ((solid | top) >> i & 1U) {
                pixels[x + i] = 255;
            }
        }
    }
}
