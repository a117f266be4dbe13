// Plain ways to measure a curve, which share no code with the editor's, and curves to try them on.
#ifndef TEST_CURVES_H
#define TEST_CURVES_H

#include "curves/curve.h"
#include "support/random.h"
#include "support/test.h"

#define CHECK_NEAR(value, expected, reach) CHECK_RANGE(value, (expected) - (reach), (expected) + (reach))

/// Compares path data with the curve's own.
#define CHECK_PATH(curve, expected)                                                                          \
    do {                                                                                                     \
        g_autofree char *curve_text = ls_curve_to_text(curve);                                               \
        assert_string_equal(curve_text, expected);                                                           \
    } while (0)

/// By Bernstein's polynomials.
ls_vector bezier_point(ls_cubic c, double t);

/// Of ls_vector, two for each chord: `steps` to a segment, and the lines that close open subpaths if
/// `filled`.
GArray *curve_chords(const ls_curve *curve, int steps, bool filled);

double chord_distance(const GArray *chords, ls_vector point);

/// By adding up the angles that the chords take up, seen from the point.
int chord_winding(const GArray *chords, ls_vector point);

/// Positive for clockwise on screen.
double curve_area(const ls_curve *curve);

/// The farthest that any part of either is from the other.
double curve_gap(const ls_curve *a, const ls_curve *b);

guint subpath_count(const ls_curve *curve);

/// Clockwise, in four cubics.
ls_curve *ellipse_curve(ls_vector centre, ls_vector radii);

ls_vector random_point(GRand *random, double reach);

/// Up to `most_subpaths` of lines and cubics, open and closed, some degenerate, within `reach` of (0, 0).
ls_curve *random_curve(GRand *random, int most_subpaths, double reach);

#endif
