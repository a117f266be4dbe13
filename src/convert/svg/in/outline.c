// Paths and the basic shapes, as curves that start and run as SVG says, for the sake of dashes and markers.
#include <string.h>

#include "convert/svg/in/reader.h"

static ls_curve *of_path(ls_svg_reader *r, const xmlNode *element) {
    const char *data = ls_svg_get(element, "d");
    if (data == NULL || ls_svg_is(data, "none")) {
        return ls_curve_new();
    }
    r->effort -= (int64_t)strlen(data) * 2;
    ls_curve *curve = ls_curve_parse(data);
    if (curve != NULL) {
        return curve;
    }
    ls_svg_note_at(r, LS_NOTE_BAD_PATH, element);
    g_autofree char *sound = g_strndup(data, ls_sound_path_length(data));
    return ls_curve_parse(sound);
}

static ls_curve *of_points(ls_svg_reader *r, const xmlNode *element) {
    ls_curve *curve = ls_curve_new();
    const char *at = ls_svg_get(element, "points");
    for (ls_vector point; ls_svg_take_number(&at, &point.x) && ls_svg_take_number(&at, &point.y);
         r->effort -= 10) {
        (curve->len == 0 ? ls_curve_move_to : ls_curve_line_to)(curve, point);
    }
    if (curve->len > 0 && ls_xml_is(element, "polygon")) {
        ls_curve_close(curve);
    }
    return curve;
}

static ls_vector pair_of(const ls_svg_scope *scope, const xmlNode *element, const char *x, const char *y,
                         double otherwise) {
    return (ls_vector){ls_svg_length_of(scope, element, x, LS_ACROSS, otherwise),
                       ls_svg_length_of(scope, element, y, LS_DOWNWARD, otherwise)};
}

/// One that is left out is the same as the other.
static ls_vector radii_of(const ls_svg_scope *scope, const xmlNode *element) {
    const ls_vector given = pair_of(scope, element, "rx", "ry", -1);
    return (ls_vector){given.x < 0 ? given.y : given.x, given.y < 0 ? given.x : given.y};
}

static ls_curve *of_rectangle(const ls_svg_scope *scope, const xmlNode *element) {
    const ls_vector at = pair_of(scope, element, "x", "y", 0);
    const ls_vector size = pair_of(scope, element, "width", "height", 0);
    const ls_bounds box = {at.x, at.y, at.x + size.x, at.y + size.y};
    const ls_vector given = radii_of(scope, element);
    const ls_vector radii = {fmin(given.x, size.x / 2), fmin(given.y, size.y / 2)};
    if (!ls_svg_has_area(box)) {
        return ls_curve_new();
    }
    if (radii.x <= 0 || radii.y <= 0) {
        return ls_svg_rectangle(box, ls_svg_identity());
    }
    const double handle = 4 * (G_SQRT2 - 1) / 3;
    const ls_vector corners[] = {{box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}, at};
    const ls_vector ways[] = {{radii.x, 0}, {0, radii.y}, {-radii.x, 0}, {0, -radii.y}, {radii.x, 0}};
    ls_curve *curve = ls_curve_new();
    ls_curve_move_to(curve, ls_plus(at, ways[0]));
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        const ls_vector from = ls_minus(corners[i], ways[i]);
        const ls_vector to = ls_plus(corners[i], ways[i + 1]);
        if (ls_distance(ls_node_at(curve, curve->len - 1)->at, from) > 1e-9) {
            ls_curve_line_to(curve, from);
        }
        ls_curve_cubic_to(curve, ls_between(from, corners[i], handle), ls_between(to, corners[i], handle),
                          to);
    }
    ls_curve_close(curve);
    return curve;
}

ls_curve *ls_svg_outline(ls_svg_reader *r, const ls_svg_scope *scope, const xmlNode *element) {
    if (ls_xml_is(element, "rect")) {
        return of_rectangle(scope, element);
    }
    if (ls_svg_is_among(element, " circle ellipse ")) {
        const double radius = ls_svg_length_of(scope, element, "r", LS_DIAGONAL, 0);
        const ls_vector radii =
            ls_xml_is(element, "circle") ? (ls_vector){radius, radius} : radii_of(scope, element);
        return radii.x > 0 && radii.y > 0 ? ls_svg_ellipse(pair_of(scope, element, "cx", "cy", 0), radii)
                                          : ls_curve_new();
    }
    if (ls_xml_is(element, "line")) {
        ls_curve *curve = ls_curve_new();
        ls_curve_move_to(curve, pair_of(scope, element, "x1", "y1", 0));
        ls_curve_line_to(curve, pair_of(scope, element, "x2", "y2", 0));
        return curve;
    }
    return ls_xml_is(element, "path") ? of_path(r, element) : of_points(r, element);
}
