#include "cairo_peer.h"

#include <cairo.h>
#include <math.h>
#include <string.h>

#include "bench.h"
#include "engine/draw/backdrop.h"
#include "engine/draw/water.h"

enum { TRIES = 2 };

/// One call of cairo_fill().
typedef struct fill {
    cairo_pattern_t *source;
    cairo_operator_t operator;
    ls_rect rect;
    bool on_spare; ///< Cairo cannot copy within a surface, so rows that move go by way of another.
    bool is_water;
} fill;

typedef struct plan {
    GArray *fills;
    cairo_surface_t *frame, *spare;
    const ls_op *op;
    ls_point origin; ///< Of the op's image, in the frame.
} plan;

static void add(const plan *p, cairo_pattern_t *source, cairo_operator_t operator, ls_rect rect) {
    const fill f = {source, operator, ls_rect_moved(rect, p->origin.x, p->origin.y),
                    .is_water = p->op->type == &ls_water_type};
    g_array_append_val(p->fills, f);
}

static cairo_pattern_t *solid(ls_colour colour) {
    const double alpha = fmax(colour >> 24U, 1);
    return cairo_pattern_create_rgba((colour >> 16U & 255U) / alpha, (colour >> 8U & 255U) / alpha,
                                     (colour & 255U) / alpha, (colour >> 24U) / 255.0);
}

static cairo_pattern_t *placed(const plan *p, cairo_surface_t *surface, int32_t left, int32_t top) {
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface(surface);
    cairo_pattern_set_matrix(pattern, &(cairo_matrix_t){1, 0, 0, 1, -left - p->origin.x, -top - p->origin.y});
    return pattern;
}

static ls_image image_of(cairo_surface_t *surface) {
    return (ls_image){(void *)cairo_image_surface_get_data(surface), cairo_image_surface_get_width(surface),
                      cairo_image_surface_get_height(surface), cairo_image_surface_get_stride(surface) / 4};
}

