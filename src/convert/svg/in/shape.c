// A shape's fill, stroke and markers.
#include "convert/svg/geometry/band.h"
#include "convert/svg/in/reader.h"

static const double band_tolerance = 0.04; // Pixels of the stage.

static double stretch_of(ls_matrix m) {
    return fmax(ls_norm(m.x), ls_norm(m.y));
}

static ls_curve *filled_area(ls_svg_reader *r, const ls_svg_subject *s, const ls_curve *outline,
                             ls_svg_property rule) {
    g_autoptr(ls_curve) area = ls_curve_copy(outline);
    ls_curve_transform(area, s->scope->to_stage);
    ls_svg_close_all(area);
    if (!ls_svg_is(s->scope->style.values[rule], "evenodd") ||
        ls_svg_is_among(s->element, " rect circle ellipse ")) {
        return g_steal_pointer(&area);
    }
    bool exact = true;
    ls_curve *converted = ls_svg_from_even_odd(area, &exact, &r->effort);
    if (!exact) {
        ls_svg_note_at(r, LS_NOTE_TANGLED_RULE, s->element);
    }
    return converted;
}

static int choice_of(const char *value, const char *const *names) {
    return value == NULL ? 0 : MAX(ls_find_name(value, names), 0);
}

static ls_svg_pen pen_of(const ls_svg_scope *scope) {
    const char *const *values = scope->style.values;
    const ls_svg_measure measure = ls_svg_measure_in(scope, LS_DIAGONAL);
    const double reach = ls_svg_length(values[LS_CSS_STROKE_WIDTH], measure, 1) / 2;
    return (ls_svg_pen){
        reach, (ls_svg_cap)choice_of(values[LS_CSS_CAP], (const char *[]){"butt", "round", "square", NULL}),
        (ls_svg_join)choice_of(values[LS_CSS_JOIN], (const char *[]){"miter", "round", "bevel", NULL}),
        ls_svg_length(values[LS_CSS_MITER_LIMIT], measure, 4),
        fmin(band_tolerance / stretch_of(scope->to_stage), reach / 8)};
}

/// NULL for an unbroken stroke, which dashes much finer than a pixel also look like.
static ls_curve *dashes_of(ls_svg_reader *r, const ls_svg_scope *scope, const ls_curve *outline) {
    const ls_svg_measure measure = ls_svg_measure_in(scope, LS_DIAGONAL);
    g_autoptr(GArray) lengths = g_array_new(FALSE, FALSE, sizeof(double));
    double period = 0;
    for (int round = 0; round == 0 || lengths->len % 2 == 1; round++) {
        const char *at = scope->style.values[LS_CSS_DASHES];
        for (double length; ls_svg_take_length(&at, measure, &length); r->effort -= 5) {
            g_array_append_val(lengths, length);
            period += length < 0 ? -INFINITY : length;
        }
    }
    const double offset = ls_svg_length(scope->style.values[LS_CSS_DASH_OFFSET], measure, 0);
    return period * stretch_of(scope->to_stage) < 0.5 ? NULL
                                                      : ls_svg_dashes(outline, lengths, offset, &r->effort);
}

/// One path with no overlaps, while that is cheap; else NULL.
static ls_curve *tidied(ls_svg_reader *r, const ls_curve *band, const ls_curve *fill) {
    const int64_t cost = ls_svg_combining_cost(band->len + (fill == NULL ? 0 : fill->len));
    if (cost > r->for_tidying / 4) {
        return NULL;
    }
    r->for_tidying -= cost;
    ls_error error;
    g_autoptr(ls_curve) united =
        ls_combine(LS_UNITE, (ls_operand[]){{.path = band}, {.path = fill}}, fill == NULL ? 1 : 2, &error);
    return united == NULL || united->len == 0 ? NULL : g_steal_pointer(&united);
}

