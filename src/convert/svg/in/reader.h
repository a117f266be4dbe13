// Reading an SVG. A walk of its tree draws each shape as a piece, in the stage's pixels. On the way back up,
// an element's clip and mask trim the pieces that were drawn inside it, and its label may trade them for an
// object. The pieces that are left become shapes.
#ifndef LS_SVG_READER_H
#define LS_SVG_READER_H

#include "convert/common/labels.h"
#include "convert/common/stage_json.h"
#include "convert/svg/geometry/areas.h"
#include "convert/svg/namespaces.h"
#include "convert/svg/syntax/style.h"
#include "convert/svg/syntax/values.h"

typedef struct ls_svg_piece {
    ls_curve *curve; ///< Fills by the non-zero rule.
    json_t *keys;    ///< From labels; may be NULL.
    const xmlNode *element;
    guint loop;  ///< The same for all parts of one thing that is labelled `loop`; else 0.
    bool hoop;   ///< The stroke of an unfilled circle or ellipse.
    bool faint;  ///< Less than half opaque.
    bool erases; ///< Black, in a mask.
    bool is_own; ///< A shape or a cut of an exported stage.
} ls_svg_piece;

/// A shape or an object, on its way into the stage.
typedef struct ls_svg_item {
    json_t *json;
    gint64 order; ///< Its index in the stage that was exported; -1 if it is new.
    bool changed;
    guint copy; ///< 0 for the original.
} ls_svg_item;

typedef enum ls_svg_note {
    LS_NOTE_TEXT,
    LS_NOTE_PICTURE,
    LS_NOTE_FILTER,
    LS_NOTE_FOREIGN,
    LS_NOTE_OUTSIDE,
    LS_NOTE_ANIMATION,
    // Those from here on each get a warning of their own.
    LS_NOTE_BAD_PATH,
    LS_NOTE_FAINT,
    LS_NOTE_FINE_PATTERN,
    LS_NOTE_TANGLED_RULE,
    LS_NOTE_LARGE_MARK,
    LS_NOTE_FAR_MARK,
    LS_NOTE_SMALL_STAGE,
    LS_NOTE_BACKDROP,
    LS_NOTE_HIDDEN,
    LS_NOTE_NO_LOOP,
    LS_NOTE_TILES_MOVED,
    LS_NOTE_COUNT
} ls_svg_note;

typedef struct ls_svg_reader {
    ls_report *report;
    GHashTable *ids; ///< Elements.
    ls_svg_sheet *sheet;
    GPtrArray *trail;    ///< The elements being drawn, from the root down.
    int64_t effort;      ///< What is left, in units of very roughly 50 nanoseconds.
    int64_t for_tidying; ///< What may still be spent on making paths neater.
    bool failed;
    ls_vector size; ///< Of the stage; (0, 0) until the end, if the drawing gives none.
    bool is_own;    ///< Whether it was exported from a stage.
    GArray *pieces, *shapes, *objects;
    guint loops;
    bool has_start, start_is_rough, has_water;
    ls_vector start;
    double water;
    json_t *tiles;
    struct {
        guint count;
        const xmlNode *first;
    } notes[LS_NOTE_COUNT];
} ls_svg_reader;

typedef enum ls_svg_purpose { LS_FOR_STAGE, LS_FOR_DETAIL, LS_FOR_CLIP, LS_FOR_MASK } ls_svg_purpose;

/// What an element gets from those round it.
typedef struct ls_svg_scope {
    ls_matrix to_stage;
    ls_vector viewport;
    ls_svg_style style;
    double opacity;
    ls_svg_purpose purpose;      ///< Labels count only for the stage, and not in a marker or a pattern.
    bool by_luminance;           ///< In a mask.
    const ls_svg_style *context; ///< Of the shape whose marker this is; or NULL.
    json_t *keys;                ///< Borrowed; may be NULL.
    const ls_meaning *each;      ///< What each thing in a group such as `rings` is; or NULL.
    guint loop;
} ls_svg_scope;

