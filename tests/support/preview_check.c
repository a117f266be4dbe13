// Edges are compared as lines on the stage, since a sector cuts them off: each point tried on an edge of one
// bake must lie on an edge of the other that runs the same way. Points between edges must be filled alike.
#include "support/preview_check.h"

#include "curves/box_set.h"
#include "edit/preview/sector.h"
#include "engine/base/arithmetic.h"
#include "stage/bake/bake.h"
#include "support/test.h"

// Each bake rounds to 1/256 pixel, and then drops points within 1.5/256 of a straight line.
static const double tolerance = 5.0 / 256;

// An outline has a role for each layer that it collides on, and one for the depth that it is drawn at.
enum { ROLES_PER_SOLIDITY = 5, ROLES = 3 * ROLES_PER_SOLIDITY };

typedef struct line {
    ls_vector from, to;
    ls_angle angle;
    unsigned roles;
    ls_bounds counts; ///< Where.
} line;

typedef struct drawing {
    const char *name;
    GArray *lines;
    ls_box_set *index;
} drawing;

static unsigned roles_of(const ls_outline *outline) {
    return (outline->layers | (outline->hidden ? 0 : 4U << outline->depth))
           << (outline->solidity * ROLES_PER_SOLIDITY);
}

static line line_of(const ls_outline *outline, uint32_t edge, ls_bounds counts) {
    const ls_point *p = &outline->points[edge];
    return (line){{p[0].x / 256.0, p[0].y / 256.0},
                  {p[1].x / 256.0, p[1].y / 256.0},
                  outline->edges[edge].angle,
                  roles_of(outline),
                  counts};
}

static void add_edge(void *lines, const ls_outline *outline, uint32_t edge, ls_rect sector) {
    const line added = line_of(outline, edge, ls_bounds_of_pixels(sector));
    g_array_append_val(lines, added);
}

static void index_lines(drawing *d) {
    for (guint i = 0; i < d->lines->len; i++) {
        line *l = &g_array_index(d->lines, line, i);
        ls_box_set_add(d->index, ls_bounds_of((ls_vector[]){l->from, l->to}, 2), l);
    }
}

static GPtrArray *lines_through(const drawing *d, ls_vector at) {
    GPtrArray *lines = g_ptr_array_new();
    ls_box_set_find(d->index, ls_bounds_around(at, tolerance), lines);
    for (guint i = lines->len; i > 0; i--) {
        const line *l = lines->pdata[i - 1];
        if (ls_distance(at, ls_between(l->from, l->to, ls_nearest_share(at, l->from, l->to))) > tolerance ||
            !ls_bounds_touch(l->counts, ls_bounds_around(at, tolerance))) {
            g_ptr_array_remove_index_fast(lines, i - 1);
        }
    }
    return lines;
}

/// As nearly as moving their ends by the tolerance allows, and then rounding each angle.
static bool run_alike(const line *a, const line *b) {
    const double slack = 2 * tolerance / MIN(ls_distance(a->from, a->to), ls_distance(b->from, b->to));
    const ls_vector way = ls_unit(ls_minus(a->to, a->from));
    return ls_distance(way, ls_unit(ls_minus(b->to, b->from))) <= slack &&
           ls_abs(ls_turn(a->angle, b->angle)) <= 1 + slack * 128 / G_PI;
}

static void check_point_of_line(const line *l, ls_vector at, const drawing *own, const drawing *other) {
    unsigned missing = l->roles;
    g_autoptr(GPtrArray) matches = lines_through(other, at);
    for (guint i = 0; i < matches->len; i++) {
        const line *match = matches->pdata[i];
        missing &= run_alike(l, match) ? ~match->roles : ~0U;
    }
    // Rounding alone decides whether a crack or a whisker thinner than the tolerance is kept.
    g_autoptr(GPtrArray) neighbours = lines_through(own, at);
    for (guint i = 0; i < neighbours->len; i++) {
        const line *neighbour = neighbours->pdata[i];
        missing &= ls_abs(ls_turn(l->angle, neighbour->angle)) > 96 ? ~neighbour->roles : ~0U;
    }
    if (missing != 0) {
        FAIL("only the %s has an edge at (%.4f, %.4f), from (%.4f, %.4f) to (%.4f, %.4f), in roles %#x",
             own->name, at.x, at.y, l->from.x, l->from.y, l->to.x, l->to.y, missing);
    }
}

