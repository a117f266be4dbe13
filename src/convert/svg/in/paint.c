// Whatever a colour or a gradient shows at all is covered.
#include "convert/svg/in/reader.h"

enum { LONGEST_CHAIN = 32 };

#define SERVERS " linearGradient radialGradient pattern "

static const xmlNode *next_template(const ls_svg_reader *r, const xmlNode *server, int step) {
    const xmlNode *next = step < LONGEST_CHAIN ? ls_svg_linked(r, server) : NULL;
    return next != NULL && ls_svg_is_among(next, SERVERS) ? next : NULL;
}

const char *ls_svg_template_value(const ls_svg_reader *r, const xmlNode *server, const char *name) {
    for (int step = 0; server != NULL; server = next_template(r, server, step++)) {
        if (ls_svg_get(server, name) != NULL) {
            return ls_svg_get(server, name);
        }
    }
    return NULL;
}

const xmlNode *ls_svg_template_contents(const ls_svg_reader *r, const xmlNode *server) {
    for (int step = 0;
         xmlFirstElementChild((xmlNode *)server) == NULL && next_template(r, server, step) != NULL; step++) {
        server = next_template(r, server, step);
    }
    return server;
}

static ls_svg_paint of_colour(const ls_svg_scope *scope, const ls_svg_style *style, const char *text,
                              double opacity) {
    text = ls_svg_is(text, "currentColor") ? style->values[LS_CSS_COLOR] : text;
    ls_svg_colour colour;
    if (!ls_svg_read_colour(text, &colour)) {
        colour = (ls_svg_colour){1, 0};
    }
    const double alpha = colour.alpha * opacity;
    const bool erases = scope->by_luminance && alpha * colour.luminance < LS_SVG_FAINTEST;
    return (ls_svg_paint){erases ? alpha > 1 - LS_SVG_FAINTEST : alpha >= LS_SVG_FAINTEST, erases, alpha,
                          NULL};
}

/// What a gradient shows: its strongest stop, and the offsets beyond which it has faded away.
typedef struct ramp {
    ls_svg_paint paint;
    double from, to;
} ramp;

static ramp ramp_of(ls_svg_reader *r, const ls_svg_scope *scope, const xmlNode *gradient, double opacity) {
    const xmlNode *holder = ls_svg_template_contents(r, gradient);
    const ls_svg_style inherited = ls_svg_style_in_place(r->sheet, holder);
    ramp made = {.from = -INFINITY, .to = INFINITY};
    bool lit = false;
    double offset = 0;
    for (xmlNode *stop = xmlFirstElementChild((xmlNode *)holder); stop != NULL && r->effort > 0;
         stop = xmlNextElementSibling(stop)) {
        r->effort -= 20;
        if (!ls_xml_is(stop, "stop")) {
            continue;
        }
        const ls_svg_style style = ls_svg_style_of(r->sheet, stop, &inherited);
        const ls_svg_paint own = of_colour(scope, &style, style.values[LS_CSS_STOP_COLOR],
                                           opacity * ls_svg_share(style.values[LS_CSS_STOP_OPACITY], 1));
        offset = fmax(offset, ls_svg_share(ls_svg_get(stop, "offset"), 0));
        if (own.shows && !own.erases) {
            made.paint = lit && made.paint.alpha > own.alpha ? made.paint : own;
            made.to = INFINITY;
            lit = true;
        } else if (lit) {
            made.to = fmin(made.to, offset);
        } else {
            made = (ramp){own, offset, INFINITY};
        }
    }
    const char *spread = ls_svg_template_value(r, gradient, "spreadMethod");
    return lit && (spread == NULL || ls_svg_is(spread, "pad")) ? made
                                                               : (ramp){made.paint, -INFINITY, INFINITY};
}

static bool is_by_box(const ls_svg_reader *r, const xmlNode *gradient) {
    return !ls_svg_is(ls_svg_template_value(r, gradient, "gradientUnits"), "userSpaceOnUse");
}