typedef enum ls_svg_axis { LS_ACROSS, LS_DOWNWARD, LS_DIAGONAL } ls_svg_axis;

static inline ls_svg_piece *ls_svg_piece_at(const GArray *pieces, guint index) {
    return &g_array_index(pieces, ls_svg_piece, index);
}

static inline const char *ls_svg_get(const xmlNode *element, const char *name) {
    return ls_xml_attribute(element, NULL, name);
}

static inline const char *ls_svg_own(const xmlNode *element, const char *name) {
    return ls_xml_attribute(element, LS_OWN_SPACE, name);
}

// reader.c

/// Set `report` and leave the rest zero. The reader must then stay where it is.
void ls_svg_reader_open(ls_svg_reader *r, const xmlNode *root);
void ls_svg_reader_clear(ls_svg_reader *r);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_svg_reader, ls_svg_reader_clear)

/// Only the first error is reported.
void ls_svg_refuse(ls_svg_reader *r, const xmlNode *element, const char *cause);

/// False after an error, which running out of effort is.
bool ls_svg_goes_on(ls_svg_reader *r, const xmlNode *element);

/// Whether it is an SVG element, with one of some names that are each between spaces.
bool ls_svg_is_among(const xmlNode *node, const char *names);

/// What its `href` leads to, or NULL.
const xmlNode *ls_svg_linked(const ls_svg_reader *r, const xmlNode *element);

/// The element in a `url(#id)`, if it has one of these names and is not being drawn already; else NULL.
const xmlNode *ls_svg_referred(const ls_svg_reader *r, const char *url, const char *names);

ls_svg_measure ls_svg_measure_in(const ls_svg_scope *scope, ls_svg_axis axis);
double ls_svg_length_of(const ls_svg_scope *scope, const xmlNode *element, const char *name, ls_svg_axis axis,
                        double otherwise);

/// An array that owns the pieces put in it.
GArray *ls_svg_pieces_new(void);

/// Takes the curve. The piece is lent until the next is added.
ls_svg_piece *ls_svg_add_piece(ls_svg_reader *r, const ls_svg_scope *scope, const xmlNode *element,
                               ls_curve *curve);

/// Takes away the pieces from `first` on.
GArray *ls_svg_take_pieces(ls_svg_reader *r, guint first);

/// Takes the JSON.
void ls_svg_add_item(GArray *items, json_t *json);

// notes.c

void ls_svg_note_at(ls_svg_reader *r, ls_svg_note note, const xmlNode *element);
void ls_svg_report_notes(const ls_svg_reader *r);

// clones.c

/// Refuses clones that contain themselves or multiply too far, before any is drawn.
bool ls_svg_check_clones(ls_svg_reader *r, const xmlNode *root);

// walk.c. Drawing returns the box round the geometry, in the user space of the scope that was given.

ls_bounds ls_svg_draw(ls_svg_reader *r, const ls_svg_scope *outer, const xmlNode *element);
ls_bounds ls_svg_draw_children(ls_svg_reader *r, const ls_svg_scope *scope, const xmlNode *parent);

/// Draws the children of an element that may have a `viewBox`, fitted to a viewport and clipped by it.
ls_bounds ls_svg_draw_within(ls_svg_reader *r, const ls_svg_scope *scope, const xmlNode *element,
                             ls_bounds viewport);

/// For the contents of a clip path, mask, marker or pattern.
ls_svg_scope ls_svg_scope_inside(ls_svg_reader *r, const ls_svg_scope *user, const xmlNode *element);

// outline.c

/// Of a path or a basic shape, in its user space.
ls_curve *ls_svg_outline(ls_svg_reader *r, const ls_svg_scope *scope, const xmlNode *element);

// shape.c

ls_bounds ls_svg_draw_shape(ls_svg_reader *r, const ls_svg_scope *scope, const xmlNode *element);

// paint.c

