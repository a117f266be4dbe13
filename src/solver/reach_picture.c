#include <math.h>

#include "engine/objects/behaviour.h"
#include "solver/reach.h"

enum { SHADE = 0x70101428, HEAT_SHARE = 150, STRIPE = 12, LEAST_RADIUS = 5 };

static const ls_colour alarm = 0xFFFF2050U;
static const ls_colour halo = 0xFFFFFFFFU;

typedef struct canvas {
    ls_image image;
    double scale;
    int32_t left, top;
} canvas;

/// From blue for seldom, by green and yellow, to orange for often; and a shade over all that was not reached.
static void mix_colours(ls_colour colours[256]) {
    static const uint32_t stops[] = {0xFF4060FFU, 0xFF20C8E0U, 0xFF50E060U, 0xFFF0E030U, 0xFFFF8020U};
    enum { FAINTEST = 15, SPAN = 61 };
    for (uint32_t heat = 0; heat < 256; heat++) {
        const uint32_t along = heat < FAINTEST ? 0 : heat - FAINTEST;
        const ls_colour hue = ls_mix(stops[along / SPAN], stops[along / SPAN + 1], along % SPAN * 256 / SPAN);
        const uint32_t cover = MIN(heat * 256 / FAINTEST, 256);
        colours[heat] = ls_over(ls_fade(hue, HEAT_SHARE * cover / 256), ls_fade(SHADE, 256 - cover));
    }
}

static void paint_heat(const ls_reach *reach, const canvas *c) {
    const ls_lattice lattice = reach->lattice;
    ls_colour colours[256];
    mix_colours(colours);
    const double step = 256 / (c->scale * lattice.size);
    for (int32_t y = 0; y < c->image.height; y++) {
        const int32_t down = (int32_t)CLAMP((c->top + y + 0.5 + LS_LATTICE_SKY * c->scale) * step - 128, 0,
                                            (lattice.rows - 1) * 256);
        const uint8_t *upper = reach->heat + (ptrdiff_t)(down / 256) * lattice.columns;
        const uint8_t *lower = upper + (down % 256 == 0 ? 0 : lattice.columns);
        ls_colour *row = ls_image_row(&c->image, y);
        for (int32_t x = 0; x < c->image.width; x++) {
            const int32_t across =
                (int32_t)CLAMP((c->left + x + 0.5) * step - 128, 0, (lattice.columns - 1) * 256);
            const int32_t first = across / 256;
            const int32_t second = first + (across % 256 != 0);
            const int32_t above = upper[first] * 256 + (upper[second] - upper[first]) * (across % 256);
            const int32_t below = lower[first] * 256 + (lower[second] - lower[first]) * (across % 256);
            row[x] = ls_over(colours[(above * 256 + (below - above) * (down % 256)) >> 16U], row[x]);
        }
    }
}

/// The picture's pixels for some of the stage's, and so many more all round.
static ls_rect pixels_of(const canvas *c, ls_rect box, int32_t margin) {
    const double reach = 1e9;
    const double sides[] = {box.left * c->scale - c->left, box.top * c->scale - c->top,
                            box.right * c->scale - c->left, box.bottom * c->scale - c->top};
    return ls_rect_grow(
        (ls_rect){(int32_t)CLAMP(sides[0], -reach, reach), (int32_t)CLAMP(sides[1], -reach, reach),
                  (int32_t)CLAMP(sides[2], -reach, reach), (int32_t)CLAMP(sides[3], -reach, reach)},
        margin, margin);
}

static void paint_pit(const canvas *c, ls_rect pit) {
    const ls_rect box = pixels_of(c, ls_rect_grow(pit, 8, 16), LEAST_RADIUS);
    for (int32_t y = MAX(box.top, 0); y <= MIN(box.bottom, c->image.height - 1); y++) {
        ls_colour *row = ls_image_row(&c->image, y);
        for (int32_t x = MAX(box.left, 0); x <= MIN(box.right, c->image.width - 1); x++) {
            const int32_t inset = MIN(MIN(x - box.left, box.right - x), MIN(y - box.top, box.bottom - y));
            if (inset < 3) {
                row[x] = inset == 0 ? halo : alarm;
            } else if ((x - box.left + y - box.top) % STRIPE < STRIPE / 2) {
                row[x] = ls_over(ls_fade(alarm, 140), row[x]);
            }
        }
    }
}

static void paint_circle(const canvas *c, ls_point at, double radius) {
    const ls_rect box = pixels_of(c, ls_rect_around(at, 0, 0), (int32_t)radius + 5);
    for (int32_t y = MAX(box.top, 0); y <= MIN(box.bottom, c->image.height - 1); y++) {
        ls_colour *row = ls_image_row(&c->image, y);
        for (int32_t x = MAX(box.left, 0); x <= MIN(box.right, c->image.width - 1); x++) {
            const double off = fabs(hypot(c->left + x + 0.5 - at.x / 256.0 * c->scale,
                                          c->top + y + 0.5 - at.y / 256.0 * c->scale) -
                                    radius);
            row[x] = ls_over(ls_fade(halo, (uint32_t)(CLAMP(3 - off, 0, 1) * 256)), row[x]);
            row[x] = ls_over(ls_fade(alarm, (uint32_t)(CLAMP(2 - off, 0, 1) * 256)), row[x]);
        }
    }
}

void ls_paint_reach(const ls_reach *reach, ls_image image, double scale, int32_t left, int32_t top) {
    const canvas c = {image, scale, left, top};
    paint_heat(reach, &c);
    for (guint i = 0; i < reach->pits->len; i++) {
        paint_pit(&c, g_array_index(reach->pits, ls_rect, i));
    }
    for (guint i = 0; i < reach->missed->len; i++) {
        const ls_missed_item *item = &g_array_index(reach->missed, ls_missed_item, i);
        paint_circle(&c, item->at, fmax((item->type == &ls_ring_type ? 11 : 24) * scale, LEAST_RADIUS));
    }
}
