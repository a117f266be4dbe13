// Labels that turn part of a drawing into something other than terrain. An ordinary drawing may have a part
// called `ring` too, so they are believed only where they make sense.
#include <string.h>

#include "convert/svg/in/reader.h"
#include "stage/bake/groups.h"

enum { LEAST_STAGE = 160, LARGEST_SINGLE = 64, SPIKE_WIDTH = 32, MOST_SPIKES = 256, LABEL_COST = 300 };

static const double largest_share = 0.25; // Of the stage's longer side.

static bool is_layer(const xmlNode *element) {
    return ls_svg_is(ls_xml_attribute(element, LS_INKSCAPE_SPACE, "groupmode"), "layer");
}

static const char *title_of(const xmlNode *element) {
    const xmlNode *title = xmlFirstElementChild((xmlNode *)element);
    return title != NULL && ls_xml_is(title, "title") && title->children != NULL
               ? (const char *)title->children->content
               : NULL;
}

/// `notes` may as well be music, unless it names a layer.
static bool is_plain_about_ignoring(const char *label, const xmlNode *element) {
    g_autofree char *lower = g_ascii_strdown(label, -1);
    return is_layer(element) || strstr(lower, "ignore") != NULL || strstr(lower, "guides") != NULL;
}

static ls_meaning meaning_of_label(ls_svg_reader *r, const char *label, const xmlNode *element) {
    r->effort -= label == NULL ? 0 : LABEL_COST;
    ls_meaning meaning = ls_meaning_of(label);
    return meaning.kind == LS_MEANS_IGNORED && !is_plain_about_ignoring(label, element) ? (ls_meaning){0}
                                                                                        : meaning;
}

static ls_meaning first_meaning(ls_svg_reader *r, const xmlNode *element) {
    const char *const labels[] = {ls_xml_attribute(element, LS_INKSCAPE_SPACE, "label"),
                                  ls_svg_get(element, "id"),
                                  ls_svg_get(element, "data-name"),
                                  ls_xml_attribute(element, "http://www.serif.com/", "id"),
                                  ls_svg_get(element, "class"),
                                  title_of(element)};
    ls_meaning meaning = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(labels) && meaning.kind == LS_MEANS_NOTHING; i++) {
        meaning = meaning_of_label(r, labels[i], element);
    }
    const char *list = ls_svg_get(element, "class");
    g_auto(GStrv) classes = g_strsplit(list == NULL || strchr(list, ' ') == NULL ? "" : list, " ", 16);
    for (char **name = classes; *name != NULL && meaning.kind == LS_MEANS_NOTHING; name++) {
        meaning = meaning_of_label(r, *name, element);
    }
    return meaning;
}

static double longer_side(const ls_svg_reader *r) {
    return r->size.x == 0 || r->is_own ? INFINITY : fmax(r->size.x, r->size.y);
}

ls_meaning ls_svg_meaning(ls_svg_reader *r, const xmlNode *element) {
    if (ls_svg_own(element, "water") != NULL) {
        return (ls_meaning){.kind = LS_MEANS_WATER};
    }
    if (ls_svg_own(element, "label") != NULL) {
        return ls_meaning_of(ls_svg_new_label(element));
    }
    if (element->parent->type != XML_ELEMENT_NODE) {
        return (ls_meaning){0};
    }
    ls_meaning meaning = first_meaning(r, element);
    const bool stays_solid = meaning.kind == LS_MEANS_TERRAIN &&
                             json_object_get(meaning.keys, "layers") == NULL &&
                             !ls_svg_is(json_string_value(json_object_get(meaning.keys, "solid")), "none");
    if (meaning.kind == LS_MEANS_NOTHING || stays_solid || longer_side(r) >= LEAST_STAGE) {
        return meaning;
    }
    ls_svg_note_at(r, LS_NOTE_SMALL_STAGE, element);
    ls_meaning_clear(&meaning);
    return (ls_meaning){0};
}

bool ls_svg_is_said_of_each(const ls_meaning *meaning, const xmlNode *element) {
    const bool is_row = ls_svg_is(json_string_value(json_object_get(meaning->keys, "type")), "spikes");
    return meaning->kind == LS_MEANS_OBJECT && ls_svg_is_among(element, " g a ") &&
           ((meaning->plural && !is_row) || is_layer(element));
}

static double longer_side_of(ls_bounds box) {
    return fmax(box.right - box.left, box.bottom - box.top);
}

