// Outlines as a contour. Those of a sector cover only that sector, so that neighbours add up.
#include "engine/draw/contour.h"

typedef struct survey {
    const ls_coat *coat;
    const ls_contour_taker *taker;
    ls_rect area;
    const ls_rect *sector; ///< Of the outline in hand,
    double top_slope;      ///< and likewise.
} survey;

static double clamp_between(double value, double a, double b) {
    const double least = a < b ? a : b;
    const double most = a < b ? b : a;
    if (value < least) {
        return least;
    }
    return value > most ? most : value;
}

/// What lies to either side of the sector is pressed flat against that side.
static void cover_within(const ls_contour_taker *taker, ls_rect sector, ls_stretch edge) {
    const double x0 = edge.x0;
    const double y0 = edge.y0;
    const double left = sector.left;
    const double right = sector.right + 1;
    const double first = clamp_between(y0, sector.top, sector.bottom + 1);
    const double last = clamp_between(edge.y1, sector.top, sector.bottom + 1);
    if (first == last) {
        return;
    }
    const double slope = (edge.x1 - x0) / (edge.y1 - y0);
    const double start = clamp_between(x0 + (first - y0) * slope, left, right);
    const double end = clamp_between(x0 + (last - y0) * slope, left, right);
    const double enters = start == end ? first : clamp_between(y0 + (start - x0) / slope, first, last);
    const double leaves = start == end ? last : clamp_between(y0 + (end - x0) / slope, first, last);
    if (enters != first) {
        taker->cover(taker->context, (ls_stretch){start, first, start, enters});
    }
    taker->cover(taker->context, (ls_stretch){start, enters, end, leaves});
    if (leaves != last) {
        taker->cover(taker->context, (ls_stretch){end, leaves, end, last});
    }
}

static void add_run(void *context, const ls_outline *outline, uint32_t from, uint32_t to, bool near) {
    const survey *s = context;
    const ls_contour_taker *taker = s->taker;
    const ls_point a = outline->points[from];
    const ls_point b = outline->points[to];
    const ls_stretch at = {a.x / 256.0, a.y / 256.0, b.x / 256.0, b.y / 256.0};
    if (taker->cover != NULL && s->sector == NULL) {
        taker->cover(taker->context, at);
    } else if (taker->cover != NULL) {
        cover_within(taker, *s->sector, at);
    }
    // Ground that ends at a side or the bottom of the stage should look as if it went on.
    if (near && taker->rim != NULL && !ls_lies_on_border(s->coat->ground, a, b) &&
        (s->sector == NULL || ls_edge_reaches(a, b, *s->sector))) {
        taker->rim(taker->context, &(ls_rim){at, ls_face_of(s->top_slope, at.x1 - at.x0, at.y1 - at.y0),
                                             outline, from, s->sector, .top_slope = s->top_slope});
    }
}

static void add_outline(void *context, const ls_outline *outline, const ls_rect *sector) {
    survey *s = context;
    ls_depth depth;
    if (!ls_is_shown(s->coat->ground, outline, &depth)) {
        return;
    }
    const size_t material = ls_look_material(s->coat->look, outline->material, outline->solidity, depth);
    if (ls_coat_holds(s->coat, depth, outline->solidity, material)) {
        s->sector = sector;
        s->top_slope = s->taker->rim == NULL ? 0 : ls_top_slope(&s->coat->look->materials[material]);
        ls_outline_visit(outline, s->area, add_run, s);
    }
}

void ls_trace_outlines(const ls_coat *coat, ls_rect area, const ls_contour_taker *taker) {
    coat->ground->find_outlines(coat->ground->source, area, add_outline,
                                &(survey){coat, taker, .area = area});
}
