#include <string.h>

#include "convert/svg/in/reader.h"

enum { DEEPEST = 2 * LS_DEEPEST_XML + 8, ELEMENT_COST = 100 };

#define SHAPES " path rect circle ellipse line polyline polygon "
#define WORDS " text flowRoot "
#define DRAWN SHAPES WORDS " g a switch svg use image foreignObject "

static ls_bounds nowhere(void) {
    return ls_bounds_of(NULL, 0);
}

/// The same on every machine: it is read as English.
static bool meets_conditions(const xmlNode *element) {
    const char *extensions = ls_svg_get(element, "requiredExtensions");
    const char *features = ls_svg_get(element, "requiredFeatures");
    const char *languages = ls_svg_get(element, "systemLanguage");
    return (extensions == NULL || *extensions == '\0') &&
           (features == NULL ||
            (strstr(features, "Extensibility") == NULL && strstr(features, "/1.2/") == NULL)) &&
           (languages == NULL || g_regex_match_simple("(^|[ ,])en\\b", languages, G_REGEX_CASELESS, 0));
}

ls_bounds ls_svg_draw_children(ls_svg_reader *r, const ls_svg_scope *scope, const xmlNode *parent) {
    ls_bounds box = nowhere();
    g_ptr_array_add(r->trail, (xmlNode *)parent);
    for (const xmlNode *child = parent->children; child != NULL && !r->failed; child = child->next) {
        r->effort -= 2;
        if (ls_svg_is_among(child, scope->purpose == LS_FOR_CLIP ? SHAPES WORDS " use " : DRAWN) &&
            meets_conditions(child)) {
            box = ls_bounds_union(box, ls_svg_draw(r, scope, child));
            if (ls_xml_is(parent, "switch")) {
                break;
            }
        }
    }
    g_ptr_array_set_size(r->trail, (gint)r->trail->len - 1);
    return box;
}

ls_bounds ls_svg_draw_within(ls_svg_reader *r, const ls_svg_scope *scope, const xmlNode *element,
                             ls_bounds viewport) {
    ls_bounds view;
    const bool has_view = ls_svg_view_box(ls_svg_get(element, "viewBox"), &view);
    if (!ls_svg_has_area(viewport) || (has_view && !ls_svg_has_area(view))) {
        return nowhere();
    }
    const ls_matrix fit = has_view ? ls_svg_fit(view, ls_svg_get(element, "preserveAspectRatio"), viewport)
                                   : ls_translation((ls_vector){viewport.left, viewport.top});
    ls_svg_scope inner = *scope;
    inner.to_stage = ls_then(fit, scope->to_stage);
    inner.viewport = ls_svg_size_of(has_view ? view : viewport);
    const guint first = r->pieces->len;
    const ls_bounds box = ls_svg_draw_children(r, &inner, element);
    const char *overflow = scope->style.values[LS_CSS_OVERFLOW];
    if (element->parent->type == XML_ELEMENT_NODE && !ls_svg_is(overflow, "visible") &&
        !ls_svg_is(overflow, "auto")) {
        g_autoptr(ls_curve) frame = ls_svg_rectangle(viewport, scope->to_stage);
        ls_svg_clip_pieces(r, first, frame);
    }
    return ls_svg_moved_bounds(fit, box);
}

ls_svg_scope ls_svg_scope_inside(ls_svg_reader *r, const ls_svg_scope *user, const xmlNode *element) {
    ls_svg_scope scope = *user;
    scope.style = ls_svg_style_in_place(r->sheet, element);
    scope.purpose = user->purpose == LS_FOR_STAGE ? LS_FOR_DETAIL : user->purpose;
    scope.each = NULL;
    return scope;
}

static ls_vector corner_of(const ls_svg_scope *scope, const xmlNode *element) {
    return (ls_vector){ls_svg_length_of(scope, element, "x", LS_ACROSS, 0),
                       ls_svg_length_of(scope, element, "y", LS_DOWNWARD, 0)};
}

static ls_vector extent_of(const ls_svg_scope *scope, const xmlNode *element, ls_vector otherwise) {
    return (ls_vector){ls_svg_length_of(scope, element, "width", LS_ACROSS, otherwise.x),
                       ls_svg_length_of(scope, element, "height", LS_DOWNWARD, otherwise.y)};
}

static ls_bounds box_at(ls_vector corner, ls_vector size) {
    return (ls_bounds){corner.x, corner.y, corner.x + size.x, corner.y + size.y};
}

static ls_bounds draw_viewport(ls_svg_reader *r, const ls_svg_scope *scope, const xmlNode *element) {
    if (element->parent->type != XML_ELEMENT_NODE) {
        return ls_svg_draw_within(r, scope, element, box_at((ls_vector){0, 0}, scope->viewport));
    }
    const xmlNode *user = r->trail->pdata[r->trail->len - 2];
    ls_vector size = extent_of(scope, element, scope->viewport);
    size = ls_xml_is(user, "use") ? extent_of(scope, user, size) : size;
    return ls_svg_draw_within(r, scope, element, box_at(corner_of(scope, element), size));
}

static ls_bounds draw_clone(ls_svg_reader *r, const ls_svg_scope *scope, const xmlNode *use) {
    const xmlNode *original = ls_svg_linked(r, use);
    if (original == NULL) {
        ls_svg_note_at(r, LS_NOTE_OUTSIDE, use);
    }
    return original != NULL && ls_svg_is_among(original, DRAWN " symbol ") && meets_conditions(original)
               ? ls_svg_draw(r, scope, original)
               : nowhere();
}

