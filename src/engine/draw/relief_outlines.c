// Outlines as edges of a relief. Those of a sector cover only that sector, so that neighbours add up.

#include "engine/draw/relief.h"

typedef struct survey {
    ls_relief *relief;
    const ls_ground *ground;
    ls_solidity solidity;
    ls_depth depth;
    ls_rect area;
    const ls_rect *sector; ///< Of the outline in hand.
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
static void cover_within(ls_relief *relief, ls_rect sector, double x0, double y0, double x1, double y1) {
    const double left = sector.left;
    const double right = sector.right + 1;
    const double first = clamp_between(y0, sector.top, sector.bottom + 1);
    const double last = clamp_between(y1, sector.top, sector.bottom + 1);
    if (first == last) {
        return;
    }
    const double slope = (x1 - x0) / (y1 - y0);
    const double start = clamp_between(x0 + (first - y0) * slope, left, right);
    const double end = clamp_between(x0 + (last - y0) * slope, left, right);
    const double enters = start == end ? first : clamp_between(y0 + (start - x0) / slope, first, last);
    const double leaves = start == end ? last : clamp_between(y0 + (end - x0) / slope, first, last);
    if (enters != first) {
        ls_relief_cover_edge(relief, start, first, start, enters);
    }
    ls_relief_cover_edge(relief, start, enters, end, leaves);
    if (leaves != last) {
        ls_relief_cover_edge(relief, end, leaves, end, last);
    }
}

static void add_run(void *context, const ls_outline *outline, uint32_t from, uint32_t to, bool near) {
    const survey *s = context;
    const ls_point a = outline->points[from];
    const ls_point b = outline->points[to];
    if (s->sector == NULL) {
        ls_relief_cover_edge(s->relief, a.x / 256.0, a.y / 256.0, b.x / 256.0, b.y / 256.0);
    } else {
        cover_within(s->relief, *s->sector, a.x / 256.0, a.y / 256.0, b.x / 256.0, b.y / 256.0);
    }
    // Ground that ends at a side or the bottom of the stage should look as if it went on.
    if (near && !ls_lies_on_border(s->ground, a, b) &&
        (s->sector == NULL || ls_edge_reaches(a, b, *s->sector))) {
        ls_relief_rim_edge(s->relief, a.x / 256.0, a.y / 256.0, b.x / 256.0, b.y / 256.0);
    }
}

static void add_outline(void *context, const ls_outline *outline, const ls_rect *sector) {
    survey *s = context;
    const bool shown = s->ground->layers == 0
                           ? !outline->hidden && outline->depth == s->depth
                           : (outline->layers & s->ground->layers) != 0 && s->depth == LS_DEPTH_MIDDLE;
    if (shown && outline->solidity == s->solidity) {
        s->sector = sector;
        ls_outline_visit(outline, s->area, add_run, s);
    }
}

void ls_relief_add_outlines(ls_relief *relief, const ls_ground *ground, ls_solidity solidity, ls_depth depth,
                            ls_rect area) {
    ground->find_outlines(ground->source, area, add_outline,
                          &(survey){relief, ground, solidity, depth, area, NULL});
}
