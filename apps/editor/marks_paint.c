#include "editor/marks_paint.h"

#include <pango/pangocairo.h>

enum { NEAR_MARGIN = 16, FAR_MARGIN = 4000, DEEPEST_SPLIT = 24 };

#define BLUE 0xFF1473F0U
#define WHITE 0xFFFFFFFFU
#define INK 0xFF101828U
#define PALE_HALO 0xB0FFFFFFU
#define DARK_HALO 0x90101828U

typedef enum dot_form { SQUARE, ROUND, DIAMOND, PEAK, DIP, CROSS } dot_form;

/// A halo keeps a line clear on both sky and rock.
typedef struct look {
    uint32_t line, fill, halo;
    dot_form form;
    double width, dash, radius;
} look;

static const look looks[LS_LOOK_COUNT] = {
    [LS_LOOK_OUTSIDE] = {.fill = 0xD0202329},
    [LS_LOOK_NOWHERE] = {.fill = 0xFF202329},
    [LS_LOOK_VIEW] = {WHITE, 0x28FFFFFF, DARK_HALO, .width = 1},
    [LS_LOOK_GRID] = {0x38102040, .width = 1},
    [LS_LOOK_CELL] = {0x90FF70FF, 0x40C030C0, .width = 1},
    [LS_LOOK_FLAW] = {0xFFFF3040, 0x50FF3040, PALE_HALO, .width = 1.5},
    [LS_LOOK_SOLID_EDGE] = {WHITE, 0, DARK_HALO, .width = 1.5},
    [LS_LOOK_LEDGE_EDGE] = {0xFF40F0FF, 0, DARK_HALO, .width = 1.5},
    [LS_LOOK_DETAIL_EDGE] = {0xFFFF9020, 0, DARK_HALO, .width = 1.5},
    [LS_LOOK_TRAIL] = {0xFFFFE040, 0, DARK_HALO, .width = 2},
    [LS_LOOK_WATER] = {WHITE, 0, 0xC01050C0, .width = 2},
    [LS_LOOK_UNSEEN] = {0xFFB030E0, 0x50B030E0, PALE_HALO, .width = 1},
    [LS_LOOK_AREA] = {0xFFB030E0, 0x18B030E0, PALE_HALO, .width = 1},
    [LS_LOOK_WIRE] = {0xFFE06010, 0, 0x70FFFFFF, ROUND, .width = 1.5, .radius = 2},
    [LS_LOOK_LIT_WIRE] = {0xFFFF8010, 0, DARK_HALO, ROUND, .width = 2.5, .radius = 2},
    [LS_LOOK_PORT] = {WHITE, 0xFFFF8010, DARK_HALO, ROUND, .width = 1.5, .radius = 6},
    [LS_LOOK_REACH] = {0xFFB030E0, .width = 1, .dash = 4},
    [LS_LOOK_CUT] = {0xFFF03060, 0, PALE_HALO, .width = 1, .dash = 5},
    [LS_LOOK_HOVERED] = {0xE0FFFFFF, 0, 0x801473F0, .width = 1.5},
    [LS_LOOK_SELECTED] = {BLUE, 0, PALE_HALO, .width = 1.5},
    [LS_LOOK_FRAME] = {BLUE, 0, 0x60FFFFFF, .width = 1},
    [LS_LOOK_MARQUEE] = {BLUE, 0x301473F0, 0x60FFFFFF, .width = 1},
    [LS_LOOK_PENDING] = {BLUE, 0x70FFFFFF, PALE_HALO, .width = 1.5},
    [LS_LOOK_GUIDE] = {0xFFFF20A0, .width = 1, .form = ROUND, .radius = 5},
    [LS_LOOK_NODE] = {BLUE, WHITE, .width = 1, .radius = 4},
    [LS_LOOK_SMOOTH_NODE] = {BLUE, WHITE, .width = 1, .form = ROUND, .radius = 4.5},
    [LS_LOOK_CHOSEN_NODE] = {WHITE, BLUE, .width = 1, .radius = 5},
    [LS_LOOK_CHOSEN_SMOOTH_NODE] = {WHITE, BLUE, .width = 1, .form = ROUND, .radius = 5.5},
    [LS_LOOK_HANDLE] = {WHITE, BLUE, .width = 1, .form = ROUND, .radius = 3.5},
    [LS_LOOK_KNOB] = {0xFF402800, 0xFFFFC020, PALE_HALO, .width = 1, .form = DIAMOND, .radius = 7},
    [LS_LOOK_GHOST] = {INK, 0xC8FFFFFF, 0x60FFFFFF, .width = 1.5},
    [LS_LOOK_GHOST_EYES] = {0, INK, .form = ROUND, .radius = 1},
    [LS_LOOK_PATH_RIM] = {0xD0101828, .width = 5.5},
    [LS_LOOK_SLOWEST] = {0xFF7868FF, .width = 3},
    [LS_LOOK_SLOWEST + 1] = {0xFF38A0FF, .width = 3},
    [LS_LOOK_SLOWEST + 2] = {0xFF20E0E0, .width = 3},
    [LS_LOOK_SLOWEST + 3] = {0xFF58F060, .width = 3},
    [LS_LOOK_SLOWEST + 4] = {0xFFF8F030, .width = 3},
    [LS_LOOK_SLOWEST + 5] = {0xFFFFA020, .width = 3},
    [LS_LOOK_SLOWEST + 6] = {0xFFFF4830, .width = 3},
    [LS_LOOK_FASTEST] = {0xFFFF70E0, .width = 3},
    [LS_LOOK_TAKE_OFF] = {INK, WHITE, PALE_HALO, PEAK, .width = 1.5, .radius = 9},
    [LS_LOOK_LANDING] = {WHITE, 0xFFE000C0, DARK_HALO, DIP, .width = 1.5, .radius = 9},
    [LS_LOOK_LOST_GRIP] = {INK, 0xFFFF9020, PALE_HALO, SQUARE, .width = 1.5, .radius = 5},
    [LS_LOOK_DAMAGE] = {WHITE, 0xFFF01830, .form = CROSS, .width = 1.2, .radius = 9},
    [LS_LOOK_NO_AIR] = {WHITE, 0xFF1050E0, DARK_HALO, ROUND, .width = 2, .radius = 6},
    [LS_LOOK_JUMP_POINT] = {0xFFFFC020, 0, DARK_HALO, ROUND, .width = 2.5, .radius = 11},
    [LS_LOOK_IDLE_JUMP_POINT] = {0xFFB0B0B0, 0, DARK_HALO, ROUND, .width = 2, .dash = 3, .radius = 11},
    [LS_LOOK_FAN] = {0xF0FFFFFF, 0, 0x60101828, .width = 1.2},
    [LS_LOOK_FAN_END] = {INK, WHITE, .form = ROUND, .width = 1, .radius = 3},
    [LS_LOOK_LEGEND] = {.fill = 0xF0181C24},
};

