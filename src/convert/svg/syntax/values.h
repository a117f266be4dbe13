// The small grammars of SVG's attributes. Each function takes NULL for one that is left out.
#ifndef LS_SVG_VALUES_H
#define LS_SVG_VALUES_H

#include "curves/matrix.h"

/// Takes a number, and any spaces and comma after it, from the front of a text.
bool ls_svg_take_number(const char **at, double *value);

/// What the relative units are shares of.
typedef struct ls_svg_measure {
    double whole, font_size;
} ls_svg_measure;

/// The same for a length, in user units.
bool ls_svg_take_length(const char **at, ls_svg_measure measure, double *value);

/// `otherwise` unless the whole text is one length.
double ls_svg_length(const char *text, ls_svg_measure measure, double otherwise);

/// A number or a percentage, held to 0 to 1.
double ls_svg_share(const char *text, double otherwise);

/// A list with an error in it transforms nothing.
ls_matrix ls_svg_transform(const char *text);

bool ls_svg_view_box(const char *text, ls_bounds *box);

/// Fits a view box, which has an area, to a viewport as `preserveAspectRatio` says.
ls_matrix ls_svg_fit(ls_bounds box, const char *aspect, ls_bounds viewport);

/// Whether it is this keyword, in any letter case.
bool ls_svg_is(const char *text, const char *keyword);

/// The id in `url(#id)`, to free with g_free(); NULL if it is no URL. `rest`, if any, gets what follows.
char *ls_svg_url(const char *text, const char **rest);

/// All that terrain needs of a colour. Both go from 0 to 1.
typedef struct ls_svg_colour {
    double alpha, luminance;
} ls_svg_colour;

/// Any word is taken for a colour's name, and all but `black` for a light one.
bool ls_svg_read_colour(const char *text, ls_svg_colour *colour);

static inline ls_matrix ls_svg_identity(void) {
    return ls_translation((ls_vector){0, 0});
}

static inline ls_vector ls_svg_size_of(ls_bounds box) {
    return (ls_vector){box.right - box.left, box.bottom - box.top};
}

static inline bool ls_svg_has_area(ls_bounds box) {
    return box.right > box.left && box.bottom > box.top;
}

/// From the unit square to a box.
static inline ls_matrix ls_svg_onto(ls_bounds box) {
    return (ls_matrix){{box.right - box.left, 0}, {0, box.bottom - box.top}, {box.left, box.top}};
}

/// False if it squashes everything flat, or has overflowed.
bool ls_svg_invert(ls_matrix m, ls_matrix *inverse);

/// Round the transformed corners. An empty box stays empty.
ls_bounds ls_svg_moved_bounds(ls_matrix m, ls_bounds box);

#endif