ls_svg_paint ls_svg_paint_of(ls_svg_reader *r, const ls_svg_subject *subject, ls_svg_property which) {
    const ls_svg_scope *scope = subject->scope;
    const ls_svg_style *style = &scope->style;
    const double opacity =
        scope->opacity *
        ls_svg_share(style->values[which == LS_CSS_FILL ? LS_CSS_FILL_OPACITY : LS_CSS_STROKE_OPACITY], 1);
    if (ls_svg_is(style->values[which], "context-fill") ||
        ls_svg_is(style->values[which], "context-stroke")) {
        which = ls_svg_is(style->values[which], "context-fill") ? LS_CSS_FILL : LS_CSS_STROKE;
        style = scope->context;
    }
    if (style == NULL || (which == LS_CSS_STROKE && style->values[which] == NULL)) {
        return (ls_svg_paint){0};
    }
    const char *colour = style->values[which];
    const xmlNode *server = ls_svg_referred(r, colour, SERVERS);
    g_free(ls_svg_url(colour, &colour));
    if (server != NULL && ls_xml_is(server, "pattern")) {
        return (ls_svg_paint){opacity >= LS_SVG_FAINTEST, false, opacity, server};
    }
    if (server == NULL || (is_by_box(r, server) && !ls_svg_has_area(subject->box))) {
        return of_colour(scope, style, ls_svg_is(colour, "") ? "none" : colour, opacity);
    }
    ramp found = ramp_of(r, scope, server, opacity);
    found.paint.server = isinf(found.from) && isinf(found.to) ? NULL : server;
    return found.paint;
}

static double place_on(const ls_svg_reader *r, const ls_svg_scope *scope, const xmlNode *gradient,
                       const char *name, ls_svg_axis axis, double share) {
    const ls_svg_measure measure =
        is_by_box(r, gradient) ? (ls_svg_measure){1, 1} : ls_svg_measure_in(scope, axis);
    return ls_svg_length(ls_svg_template_value(r, gradient, name), measure, share * measure.whole);
}

/// The part of an area in which a gradient has not faded to nothing.
static ls_curve *unfaded(ls_svg_reader *r, const ls_svg_subject *s, const xmlNode *g, const ls_curve *area) {
    const ramp found = ramp_of(r, s->scope, g, 1);
    const ls_matrix units = is_by_box(r, g) ? ls_svg_onto(s->box) : ls_svg_identity();
    ls_matrix m = ls_then(ls_svg_transform(ls_svg_template_value(r, g, "gradientTransform")),
                          ls_then(units, s->scope->to_stage));
    if (ls_xml_is(g, "radialGradient")) {
        const double radius = place_on(r, s->scope, g, "r", LS_DIAGONAL, 0.5);
        m = ls_then((ls_matrix){{radius, 0},
                                {0, radius},
                                {place_on(r, s->scope, g, "cx", LS_ACROSS, 0.5),
                                 place_on(r, s->scope, g, "cy", LS_DOWNWARD, 0.5)}},
                    m);
    } else {
        const ls_vector from = {place_on(r, s->scope, g, "x1", LS_ACROSS, 0),
                                place_on(r, s->scope, g, "y1", LS_DOWNWARD, 0)};
        const ls_vector way = ls_minus((ls_vector){place_on(r, s->scope, g, "x2", LS_ACROSS, 1),
                                                   place_on(r, s->scope, g, "y2", LS_DOWNWARD, 0)},
                                       from);
        m = ls_then((ls_matrix){way, {-way.y, way.x}, from}, m);
    }
    ls_matrix back;
    if (!ls_svg_invert(m, &back) || (ls_xml_is(g, "radialGradient") && isinf(found.to))) {
        return ls_curve_copy(area);
    }
    ls_bounds strip = ls_svg_moved_bounds(back, ls_bounds_grow(ls_curve_bounds(area), 1));
    strip = (ls_bounds){fmax(strip.left, found.from), strip.top, fmin(strip.right, found.to), strip.bottom};
    g_autoptr(ls_curve) shown = ls_xml_is(g, "radialGradient")
                                    ? ls_svg_ellipse((ls_vector){0, 0}, (ls_vector){found.to, found.to})
                                    : ls_svg_rectangle(strip, ls_svg_identity());
    ls_curve_transform(shown, m);
    return ls_svg_clipped(area, shown, &r->effort);
}

void ls_svg_paint_area(ls_svg_reader *r, const ls_svg_subject *subject, ls_svg_paint paint, ls_curve *area) {
    g_autoptr(ls_curve) covered = area;
    if (area != NULL && area->len > 0 && paint.server != NULL) {
        covered =
            (ls_xml_is(paint.server, "pattern") ? ls_svg_patterned : unfaded)(r, subject, paint.server, area);
        g_array_unref(area);
    }
    if (covered == NULL || covered->len == 0) {
        return;
    }
    ls_svg_piece *piece = ls_svg_add_piece(r, subject->scope, subject->element, g_steal_pointer(&covered));
    piece->erases = paint.erases;
    piece->faint = paint.alpha < 0.5;
}