void set_colour(cairo_t *cr, uint32_t colour) {
    cairo_set_source_rgba(cr, (colour >> 16U & 255U) / 255.0, (colour >> 8U & 255U) / 255.0,
                          (colour & 255U) / 255.0, (colour >> 24U) / 255.0);
}

static ls_bounds screen_of(const ls_viewport *view, double margin) {
    return ls_bounds_grow((ls_bounds){0, 0, view->size.x, view->size.y}, margin);
}

static ls_vector drawn_in(const ls_viewport *view, ls_vector point, double margin) {
    return (ls_vector){fmin(fmax(point.x, -margin), view->size.x + margin),
                       fmin(fmax(point.y, -margin), view->size.y + margin)};
}

static void trace_cubic(cairo_t *cr, ls_cubic c, const ls_viewport *view, int depth) {
    const ls_bounds hull = ls_bounds_of(c.p, 4);
    if (!ls_bounds_touch(hull, screen_of(view, NEAR_MARGIN)) || depth == DEEPEST_SPLIT) {
        const ls_vector from = drawn_in(view, c.p[0], NEAR_MARGIN);
        const ls_vector to = drawn_in(view, c.p[3], NEAR_MARGIN);
        cairo_line_to(cr, from.x, from.y);
        cairo_line_to(cr, to.x, to.y);
    } else if (!ls_bounds_hold(screen_of(view, FAR_MARGIN), hull)) {
        trace_cubic(cr, ls_cubic_part(c, 0, 0.5), view, depth + 1);
        trace_cubic(cr, ls_cubic_part(c, 0.5, 1), view, depth + 1);
    } else {
        cairo_line_to(cr, c.p[0].x, c.p[0].y);
        cairo_curve_to(cr, c.p[1].x, c.p[1].y, c.p[2].x, c.p[2].y, c.p[3].x, c.p[3].y);
    }
}

void trace_curve(cairo_t *cr, const ls_curve *curve, const ls_viewport *view) {
    cairo_new_sub_path(cr);
    for (guint i = 0; i < curve->len; i++) {
        const ls_link link = ls_node_at(curve, i)->link;
        ls_cubic c = ls_curve_segment(curve, i);
        for (size_t p = 0; p < G_N_ELEMENTS(c.p); p++) {
            c.p[p] = ls_to_screen(view, c.p[p]);
        }
        if (link != LS_LINK_END) {
            trace_cubic(cr, c, view, 0);
        }
        if (link != LS_LINK_NEXT) {
            (link == LS_LINK_CLOSE ? cairo_close_path : cairo_new_sub_path)(cr);
            cairo_new_sub_path(cr);
        }
    }
}

/// On the middle of a pixel, so that a thin line is sharp.
static ls_vector crisp(ls_vector point) {
    return (ls_vector){floor(point.x) + 0.5, floor(point.y) + 0.5};
}