/// The last row is repeated down to `height`. One that is opaque is marked so, which lets Cairo just copy it.
static cairo_surface_t *graded_surface(const ls_image *picture, int32_t height, const ls_grade *grade,
                                       bool mirrored) {
    ls_colour all = ls_keeps_alpha(grade) ? LS_WHITE : 0;
    for (int32_t y = 0; y < picture->height; y++) {
        for (int32_t x = 0; x < picture->width; x++) {
            all &= ls_image_row(picture, y)[x];
        }
    }
    cairo_surface_t *surface = cairo_image_surface_create(
        all >> 24U == 255 ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, picture->width, height);
    const ls_image to = image_of(surface);
    for (int32_t y = 0; y < height; y++) {
        const ls_colour *from = ls_image_row(picture, MIN(y, picture->height - 1));
        for (int32_t x = 0; x < to.width; x++) {
            const ls_colour colour = from[mirrored ? to.width - 1 - x : x];
            ls_image_row(&to, y)[x] = colour == 0 || !grade->changes ? colour : ls_graded(colour, grade);
        }
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

static void plan_sky(const plan *p) {
    const ls_op *op = p->op;
    for (ls_rect rows = op->box; rows.top <= op->box.bottom; rows.top = rows.bottom + 1) {
        const ls_colour colour = ls_sky_colour(op->sky.backdrop, op->sky.water_row, rows.top);
        rows.bottom = rows.top;
        while (rows.bottom < op->box.bottom &&
               ls_sky_colour(op->sky.backdrop, op->sky.water_row, rows.bottom + 1) == colour) {
            rows.bottom++;
        }
        add(p, solid(colour), CAIRO_OPERATOR_SOURCE, rows);
    }
}

static int32_t scroll_at(const ls_op *op, int32_t y) {
    const ls_placed_layer *layer = op->strip.placed;
    return ls_strip_scroll(op->strip.outlook, layer, MIN(y - layer->top, layer->height - 1));
}

/// Each repeat is a fill of its own, which is Cairo's quickest path.
static void plan_strip(const plan *p) {
    const ls_op *op = p->op;
    const ls_placed_layer *layer = op->strip.placed;
    const int32_t width = layer->width;
    g_autofree ls_colour *pixels = g_new0(ls_colour, (size_t)width * (size_t)layer->height);
    for (int32_t v = 0; v < layer->height; v++) {
        for (int32_t u = 0, count = 0; u < width; u += count) {
            const ls_image piece = ls_strip_piece(layer, u, v);
            count = MIN(piece.width, width - u);
            memcpy(pixels + (ptrdiff_t)v * width + u, piece.pixels, (size_t)count * sizeof *pixels);
        }
    }
    cairo_surface_t *surface = graded_surface(&(ls_image){pixels, width, layer->height, width},
                                              op->box.bottom + 1 - layer->top, &layer->grade, false);
    for (ls_rect rows = op->box; rows.top <= op->box.bottom; rows.top = rows.bottom + 1) {
        const int32_t scroll = scroll_at(op, rows.top);
        rows.bottom = rows.top;
        while (rows.bottom < op->box.bottom && scroll_at(op, rows.bottom + 1) == scroll) {
            rows.bottom++;
        }
        for (int32_t x = -scroll; x <= rows.right; x += width) {
            add(p, placed(p, surface, x, layer->top), CAIRO_OPERATOR_OVER,
                ls_overlap(rows, (ls_rect){x, rows.top, x + width - 1, rows.bottom}));
        }
    }
    cairo_surface_destroy(surface);
}

static void plan_sprite(const plan *p) {
    const ls_pasting *s = &p->op->pasting;
    const bool turned = p->op->type == &ls_turned_type;
    cairo_surface_t *surface =
        graded_surface(&s->picture, s->picture.height, &s->grade, s->mirrored && !turned);
    cairo_pattern_t *pattern = placed(p, surface, s->corner.x, s->corner.y);
    if (turned) {
        const double unit = 1.0 / 65536;
        const ls_sampling t = s->sampling;
        cairo_matrix_t matrix = {t.across.x * unit, t.across.y * unit,       t.down.x * unit,
                                 t.down.y * unit,   t.corner.x * unit + 0.5, t.corner.y * unit + 0.5};
        cairo_matrix_translate(&matrix, -p->op->box.left - p->origin.x - 0.5,
                               -p->op->box.top - p->origin.y - 0.5);
        cairo_pattern_set_matrix(pattern, &matrix);
        cairo_pattern_set_filter(pattern, CAIRO_FILTER_BILINEAR);
    }
    add(p, pattern, CAIRO_OPERATOR_OVER, p->op->box);
    cairo_surface_destroy(surface);
}

/// What the engine makes of a part of the op, over a plain colour.
static cairo_surface_t *drawn_over(const plan *p, ls_rect part, ls_colour colour) {
    ls_op op = *p->op;
    op.image = image_of(p->spare);
    op.image.width = p->op->image.width;
    const ls_image picture = ls_image_part(&op.image, part);
    for (int32_t y = 0; y < picture.height; y++) {
        ls_fill_row(ls_image_row(&picture, y), colour, picture.width);
    }
    op.type->draw(&op, part, false);
    const ls_grade plain = ls_grade_of(0, 0);
    return graded_surface(&picture, picture.height, &plain, false);
}

static void plan_ready_made(const plan *p) {
    cairo_surface_t *surface = drawn_over(p, p->op->box, 0);
    add(p, placed(p, surface, p->op->box.left, p->op->box.top), CAIRO_OPERATOR_OVER, p->op->box);
    cairo_surface_destroy(surface);
}

/// Waves multiply each pixel by something and add something, which white and black reveal.
static void plan_waves(const plan *p, ls_rect rows) {
    cairo_surface_t *factors = drawn_over(p, rows, LS_WHITE);
    cairo_surface_t *terms = drawn_over(p, rows, 0xFF000000U);
    const ls_image white = image_of(factors);
    const ls_image black = image_of(terms);
    for (int32_t i = 0; i < white.stride * white.height; i++) {
        white.pixels[i] -= black.pixels[i] & 0x00FFFFFFU;
    }
    cairo_surface_mark_dirty(factors);
    add(p, placed(p, factors, rows.left, rows.top), CAIRO_OPERATOR_MULTIPLY, rows);
    add(p, placed(p, terms, rows.left, rows.top), CAIRO_OPERATOR_ADD, rows);
    cairo_surface_destroy(factors);
    cairo_surface_destroy(terms);
}

static void plan_depths(const plan *p, ls_rect deep) {
    const ls_water *water = p->op->water;
    for (ls_rect rows = deep; rows.top <= deep.bottom; rows.top = rows.bottom + 1) {
        const int32_t shift = ls_water_shift(water, rows.top);
        rows.bottom = rows.top;
        while (rows.bottom < deep.bottom && ls_water_shift(water, rows.bottom + 1) == shift) {
            rows.bottom++;
        }
        if (shift != 0) {
            add(p, placed(p, p->frame, 0, 0), CAIRO_OPERATOR_SOURCE, rows);
            g_array_index(p->fills, fill, p->fills->len - 1).on_spare = true;
            add(p, placed(p, p->spare, shift, 0), CAIRO_OPERATOR_SOURCE,
                ls_overlap(rows, ls_rect_moved(rows, shift, 0)));
        }
    }
    const ls_water_look *look = &water->canvas.art->look->water;
    add(p, solid(look->light), CAIRO_OPERATOR_MULTIPLY, deep);
    add(p, solid(ls_multiply(look->haze, water->canvas.light == 0 ? LS_WHITE : water->canvas.light)),
        CAIRO_OPERATOR_OVER, deep);
}

static void plan_water(const plan *p) {
    ls_rect surface = p->op->box;
    ls_rect deep = surface;
    surface.bottom = MIN(surface.bottom, p->op->water->first_deep_row - 1);
    deep.top = MAX(deep.top, p->op->water->first_deep_row);
    if (!ls_is_empty(surface)) {
        plan_waves(p, surface);
    }
    if (!ls_is_empty(deep)) {
        plan_depths(p, deep);
    }
}

static void plan_op(const plan *p) {
    const ls_op_type *type = p->op->type;
    if (type == &ls_sky_type) {
        plan_sky(p);
    } else if (type == &ls_strip_type) {
        plan_strip(p);
    } else if (type == &ls_upright_type || type == &ls_turned_type) {
        plan_sprite(p);
    } else if (type == &ls_water_type) {
        plan_water(p);
    } else if (type == &ls_fill_type) {
        add(p, solid(p->op->colour), CAIRO_OPERATOR_OVER, p->op->box);
    } else {
        plan_ready_made(p);
    }
}

static cairo_times carry_out(const plan *p) {
    cairo_t *on_frame = cairo_create(p->frame);
    cairo_t *on_spare = cairo_create(p->spare);
    cairo_times times = {-nanoseconds_of_thread(), 0};
    bool in_water = false;
    for (guint i = 0; i < p->fills->len; i++) {
        const fill *f = &g_array_index(p->fills, fill, i);
        if (f->is_water != in_water) {
            in_water = f->is_water;
            times.water += in_water ? -nanoseconds_of_thread() : nanoseconds_of_thread();
        }
        cairo_t *cairo = f->on_spare ? on_spare : on_frame;
        cairo_set_source(cairo, f->source);
        cairo_set_operator(cairo, f->operator);
        cairo_rectangle(cairo, f->rect.left, f->rect.top, f->rect.right - f->rect.left + 1,
                        f->rect.bottom - f->rect.top + 1);
        cairo_fill(cairo);
    }
    cairo_surface_flush(p->frame);
    times.water += in_water ? nanoseconds_of_thread() : 0;
    times.all += nanoseconds_of_thread();
    cairo_destroy(on_frame);
    cairo_destroy(on_spare);
    return times;
}

cairo_times draw_with_cairo(const ls_draw_list *list, ls_image image) {
    plan p = {g_array_new(FALSE, FALSE, sizeof(fill)),
              cairo_image_surface_create_for_data((unsigned char *)image.pixels, CAIRO_FORMAT_ARGB32,
                                                  image.width, image.height, image.stride * 4),
              .spare = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, image.width, image.height)};
    for (int32_t i = 0; i < list->count; i++) {
        p.op = &list->ops[i];
        p.origin = (ls_point){list->boxes[i].left - p.op->box.left, list->boxes[i].top - p.op->box.top};
        plan_op(&p);
    }
    cairo_times best = carry_out(&p);
    for (int i = 1; i < TRIES; i++) {
        const cairo_times times = carry_out(&p);
        best = times.all < best.all ? times : best;
    }
    for (guint i = 0; i < p.fills->len; i++) {
        cairo_pattern_destroy(g_array_index(p.fills, fill, i).source);
    }
    g_array_unref(p.fills);
    cairo_surface_destroy(p.frame);
    cairo_surface_destroy(p.spare);
    return best;
}
