// What an exported stage's marks have become. A value keeps its very text unless the designer changed it.
#include <string.h>

#include "convert/svg/in/reader.h"

static const double same_place = 0.02; // Inkscape keeps eight digits.

json_t *ls_svg_own_json(ls_svg_reader *r, const xmlNode *element, const char *name) {
    const char *text = ls_svg_own(element, name);
    r->effort -= 4 * (int64_t)strlen(text);
    g_autoptr(json_t) json = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
    if (json_is_object(json)) {
        return g_steal_pointer(&json);
    }
    g_autofree char *cause = g_strdup_printf("the attribute loopsmith:%s is not a JSON object", name);
    ls_svg_refuse(r, element, cause);
    return NULL;
}

gint64 ls_svg_own_index(const xmlNode *element, const char *name) {
    const char *text = ls_svg_own(element, name);
    gint64 index = -1;
    return text != NULL && g_ascii_string_to_signed(text, 10, 0, G_MAXINT, &index, NULL) ? index : -1;
}

const char *ls_svg_new_label(const xmlNode *element) {
    const char *label = ls_xml_attribute(element, LS_INKSCAPE_SPACE, "label");
    return g_strcmp0(label, ls_svg_own(element, "label")) == 0 ? NULL : label;
}

void ls_svg_name_item(json_t *item, const char *name) {
    if (json_object_get(item, "editor") == NULL) {
        json_object_set_new(item, "editor", json_object());
    }
    json_object_set_new(json_object_get(item, "editor"), "name", ls_json_text(name));
}

static bool is_near(ls_vector a, ls_vector b) {
    return ls_distance(a, b) <= same_place;
}

/// The index of the next segment that has a length, or the count.
static guint next_drawn(const ls_curve *curve, guint index) {
    for (; index < curve->len; index++) {
        const ls_cubic c = ls_curve_segment(curve, index);
        if (!is_near(c.p[0], c.p[1]) || !is_near(c.p[0], c.p[2]) || !is_near(c.p[0], c.p[3])) {
            break;
        }
    }
    return index;
}

bool ls_svg_is_same_path(const ls_curve *curve, const char *data) {
    g_autoptr(ls_curve) old = data == NULL ? NULL : ls_curve_parse(data);
    if (old == NULL) {
        return false;
    }
    guint i = next_drawn(curve, 0);
    guint j = next_drawn(old, 0);
    for (; i < curve->len && j < old->len; i = next_drawn(curve, i + 1), j = next_drawn(old, j + 1)) {
        for (int k = 0; k < 4; k++) {
            if (!is_near(ls_curve_segment(curve, i).p[k], ls_curve_segment(old, j).p[k])) {
                return false;
            }
        }
    }
    return i == curve->len && j == old->len;
}

static const char *choice_in(const json_t *object, const ls_property *property) {
    const char *given = json_string_value(json_object_get(object, property->key));
    return given != NULL ? given : property->choices[property->initial];
}

static ls_vector way_of(const char *name) {
    return ls_unit((ls_vector){(strstr(name, "right") != NULL || g_str_equal(name, "level")) -
                                   (strstr(name, "left") != NULL),
                               (strstr(name, "down") != NULL) - (strstr(name, "up") != NULL)});
}

static void turn_choice(json_t *object, const ls_property *property, ls_matrix m) {
    const char *best = choice_in(object, property);
    const ls_vector way = ls_unit(ls_apply_linear(m, way_of(best)));
    for (const char *const *choice = property->choices; *choice != NULL; choice++) {
        if (ls_dot(way_of(*choice), way) > ls_dot(way_of(best), way) + 1e-3) {
            best = *choice;
        }
    }
    if (!g_str_equal(best, choice_in(object, property))) {
        json_object_set_new(object, property->key, json_string(best));
    }
}

static void stretch_number(json_t *object, const ls_property *property, double factor) {
    const json_t *given = json_object_get(object, property->key);
    const double old = given != NULL ? json_number_value(given) : property->initial;
    const double value = fmin(fmax(round(old * factor), property->least), property->most);
    if (fabs(factor - 1) > 1e-4 && value != old) {
        json_object_set_new(object, property->key, json_integer((json_int_t)value));
    }
}

/// Stretching a mark changes the object's sizes, and turning or flipping it changes its direction.
static void reshape(json_t *object, const ls_object_type *type, ls_matrix m) {
    const char *facing = json_string_value(json_object_get(object, "direction"));
    const bool sideways = ls_svg_is(facing, "left") || ls_svg_is(facing, "right");
    const bool level = ls_svg_is(json_string_value(json_object_get(object, "orientation")), "level");
    const ls_vector stretch = {ls_norm(m.x), ls_norm(m.y)};
    for (size_t i = 0; i < type->property_count; i++) {
        const ls_property *property = &type->properties[i];
        const char *key = property->key;
        if (g_str_equal(key, "direction") && property->choices != NULL) {
            turn_choice(object, property, m);
        } else if (g_str_equal(key, "orientation") && (fabs(m.x.y) > fabs(m.x.x))) {
            json_object_set_new(object, key, json_string(level ? "upright" : "level"));
        } else if (g_str_equal(key, "width") || g_str_equal(key, "logs")) {
            stretch_number(object, property, stretch.x);
        } else if (g_str_equal(key, "height")) {
            stretch_number(object, property, stretch.y);
        } else if (g_str_equal(key, "length")) {
            stretch_number(object, property, level ? stretch.x : stretch.y);
        } else if (g_str_equal(key, "count") && g_str_equal(type->name, "spikes")) {
            stretch_number(object, property, sideways ? stretch.y : stretch.x);
        }
    }
}