/// Of ls_bounds: one for each cluster of pieces, or else one for the whole.
static GArray *find_marks(const GArray *boxes, ls_bounds whole, bool may_be_several) {
    GArray *marks = g_array_new(FALSE, FALSE, sizeof(ls_bounds));
    ls_tangle_budget budget = ls_full_tangle_budget();
    g_autoptr(GPtrArray) clusters =
        may_be_several && boxes->len > 1 && longer_side_of(whole) > LARGEST_SINGLE
            ? ls_find_groups((const void *)boxes->data, boxes->len, NULL, NULL, &budget)
            : NULL;
    for (guint i = 0; clusters != NULL && i < clusters->len; i++) {
        const GArray *cluster = clusters->pdata[i];
        ls_bounds box = ls_bounds_of(NULL, 0);
        for (guint nth = 0; nth < cluster->len; nth++) {
            box = ls_bounds_union(box, g_array_index(boxes, ls_bounds, g_array_index(cluster, guint, nth)));
        }
        g_array_append_val(marks, box);
    }
    return marks->len > 0 ? marks : g_array_append_val(marks, whole);
}

static void add_object(ls_svg_reader *r, json_t *keys, ls_bounds box) {
    json_t *object = json_copy(keys);
    json_object_set_new(object, "x", ls_json_pixels(ls_bounds_centre(box).x));
    json_object_set_new(object, "y", ls_json_pixels(ls_bounds_centre(box).y));
    const char *direction = json_string_value(json_object_get(keys, "direction"));
    const ls_vector size = ls_svg_size_of(box);
    const double count = round(
        (ls_svg_is(direction, "left") || ls_svg_is(direction, "right") ? size.y : size.x) / SPIKE_WIDTH);
    if (ls_svg_is(json_string_value(json_object_get(keys, "type")), "spikes") && count > 1) {
        json_object_set_new(object, "count", json_integer((json_int_t)fmin(count, MOST_SPIKES)));
    }
    ls_svg_add_item(r->objects, object);
}

void ls_svg_take_mark(ls_svg_reader *r, const ls_svg_subject *subject, const ls_meaning *meaning,
                      guint first) {
    const ls_bounds whole = ls_svg_moved_bounds(subject->scope->to_stage, subject->box);
    if (ls_bounds_are_empty(whole)) {
        return;
    }
    g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(ls_bounds));
    for (guint i = first; i < r->pieces->len; i++) {
        const ls_bounds box = ls_curve_bounds(ls_svg_piece_at(r->pieces, i)->curve);
        r->effort -= 50 + ls_svg_piece_at(r->pieces, i)->curve->len;
        g_array_append_vals(boxes, &box, ls_bounds_are_empty(box) ? 0 : 1);
    }
    g_autoptr(GArray) marks = find_marks(boxes, whole, meaning->kind == LS_MEANS_OBJECT);
    for (guint i = 0; i < marks->len && meaning->kind != LS_MEANS_WATER; i++) {
        if (longer_side_of(g_array_index(marks, ls_bounds, i)) > largest_share * longer_side(r)) {
            ls_svg_note_at(r, LS_NOTE_LARGE_MARK, subject->element);
            return;
        }
    }
    g_array_set_size(r->pieces, first);
    const ls_bounds reach =
        ls_bounds_grow((ls_bounds){0, 0, LS_MAX_STAGE_SIZE, LS_MAX_STAGE_SIZE}, LS_STAGE_MARGIN);
    const ls_vector at =
        meaning->kind == LS_MEANS_WATER ? (ls_vector){0, whole.top} : ls_bounds_centre(whole);
    if (!ls_bounds_hold(reach, ls_bounds_around(at, 0)) ||
        (marks->len > 1 && !ls_bounds_hold(reach, whole))) {
        ls_svg_note_at(r, LS_NOTE_FAR_MARK, subject->element);
    } else if (meaning->kind == LS_MEANS_WATER) {
        r->water = r->has_water ? fmin(r->water, at.y) : at.y;
        r->has_water = true;
    } else if (meaning->kind == LS_MEANS_START) {
        r->start = at;
        r->has_start = r->start_is_rough = true;
    } else {
        for (guint i = 0; i < marks->len; i++) {
            add_object(r, meaning->keys, g_array_index(marks, ls_bounds, i));
        }
    }
}