static void check_lines(const drawing *own, const drawing *other) {
    for (guint i = 0; i < own->lines->len; i++) {
        const line *l = &g_array_index(own->lines, line, i);
        const int count = 2 + (int)(ls_distance(l->from, l->to) / 100);
        for (int nth = 0; nth < count; nth++) {
            const ls_vector at = ls_between(l->from, l->to, (nth + 0.5) / count);
            if (ls_bounds_touch(l->counts, ls_bounds_around(at, 0))) {
                check_point_of_line(l, at, own, other);
            }
        }
    }
}

typedef struct probe {
    ls_vector at;
    int windings[ROLES];
} probe;

static void wind(probe *p, const line *l, int sign) {
    if ((l->from.y <= p->at.y) == (l->to.y <= p->at.y) ||
        ls_between(l->from, l->to, (p->at.y - l->from.y) / (l->to.y - l->from.y)).x <= p->at.x) {
        return;
    }
    for (unsigned role = 0; role < ROLES; role++) {
        p->windings[role] += (int)(l->roles >> role & 1U) * (l->to.y > l->from.y ? sign : -sign);
    }
}

static void wind_outline(void *context, const ls_outline *outline, const ls_rect *sector) {
    probe *p = context;
    const ls_bounds square = ls_bounds_of_pixels(*sector);
    for (uint32_t i = 0; ls_bounds_touch(square, ls_bounds_around(p->at, 0)) && i < outline->edge_count;
         i++) {
        const line l = line_of(outline, i, square);
        wind(p, &l, 1);
    }
}

static void check_fill(const ls_ground *ground, const drawing *full, ls_vector at) {
    g_autoptr(GPtrArray) lines = lines_through(full, at);
    if (lines->len != 0) {
        return;
    }
    probe p = {.at = at};
    ground->find_outlines(ground->source, ls_pixels_of_bounds(ls_bounds_around(at, 0)), wind_outline, &p);
    ls_box_set_find(full->index, (ls_bounds){at.x, at.y, G_MAXDOUBLE, at.y}, lines);
    for (guint i = 0; i < lines->len; i++) {
        wind(&p, lines->pdata[i], -1);
    }
    for (int role = 0; role < ROLES; role++) {
        if (p.windings[role] != 0) {
            FAIL("at (%.4f, %.4f) the preview has %+d of role %d", at.x, at.y, p.windings[role], role);
        }
    }
}

/// At least once in each sector of a stage of modest size, and never on the border of one.
static void check_fills(const ls_preview *preview, const drawing *full) {
    const ls_ground ground = ls_preview_ground(preview);
    const int32_t step = MAX(LS_SECTOR_SIZE, MAX(ground.width, ground.height) / 64);
    for (int32_t y = 211 - LS_STAGE_MARGIN; y < ground.height + LS_STAGE_MARGIN; y += step) {
        for (int32_t x = 307 - LS_STAGE_MARGIN; x < ground.width + LS_STAGE_MARGIN; x += step) {
            check_fill(&ground, full, (ls_vector){x + 0.37, y + 0.61});
        }
    }
}

void check_preview_is_full_bake(ls_preview *preview, const ls_document *document) {
    const ls_bounds everywhere = ls_bounds_around((ls_vector){0, 0}, 2 * LS_MAX_STAGE_SIZE);
    ls_error error;
    g_autoptr(GArray) defs = ls_bake_outlines(document, &(ls_report){.file = "stage", .error = &error});
    if (defs == NULL) {
        FAIL("%s", error.message);
    }
    g_autoptr(GArray) full_lines = g_array_new(FALSE, FALSE, sizeof(line));
    for (guint i = 0; i < defs->len; i++) {
        ls_outline outline;
        CHECK(ls_outline_build(&outline, &g_array_index(defs, ls_outline_def, i)));
        for (uint32_t edge = 0; edge < outline.edge_count; edge++) {
            add_edge(full_lines, &outline, edge, ls_pixels_of_bounds(everywhere));
        }
        ls_outline_free(&outline);
    }
    CHECK(ls_preview_bake(preview, everywhere, LS_NO_DEADLINE));
    g_autoptr(GArray) preview_lines = g_array_new(FALSE, FALSE, sizeof(line));
    ls_preview_visit_edges(preview, everywhere, add_edge, preview_lines);

    g_autoptr(ls_box_set) full_index = ls_box_set_new();
    g_autoptr(ls_box_set) preview_index = ls_box_set_new();
    drawing full = {"full bake", full_lines, full_index};
    drawing sectors = {"preview", preview_lines, preview_index};
    index_lines(&full);
    index_lines(&sectors);
    check_lines(&full, &sectors);
    check_lines(&sectors, &full);
    check_fills(preview, &full);
}