/// A shape being drawn.
typedef struct ls_svg_subject {
    const ls_svg_scope *scope;
    const xmlNode *element;
    ls_bounds box; ///< Round its geometry, in its user space.
} ls_svg_subject;

/// Below this an opacity counts as none. Design tools use 1% for boxes that are not meant to be seen.
#define LS_SVG_FAINTEST 0.02

typedef struct ls_svg_paint {
    bool shows, erases;
    double alpha;
    const xmlNode *server; ///< A gradient or a pattern; or NULL.
} ls_svg_paint;

/// `which` is LS_CSS_FILL or LS_CSS_STROKE.
ls_svg_paint ls_svg_paint_of(ls_svg_reader *r, const ls_svg_subject *subject, ls_svg_property which);

/// Adds a piece for what the paint covers of an area, which it takes.
void ls_svg_paint_area(ls_svg_reader *r, const ls_svg_subject *subject, ls_svg_paint paint, ls_curve *area);

/// A gradient's or a pattern's attribute, from it or from those that it links to.
const char *ls_svg_template_value(const ls_svg_reader *r, const xmlNode *server, const char *name);

/// The first of those that has contents, or else the last.
const xmlNode *ls_svg_template_contents(const ls_svg_reader *r, const xmlNode *server);

// pattern.c

/// What a pattern covers of an area.
ls_curve *ls_svg_patterned(ls_svg_reader *r, const ls_svg_subject *subject, const xmlNode *pattern,
                           const ls_curve *area);

// markers.c

void ls_svg_draw_markers(ls_svg_reader *r, const ls_svg_scope *scope, const ls_curve *outline);

// clip.c. These trim the pieces from `first` on.

void ls_svg_clip_pieces(ls_svg_reader *r, guint first, const ls_curve *clip);
void ls_svg_clip_and_mask(ls_svg_reader *r, const ls_svg_subject *subject, guint first);

/// What pieces cover when they are painted in order.
ls_curve *ls_svg_flatten_pieces(ls_svg_reader *r, const GArray *pieces);

// marks.c

/// By the first of its labels that means anything.
ls_meaning ls_svg_meaning(ls_svg_reader *r, const xmlNode *element);

/// Whether a label on a group is said of each thing in it, and not of the whole.
bool ls_svg_is_said_of_each(const ls_meaning *meaning, const xmlNode *element);

/// Trades the pieces from `first` on for the start, the water line or objects, unless they are too large.
void ls_svg_take_mark(ls_svg_reader *r, const ls_svg_subject *subject, const ls_meaning *meaning,
                      guint first);

// loops.c

void ls_svg_make_loops(ls_svg_reader *r);

// thinning.c

/// Makes a drawing with very many overlaps simple enough to bake, and covers the same pixels.
void ls_svg_thin_out(ls_svg_reader *r);

// own_things.c

/// The JSON object in one of our attributes; NULL after an error.
json_t *ls_svg_own_json(ls_svg_reader *r, const xmlNode *element, const char *name);

/// -1 if it has none.
gint64 ls_svg_own_index(const xmlNode *element, const char *name);

/// Its label, if that is not the one that it was exported with; else NULL.
const char *ls_svg_new_label(const xmlNode *element);

/// Sets `editor.name`.
void ls_svg_name_item(json_t *item, const char *name);

/// Whether an editor has at most rounded it, and written it another way.
bool ls_svg_is_same_path(const ls_curve *curve, const char *data);

/// Takes in an exported object, start or block of tiles. False if the element is none of those.
bool ls_svg_take_own_thing(ls_svg_reader *r, const ls_svg_scope *scope, const xmlNode *element);

// own_shapes.c

/// Whether it is an exported shape, or a cut.
bool ls_svg_is_own_path(const xmlNode *element);

/// Turns the pieces that are those into shapes.
void ls_svg_take_own_shapes(ls_svg_reader *r);

// copies.c

/// Puts shapes and objects back in their order with the new ones last, and mends ids and wires.
void ls_svg_list_items(ls_svg_reader *r, json_t *stage);

#endif