static ls_vector corner_of(dot_form form, int index) {
    const int arm = index / 3;
    switch (form) {
    case DIAMOND:
        return ls_heading(90 * index);
    case PEAK:
    case DIP:
        return ls_heading((form == PEAK ? -90 : 90) + 120 * index);
    case CROSS:
        return index % 3 == 0 ? ls_times(ls_heading(90 * arm), 0.4)
                              : ls_heading(90 * arm + (index % 3 == 1 ? 29 : 61));
    default:
        return ls_times(ls_heading(45 + 90 * index), G_SQRT2);
    }
}

static void trace_dot(cairo_t *cr, const look *l, ls_vector at) {
    cairo_new_sub_path(cr);
    if (l->form == ROUND) {
        cairo_arc(cr, at.x, at.y, l->radius, 0, 2 * G_PI);
    }
    static const int corners[] = {[SQUARE] = 4, [DIAMOND] = 4, [PEAK] = 3, [DIP] = 3, [CROSS] = 12};
    for (int i = 0; i < corners[l->form]; i++) {
        const ls_vector way = corner_of(l->form, i);
        cairo_line_to(cr, at.x + way.x * l->radius, at.y + way.y * l->radius);
    }
    cairo_close_path(cr);
}

static void trace_mark(cairo_t *cr, const ls_mark *mark, const ls_viewport *view) {
    const look *l = &looks[mark->look];
    ls_vector from = ls_to_screen(view, mark->from);
    ls_vector to = ls_to_screen(view, mark->to);
    if (mark->kind == LS_MARK_CURVE) {
        trace_curve(cr, mark->curve, view);
    } else if (mark->kind == LS_MARK_DOT) {
        trace_dot(cr, l, crisp(drawn_in(view, from, NEAR_MARGIN)));
    } else if (mark->kind == LS_MARK_LINE) {
        const bool square = l->width == 1 && (from.x == to.x || from.y == to.y);
        from = square ? crisp(from) : from;
        to = square ? crisp(to) : to;
        cairo_new_sub_path(cr);
        trace_cubic(cr, (ls_cubic){{from, from, to, to}}, view, 0);
    } else {
        const ls_vector nudge = {l->line == 0 ? -0.5 : 0, l->line == 0 ? -0.5 : 0};
        from = ls_plus(crisp(drawn_in(view, from, NEAR_MARGIN)), nudge);
        to = ls_plus(crisp(drawn_in(view, to, NEAR_MARGIN)), nudge);
        cairo_rectangle(cr, from.x, from.y, to.x - from.x, to.y - from.y);
    }
}

static void ink(cairo_t *cr, const look *l) {
    if (l->fill != 0) {
        set_colour(cr, l->fill);
        cairo_fill_preserve(cr);
    }
    if (l->halo != 0) {
        set_colour(cr, l->halo);
        cairo_set_line_width(cr, l->width + 2);
        cairo_stroke_preserve(cr);
    }
    set_colour(cr, l->line);
    cairo_set_line_width(cr, l->width);
    cairo_set_dash(cr, &l->dash, l->dash > 0, 0);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

static void paint_label(cairo_t *cr, PangoLayout *layout, const char *text, ls_vector at, ls_vector canvas) {
    int width;
    int height;
    pango_layout_set_text(layout, text, -1);
    pango_layout_get_pixel_size(layout, &width, &height);
    ls_vector corner = {round(at.x - width / 2.0), round(at.y - height - 5)};
    // The label of a place in view stays whole.
    if (ls_bounds_touch(ls_bounds_around(at, 0), (ls_bounds){0, 0, canvas.x, canvas.y})) {
        corner = (ls_vector){MAX(MIN(corner.x, canvas.x - width - 3), 3), MAX(corner.y, 1)};
    }
    set_colour(cr, 0xC8181C24);
    cairo_rectangle(cr, corner.x - 3, corner.y - 1, width + 6, height + 2);
    cairo_fill(cr);
    set_colour(cr, WHITE);
    cairo_move_to(cr, corner.x, corner.y);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

void paint_marks(cairo_t *cr, const ls_marks *marks, const ls_viewport *view) {
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans 11px");
    pango_layout_set_font_description(layout, font);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (guint i = 0; i < marks->len; i++) {
        const ls_mark *mark = &g_array_index(marks, ls_mark, i);
        if (mark->kind == LS_MARK_LABEL) {
            paint_label(cr, layout, mark->text, drawn_in(view, ls_to_screen(view, mark->from), FAR_MARGIN),
                        view->size);
            continue;
        }
        trace_mark(cr, mark, view);
        // Lines of one look are inked together, or each one's halo would notch the one before.
        if (mark->kind != LS_MARK_LINE || mark->look == LS_LOOK_GRID || i + 1 == marks->len ||
            mark[1].kind != LS_MARK_LINE || mark[1].look != mark->look) {
            ink(cr, &looks[mark->look]);
        }
    }
}