/// It still has a place, for a label to use; and a picture in a mask lets through what is under it.
static ls_bounds pass_over(ls_svg_reader *r, const ls_svg_scope *scope, const xmlNode *element) {
    const ls_bounds box = box_at(corner_of(scope, element), extent_of(scope, element, (ls_vector){0, 0}));
    const ls_svg_note other = ls_xml_is(element, "image") ? LS_NOTE_PICTURE : LS_NOTE_FOREIGN;
    ls_svg_note_at(r, ls_svg_is_among(element, WORDS) ? LS_NOTE_TEXT : other, element);
    if (scope->purpose == LS_FOR_MASK && ls_svg_has_area(box)) {
        ls_svg_add_piece(r, scope, element, ls_svg_rectangle(box, scope->to_stage));
    }
    return box;
}

static ls_bounds draw_contents(ls_svg_reader *r, const ls_svg_scope *scope, const xmlNode *element) {
    if (ls_svg_is_among(element, SHAPES)) {
        return ls_svg_draw_shape(r, scope, element);
    }
    if (ls_svg_is_among(element, " g a switch ")) {
        return ls_svg_draw_children(r, scope, element);
    }
    if (ls_svg_is_among(element, " svg symbol ")) {
        return draw_viewport(r, scope, element);
    }
    return (ls_xml_is(element, "use") ? draw_clone : pass_over)(r, scope, element);
}

static ls_bounds draw_labelled(ls_svg_reader *r, ls_svg_scope *scope, const xmlNode *element) {
    g_auto(ls_meaning) own = scope->purpose == LS_FOR_STAGE ? ls_svg_meaning(r, element) : (ls_meaning){0};
    if (own.kind == LS_MEANS_IGNORED) {
        return nowhere();
    }
    const ls_meaning *mark = own.kind == LS_MEANS_NOTHING ? scope->each : &own;
    scope->each = NULL;
    g_autoptr(json_t) keys = NULL;
    if (own.kind == LS_MEANS_TERRAIN) {
        scope->keys = keys = scope->keys == NULL ? json_object() : json_copy(scope->keys);
        json_object_update(keys, own.keys);
        scope->loop = own.loop ? ++r->loops : scope->loop;
        mark = NULL;
    } else if (ls_svg_is_said_of_each(&own, element)) {
        scope->each = g_steal_pointer(&mark);
    }
    const guint first = r->pieces->len;
    const guint objects = r->objects->len;
    const ls_svg_subject subject = {scope, element, draw_contents(r, scope, element)};
    ls_svg_clip_and_mask(r, &subject, first);
    // A group whose parts were marks in their own right is not one more.
    if (mark != NULL && (r->objects->len == objects || mark->kind == LS_MEANS_WATER)) {
        ls_svg_take_mark(r, &subject, mark, first);
    }
    scope->keys = NULL;
    scope->each = NULL;
    return subject.box;
}

static void note_hidden(ls_svg_reader *r, const xmlNode *element) {
    r->effort--;
    if (ls_svg_own(element, "order") != NULL || ls_svg_own(element, "tiles") != NULL) {
        ls_svg_note_at(r, LS_NOTE_HIDDEN, element);
    }
    for (xmlNode *child = xmlFirstElementChild((xmlNode *)element); child != NULL;
         child = xmlNextElementSibling(child)) {
        note_hidden(r, child);
    }
}

ls_bounds ls_svg_draw(ls_svg_reader *r, const ls_svg_scope *outer, const xmlNode *element) {
    r->effort -= ELEMENT_COST;
    if (r->trail->len > 2 * DEEPEST) {
        ls_svg_refuse(r, element, "its clones, clips, masks, markers and patterns are nested too deeply");
    }
    if (!ls_svg_goes_on(r, element) || ls_svg_own(element, "decor") != NULL) {
        return nowhere();
    }
    ls_svg_scope scope = *outer;
    scope.style = ls_svg_style_of(r->sheet, element, &outer->style);
    const char *const *values = scope.style.values;
    if (ls_svg_is(values[LS_CSS_DISPLAY], "none") && !ls_xml_is(element, "symbol")) {
        note_hidden(r, element);
        return nowhere();
    }
    ls_matrix local = ls_svg_transform(values[LS_CSS_TRANSFORM]);
    if (ls_xml_is(element, "use")) {
        local = ls_then(ls_translation(corner_of(&scope, element)), local);
    }
    scope.to_stage = ls_then(local, outer->to_stage);
    scope.opacity *= ls_svg_share(values[LS_CSS_OPACITY], 1);
    if (!ls_svg_invert(scope.to_stage, &(ls_matrix){0}) ||
        (scope.purpose == LS_FOR_STAGE && ls_svg_take_own_thing(r, &scope, element))) {
        return nowhere();
    }
    if (values[LS_CSS_FILTER] != NULL && !ls_svg_is(values[LS_CSS_FILTER], "none")) {
        ls_svg_note_at(r, LS_NOTE_FILTER, element);
    }
    g_ptr_array_add(r->trail, (xmlNode *)element);
    const ls_bounds box = draw_labelled(r, &scope, element);
    g_ptr_array_set_size(r->trail, (gint)r->trail->len - 1);
    return ls_svg_goes_on(r, element) ? ls_svg_moved_bounds(local, box) : nowhere();
}