static void take_route(ls_svg_reader *r, const ls_svg_scope *scope, const xmlNode *mark, json_t *object,
                       const ls_extra *extra) {
    for (xmlNode *child = xmlFirstElementChild((xmlNode *)mark); child != NULL;
         child = xmlNextElementSibling(child)) {
        if (ls_svg_own(child, "route") == NULL) {
            continue;
        }
        g_autoptr(ls_curve) route = ls_svg_outline(r, scope, child);
        const ls_matrix from_centre = {.x = scope->to_stage.x, .y = scope->to_stage.y};
        ls_curve_transform(route, ls_then(ls_svg_transform(ls_svg_get(child, "transform")), from_centre));
        const char *given = json_string_value(json_object_get(object, extra->key));
        if (!ls_svg_is_same_path(route, given != NULL ? given : extra->initial)) {
            g_autofree char *text = ls_curve_to_text(route);
            json_object_set_new(object, extra->key, json_string(text));
        }
    }
}

static void relabel(json_t *object, const char *label) {
    g_auto(ls_meaning) meaning = ls_meaning_of(label);
    if (meaning.kind != LS_MEANS_OBJECT) {
        ls_svg_name_item(object, label);
        return;
    }
    if (!json_equal(json_object_get(object, "type"), json_object_get(meaning.keys, "type"))) {
        json_object_clear(object);
    }
    json_object_update(object, meaning.keys);
}

static bool is_in_reach(ls_svg_reader *r, const xmlNode *element, ls_vector at) {
    const double least = LS_LEAST_COORDINATE - same_place;
    const bool near = fmin(at.x, at.y) >= least && fmax(at.x, at.y) <= LS_MOST_COORDINATE + same_place;
    if (!near) {
        ls_svg_note_at(r, LS_NOTE_FAR_MARK, element);
    }
    return near;
}

static void take_object(ls_svg_reader *r, const ls_svg_scope *scope, const xmlNode *element) {
    g_autoptr(json_t) old = ls_svg_own_json(r, element, "object");
    const ls_vector at = scope->to_stage.shift;
    if (old == NULL || !is_in_reach(r, element, at)) {
        return;
    }
    json_t *object = json_deep_copy(old);
    const char *name = json_string_value(json_object_get(object, "type"));
    const ls_object_type *type = name == NULL ? NULL : ls_object_type_named(name);
    if (type != NULL) {
        reshape(object, type, scope->to_stage);
    }
    if (ls_extra_of(type, LS_EXTRA_PATH) != NULL) {
        take_route(r, scope, element, object, ls_extra_of(type, LS_EXTRA_PATH));
    }
    if (ls_svg_new_label(element) != NULL) {
        relabel(object, ls_svg_new_label(element));
    }
    const json_t *x = json_object_get(object, "x");
    if (x == NULL ||
        !is_near(at, (ls_vector){json_number_value(x), json_number_value(json_object_get(object, "y"))})) {
        json_object_set_new(object, "x", ls_json_pixels(at.x));
        json_object_set_new(object, "y", ls_json_pixels(at.y));
    }
    g_array_append_vals(
        r->objects,
        &(ls_svg_item){object, ls_svg_own_index(element, "order"), .changed = !json_equal(object, old)}, 1);
}

static void take_tiles(ls_svg_reader *r, const ls_svg_scope *scope, const xmlNode *element) {
    const ls_matrix m = scope->to_stage;
    const ls_vector cells = {round(m.shift.x / LS_TILE_SIZE), round(m.shift.y / LS_TILE_SIZE)};
    if (r->tiles != NULL || !is_near(ls_times(cells, LS_TILE_SIZE), m.shift) ||
        ls_distance(m.x, (ls_vector){1, 0}) + ls_distance(m.y, (ls_vector){0, 1}) > 1e-4) {
        ls_svg_note_at(r, LS_NOTE_TILES_MOVED, element);
    }
    if (r->tiles != NULL) {
        return;
    }
    r->tiles = ls_svg_own_json(r, element, "tiles");
    for (int layer = 0; layer < 2; layer++) {
        const json_t *strips = json_object_get(r->tiles, layer == 0 ? "a" : "b");
        for (size_t i = 0; i < 2 * json_array_size(strips); i++) {
            json_t *strip = json_array_get(strips, i / 2);
            const double moved =
                json_number_value(json_array_get(strip, i % 2)) + (i % 2 == 0 ? cells.x : cells.y);
            json_array_set_new(strip, i % 2,
                               json_integer((json_int_t)fmin(fmax(moved, -G_MAXINT), G_MAXINT)));
        }
    }
}

bool ls_svg_take_own_thing(ls_svg_reader *r, const ls_svg_scope *scope, const xmlNode *element) {
    if (ls_svg_own(element, "object") != NULL) {
        take_object(r, scope, element);
    } else if (ls_svg_own(element, "tiles") != NULL) {
        take_tiles(r, scope, element);
    } else if (ls_svg_own(element, "start") == NULL) {
        return false;
    } else if (!r->has_start && is_in_reach(r, element, scope->to_stage.shift)) {
        r->start = scope->to_stage.shift;
        r->has_start = true;
    }
    return true;
}
