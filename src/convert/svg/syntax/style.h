// The cascade, for the properties that decide what a drawing covers.
#ifndef LS_SVG_STYLE_H
#define LS_SVG_STYLE_H

#include "convert/common/xml.h"

typedef enum ls_svg_property {
    LS_CSS_FILL,
    LS_CSS_FILL_OPACITY,
    LS_CSS_FILL_RULE,
    LS_CSS_STROKE,
    LS_CSS_STROKE_OPACITY,
    LS_CSS_STROKE_WIDTH,
    LS_CSS_CAP,
    LS_CSS_JOIN,
    LS_CSS_MITER_LIMIT,
    LS_CSS_DASHES,
    LS_CSS_DASH_OFFSET,
    LS_CSS_CLIP_RULE,
    LS_CSS_COLOR,
    LS_CSS_VISIBILITY,
    LS_CSS_MARKER_START,
    LS_CSS_MARKER_MID,
    LS_CSS_MARKER_END,
    // Those from here on are not inherited.
    LS_CSS_FONT_SIZE,
    LS_CSS_DISPLAY,
    LS_CSS_OPACITY,
    LS_CSS_OVERFLOW,
    LS_CSS_TRANSFORM,
    LS_CSS_CLIP_PATH,
    LS_CSS_MASK,
    LS_CSS_MASK_TYPE,
    LS_CSS_FILTER,
    LS_CSS_STOP_COLOR,
    LS_CSS_STOP_OPACITY,
    LS_CSS_COUNT
} ls_svg_property;

typedef struct ls_svg_style {
    const char *values[LS_CSS_COUNT]; ///< NULL for the initial one. They last as long as the sheet.
    double font_size;
} ls_svg_style;

/// All of a drawing's `style` elements.
typedef struct ls_svg_sheet ls_svg_sheet;

/// Work is taken off `effort`, which must outlive the sheet.
ls_svg_sheet *ls_svg_sheet_new(int64_t *effort);
void ls_svg_sheet_free(ls_svg_sheet *sheet);

/// At-rules, and rules that are not understood, are passed over.
void ls_svg_sheet_add(ls_svg_sheet *sheet, const char *css);

ls_svg_style ls_svg_initial_style(void);

/// `parent` is what it inherits from, which for a clone is the `use`.
ls_svg_style ls_svg_style_of(ls_svg_sheet *sheet, const xmlNode *element, const ls_svg_style *parent);

/// Inheriting from its own ancestors, as what is in `defs` does.
ls_svg_style ls_svg_style_in_place(ls_svg_sheet *sheet, const xmlNode *element);

// declarations.c

typedef struct ls_svg_declaration {
    ls_svg_property property;
    const char *value;
    bool important;
} ls_svg_declaration;

/// Appends to an array of ls_svg_declaration, unless the property is of no use here or the value is wrong.
void ls_svg_declare(GArray *block, GStringChunk *strings, const char *name, const char *value);

/// The same for each of `name: value; ...`.
void ls_svg_declare_all(GArray *block, GStringChunk *strings, const char *text);

/// With no comments. Free it with g_free().
char *ls_svg_plain_css(const char *text);

/// The first of `stops` outside quotes and brackets, or the end.
char *ls_svg_css_find(char *at, const char *stops);

#endif
