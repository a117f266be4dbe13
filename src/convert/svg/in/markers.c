// Arrowheads and the like, at a path's nodes.
#include "convert/svg/in/reader.h"

static ls_vector heading_at(const ls_curve *outline, guint node, bool arrives, bool leaves) {
    const guint before = ls_curve_previous(outline, node);
    const ls_vector in = arrives && before != LS_NO_NODE
                             ? ls_cubic_heading(ls_curve_segment(outline, before), 1)
                             : (ls_vector){0, 0};
    const ls_vector out = leaves && ls_node_at(outline, node)->link != LS_LINK_END
                              ? ls_cubic_heading(ls_curve_segment(outline, node), 0)
                              : (ls_vector){0, 0};
    return ls_norm(ls_plus(in, out)) > 1e-9 ? ls_plus(in, out) : in;
}

static void draw_marker(ls_svg_reader *r, const ls_svg_scope *user, ls_svg_property which,
                        const ls_curve *outline, guint node) {
    const xmlNode *marker = ls_svg_referred(r, user->style.values[which], " marker ");
    if (marker == NULL || !ls_svg_goes_on(r, marker)) {
        return;
    }
    r->effort -= 200;
    ls_svg_scope scope = ls_svg_scope_inside(r, user, marker);
    scope.context = &user->style;
    const ls_bounds viewport = {0, 0, ls_svg_length_of(&scope, marker, "markerWidth", LS_ACROSS, 3),
                                ls_svg_length_of(&scope, marker, "markerHeight", LS_DOWNWARD, 3)};
    ls_vector anchor = {ls_svg_length_of(&scope, marker, "refX", LS_ACROSS, 0),
                        ls_svg_length_of(&scope, marker, "refY", LS_DOWNWARD, 0)};
    ls_bounds view;
    if (ls_svg_view_box(ls_svg_get(marker, "viewBox"), &view) && ls_svg_has_area(view)) {
        anchor = ls_apply(ls_svg_fit(view, ls_svg_get(marker, "preserveAspectRatio"), viewport), anchor);
    }
    const char *orient = ls_svg_get(marker, "orient");
    double degrees = ls_svg_length(orient, (ls_svg_measure){0}, 0);
    if (orient != NULL && g_str_has_prefix(orient, "auto")) {
        const bool reversed = which == LS_CSS_MARKER_START && ls_svg_is(orient, "auto-start-reverse");
        degrees = ls_degrees_of(heading_at(outline, node, which != LS_CSS_MARKER_START, true)) +
                  (reversed ? 180 : 0);
    }
    const double size =
        ls_svg_is(ls_svg_get(marker, "markerUnits"), "userSpaceOnUse")
            ? 1
            : ls_svg_length(user->style.values[LS_CSS_STROKE_WIDTH], ls_svg_measure_in(user, LS_DIAGONAL), 1);
    const ls_vector way = ls_times(ls_heading(degrees), size);
    const ls_matrix placing = {way, {-way.y, way.x}, ls_node_at(outline, node)->at};
    scope.to_stage = ls_then(ls_translation(ls_times(anchor, -1)), ls_then(placing, user->to_stage));
    ls_svg_draw_within(r, &scope, marker, viewport);
}

void ls_svg_draw_markers(ls_svg_reader *r, const ls_svg_scope *scope, const ls_curve *outline) {
    const guint last = outline->len - 1;
    draw_marker(r, scope, LS_CSS_MARKER_START, outline, 0);
    for (guint i = 0; i <= last; i++) {
        const bool closes = ls_node_at(outline, i)->link == LS_LINK_CLOSE;
        if (i > 0 && (i < last || closes)) {
            draw_marker(r, scope, LS_CSS_MARKER_MID, outline, i);
        }
        if (i == last || closes) {
            draw_marker(r, scope, i == last ? LS_CSS_MARKER_END : LS_CSS_MARKER_MID, outline,
                        closes ? ls_curve_first(outline, i) : i);
        }
    }
}