/// Whether it is one closed curve that keeps to the ellipse in its box, however it was written.
static bool is_oval(const ls_curve *outline, ls_bounds box) {
    const ls_vector size = ls_svg_size_of(box);
    bool oval = outline->len >= 3 && ls_svg_has_area(box) && ls_curve_last(outline, 0) == outline->len - 1;
    for (guint i = 0; oval && i < 2 * outline->len; i++) {
        const ls_vector spoke =
            ls_minus(ls_cubic_at(ls_curve_segment(outline, i / 2), i % 2 / 2.0), ls_bounds_centre(box));
        oval = fabs(hypot(2 * spoke.x / size.x, 2 * spoke.y / size.y) - 1) < 0.02;
    }
    return oval;
}

static void paint_outline(ls_svg_reader *r, const ls_svg_subject *s, const ls_curve *outline) {
    const ls_svg_paint fill = ls_svg_paint_of(r, s, LS_CSS_FILL);
    const ls_svg_paint stroke = ls_svg_paint_of(r, s, LS_CSS_STROKE);
    const ls_svg_pen pen = pen_of(s->scope);
    ls_curve *area = fill.shows && ls_svg_has_area(s->box) && !ls_xml_is(s->element, "line")
                         ? filled_area(r, s, outline, LS_CSS_FILL_RULE)
                         : NULL;
    if (!stroke.shows || pen.reach * stretch_of(s->scope->to_stage) < 1.0 / 512) {
        ls_svg_paint_area(r, s, fill, area);
        return;
    }
    g_autoptr(ls_curve) dashes = dashes_of(r, s->scope, outline);
    bool folded = false;
    ls_curve *band = ls_svg_band(dashes != NULL ? dashes : outline, pen, &folded, &r->effort);
    ls_curve_transform(band, s->scope->to_stage);
    const bool as_one =
        area != NULL && fill.server == NULL && stroke.server == NULL && fill.erases == stroke.erases;
    const bool is_hairline =
        pen.reach * stretch_of(s->scope->to_stage) < 0.1; // Uniting would take it for a sliver.
    ls_curve *neat = (as_one || folded) && !is_hairline ? tidied(r, band, as_one ? area : NULL) : NULL;
    if (neat != NULL) {
        g_array_unref(band);
        band = neat;
    }
    if (neat != NULL && as_one) {
        g_clear_pointer(&area, g_array_unref);
    }
    ls_svg_paint_area(r, s, fill, area);
    const guint first = r->pieces->len;
    ls_svg_paint_area(r, s, stroke, band);
    if (r->pieces->len > first) {
        ls_svg_piece_at(r->pieces, first)->hoop = !fill.shows && dashes == NULL && is_oval(outline, s->box);
    }
}

ls_bounds ls_svg_draw_shape(ls_svg_reader *r, const ls_svg_scope *scope, const xmlNode *element) {
    g_autoptr(ls_curve) outline = ls_svg_outline(r, scope, element);
    const ls_svg_subject subject = {scope, element, ls_curve_bounds(outline)};
    const char *visibility = scope->style.values[LS_CSS_VISIBILITY];
    if (visibility != NULL && !ls_svg_is(visibility, "visible")) {
        return ls_bounds_of(NULL, 0);
    }
    if (scope->purpose == LS_FOR_CLIP) {
        ls_svg_add_piece(r, scope, element, filled_area(r, &subject, outline, LS_CSS_CLIP_RULE));
    } else if (scope->purpose == LS_FOR_STAGE && ls_svg_is_own_path(element)) {
        const bool even_odd = ls_svg_is(scope->style.values[LS_CSS_FILL_RULE], "evenodd");
        ls_curve *drawn =
            even_odd ? filled_area(r, &subject, outline, LS_CSS_FILL_RULE) : ls_curve_copy(outline);
        ls_curve_transform(drawn, even_odd ? ls_svg_identity() : scope->to_stage);
        ls_svg_add_piece(r, scope, element, drawn)->is_own = true;
    } else if (outline->len > 0) {
        paint_outline(r, &subject, outline);
        if (ls_svg_is_among(element, " path line polyline polygon ")) {
            ls_svg_draw_markers(r, scope, outline);
        }
    }
    return subject.box;
}
