// A stamp stands where a face crosses a line of a grid that is fixed to the stage: upright lines for tops and
// undersides, and level ones for walls.
#include <math.h>
#include <stdlib.h>

#include "engine/base/arithmetic.h"
#include "engine/draw/pixels.h"
#include "engine/draw/trims.h"

enum { MOST_SPOTS = 2048, LONGEST_FOOTING = 20 };

static const double least_spacing = 1.2;  // Picture pixels; closer stamps could not be told apart.
static const double crowding_slope = 0.9; // Steeper faces also use the lines half way between.

typedef struct spot {
    int32_t line; ///< Of the grid, in halves.
    int32_t x, y; ///< In the relief's pixels.
    ls_angle angle;
    bool mirrored;
} spot;

typedef struct search {
    const ls_relief *relief;
    const ls_coat *coat;
    const ls_trim *trim;
    ls_facet face;
    ls_rect area;
    double footing; ///< The face must go on this far to each side.
    spot spots[MOST_SPOTS];
    size_t count;
} search;

/// Nothing hangs from a boulder into the ground that it rests on.
static bool faces_other_ground(const search *s, const ls_rim *rim, double x, double y) {
    if (rim->face == LS_FACET_TOP || rim->outline == NULL || s->trim->lies == LS_BLEND_INSIDE) {
        return false;
    }
    const ls_stretch e = rim->at;
    const double outward = 1.5 / hypot(e.x1 - e.x0, e.y1 - e.y0);
    ls_coat solid = *s->coat;
    solid.solidity = solid.solidity == LS_SOLID_NONE ? LS_SOLID_NONE : LS_SOLID_ALL;
    solid.material = LS_ANY;
    bool covered;
    ls_cover_points(&solid, x + (e.y1 - e.y0) * outward, y - (e.x1 - e.x0) * outward, 1, 1, &covered);
    return covered;
}

static void add_spot(search *s, const ls_rim *rim, double x, double y, spot like) {
    if (s->count < MOST_SPOTS && ls_rim_owns(rim, x, y) && x >= s->area.left && x <= s->area.right &&
        y >= s->area.top && y <= s->area.bottom && !faces_other_ground(s, rim, x, y)) {
        like.x = (int32_t)floor(x * s->relief->scale + 0.5) - s->relief->left;
        like.y = (int32_t)floor(y * s->relief->scale + 0.5) - s->relief->top;
        like.angle = s->trim->upright ? 0 : ls_rim_angle(rim);
        s->spots[s->count++] = like;
    }
}

static uint32_t luck_of(const ls_trim *trim, int32_t line, int32_t use) {
    return ls_luck((uint32_t)(trim->every * 256), line, use);
}

static bool has_footing(const search *s, const ls_rim *rim, double share) {
    const double length = hypot(rim->at.x1 - rim->at.x0, rim->at.y1 - rim->at.y0);
    const double before = s->footing - share * length;
    const double after = s->footing - (1 - share) * length;
    return (before <= 0 || ls_face_runs_on(s->coat, rim, -1, before) >= before) &&
           (after <= 0 || ls_face_runs_on(s->coat, rim, 1, after) >= after);
}

static void add_crossings(search *s, const ls_rim *rim) {
    const ls_stretch e = rim->at;
    const bool wall = rim->face == LS_FACET_WALL;
    const double from = wall ? e.y0 : e.x0;
    const double to = wall ? e.y1 : e.x1;
    const bool steep = fabs(wall ? e.x1 - e.x0 : e.y1 - e.y0) > crowding_slope * fabs(to - from);
    const double half = s->trim->every / 2;
    const double first = ls_greater(ls_lesser(from, to), wall ? s->area.top : s->area.left);
    const double end = ls_lesser(ls_greater(from, to), (wall ? s->area.bottom : s->area.right) + 1);
    // The grid is off the round numbers that designers draw at, where two edges would contend for a stamp.
    const double offset = 0.37;
    for (int32_t line = (int32_t)ceil((first - offset) / half); line * half + offset < end; line++) {
        const double share = (line * half + offset - from) / (to - from);
        if ((steep || line % 2 == 0) && ls_luck_share(luck_of(s->trim, line, 0)) < s->trim->chance &&
            has_footing(s, rim, share)) {
            add_spot(s, rim, e.x0 + share * (e.x1 - e.x0), e.y0 + share * (e.y1 - e.y0),
                     (spot){.line = line});
        }
    }
}

static void consider(void *context, const ls_rim *rim) {
    search *s = context;
    if (s->face != LS_FACET_ANY && rim->face != s->face) {
        return;
    }
    if (!s->trim->at_ends) {
        add_crossings(s, rim);
        return;
    }
    if (ls_face_drops_off(s->coat, rim, -1)) {
        add_spot(s, rim, rim->at.x0, rim->at.y0, (spot){(int32_t)rim->at.x0 / 16, .mirrored = true});
    }
    if (ls_face_drops_off(s->coat, rim, 1)) {
        add_spot(s, rim, rim->at.x1, rim->at.y1, (spot){.line = (int32_t)rim->at.x1 / 16});
    }
}

static int compare_spots(const void *first, const void *second) {
    const spot *a = first;
    const spot *b = second;
    if (a->line != b->line) {
        return ls_sign(a->line - b->line);
    }
    if (a->y != b->y || a->x != b->x) {
        return ls_sign(a->y != b->y ? a->y - b->y : a->x - b->x);
    }
    return a->angle - b->angle;
}

bool ls_has_stamps(const ls_trim *trim, double scale) {
    return trim->picture[0] != '\0' && trim->every * scale >= least_spacing;
}

void ls_paint_stamps(ls_relief *relief, const ls_coat *coat, const ls_art *art, ls_facet face,
                     const ls_trim *trim) {
    const ls_sprite *sprite = ls_has_stamps(trim, relief->scale) ? ls_art_find(art, trim->picture) : NULL;
    if (sprite == NULL) {
        return;
    }
    search s; // Too large to clear for each trim of each chunk.
    s.relief = relief;
    s.coat = coat;
    s.trim = trim;
    s.face = face;
    s.area = ls_relief_surroundings(relief, ls_lesser(trim->reach, LS_STAMP_REACH));
    s.footing =
        trim->lies == LS_BLEND_INSIDE || trim->at_ends ? 0 : ls_lesser(trim->width * 0.4, LONGEST_FOOTING);
    s.count = 0;
    ls_trace_contour(coat, s.area, ls_relief_step(relief), &(ls_contour_taker){NULL, consider, &s});
    qsort(s.spots, s.count, sizeof *s.spots, compare_spots);
    const ls_image image = {relief->paint, relief->width, relief->height, LS_CHUNK_SIZE};
    for (const spot *p = s.spots; p < s.spots + s.count; p++) {
        ls_draw_sprite(&image, sprite,
                       (ls_blit){(int32_t)(luck_of(trim, p->line, 1) >> 8U), p->x, p->y, p->angle,
                                 p->mirrored, .blend = (ls_blend)trim->lies});
    }
}
