#include "edit/model/item.h"

#include <string.h>

#include "edit/geometry/placement.h"
#include "edit/model/ghost_item.h"

enum { START_HALF_WIDTH = 12 };

ls_item *ls_item_new(ls_item_kind kind) {
    ls_item *item = g_rc_box_new0(ls_item);
    item->kind = kind;
    item->bounds = ls_bounds_of(NULL, 0);
    for (size_t i = 0; i < LS_SHAPE_PROPERTY_COUNT; i++) {
        item->settings.values[i] = ls_shape_properties[i].initial;
    }
    return item;
}

static GArray *share(GArray *array) {
    return array == NULL ? NULL : g_array_ref(array);
}

static void replace(GArray **array, GArray *with) {
    g_clear_pointer(array, g_array_unref);
    *array = with;
}

ls_item *ls_item_copy(const ls_item *item) {
    ls_item *copy = g_rc_box_new(ls_item);
    *copy = *item;
    copy->name = g_strdup(item->name);
    copy->author = g_strdup(item->author);
    copy->unknown = json_incref(item->unknown);
    copy->unknown_notes = json_incref(item->unknown_notes);
    copy->pieces = share(item->pieces);
    copy->cuts = share(item->cuts);
    copy->parts = share(item->parts);
    copy->bore = share(item->bore);
    copy->extras = json_incref(item->extras);
    copy->wires = share(item->wires);
    copy->track = share(item->track);
    copy->baked = item->baked == NULL ? NULL : ls_baked_extras_ref(item->baked);
    return copy;
}

ls_item *ls_item_ref(const ls_item *item) {
    return g_rc_box_acquire((ls_item *)item);
}

static void clear_item(gpointer data) {
    ls_item *item = data;
    g_free(item->name);
    g_free(item->author);
    json_decref(item->unknown);
    json_decref(item->unknown_notes);
    replace(&item->pieces, NULL);
    replace(&item->cuts, NULL);
    replace(&item->parts, NULL);
    replace(&item->bore, NULL);
    json_decref(item->extras);
    replace(&item->wires, NULL);
    replace(&item->track, NULL);
    ls_baked_extras_unref(item->baked);
}

void ls_item_unref(gpointer item) {
    if (item != NULL) {
        g_rc_box_release_full(item, clear_item);
    }
}

static void clear_piece(gpointer data) {
    ls_piece *piece = data;
    g_array_unref(piece->curve);
    g_free(piece->text);
}

static GArray *add_piece(GArray *pieces, ls_piece piece) {
    if (pieces == NULL) {
        pieces = g_array_new(FALSE, FALSE, sizeof piece);
        g_array_set_clear_func(pieces, clear_piece);
    }
    return g_array_append_val(pieces, piece);
}

static ls_piece piece_of(ls_curve *curve, ls_settings settings) {
    ls_curve_round(curve);
    return (ls_piece){curve, NULL, settings};
}

const char *ls_piece_text(const ls_piece *piece) {
    if (piece->text == NULL) {
        ((ls_piece *)piece)->text = ls_curve_to_text(piece->curve);
    }
    return piece->text;
}

static void set_pieces(ls_item *item, GArray *pieces) {
    replace(&item->pieces, pieces);
    item->bounds = ls_bounds_of(NULL, 0);
    for (guint i = 0; i < pieces->len; i++) {
        item->bounds = ls_bounds_union(item->bounds, ls_curve_bounds(ls_piece_at(pieces, i)->curve));
    }
}

void ls_item_set_path(ls_item *item, const char *path) {
    set_pieces(item, add_piece(NULL, (ls_piece){.curve = ls_curve_parse(path), .text = g_strdup(path)}));
}

void ls_item_set_curve(ls_item *item, ls_curve *curve) {
    if (item->kind == LS_ITEM_OBJECT) {
        ls_item_set_track(item, curve);
    } else {
        set_pieces(item, add_piece(NULL, piece_of(curve, (ls_settings){0})));
    }
}

void ls_item_set_object(ls_item *item, ls_placed object) {
    const ls_vector at = {CLAMP(object.centre.x, LS_LEAST_COORDINATE, LS_MOST_COORDINATE),
                          CLAMP(object.centre.y, LS_LEAST_COORDINATE, LS_MOST_COORDINATE)};
    const ls_picture *picture = item->baked == NULL ? NULL : item->baked->extras.picture;
    if (picture != NULL && memcmp(picture->values, object.settings.values, sizeof picture->values) != 0) {
        g_clear_pointer(&item->baked, ls_baked_extras_unref);
    }
    if (item->track != NULL) {
        replace(&item->track, ls_curve_copy(item->track));
        ls_curve_transform(item->track, ls_translation(ls_minus(at, item->object.centre)));
    }
    item->object = (ls_placed){.type = object.type,
                               .centre = at,
                               .settings = object.settings,
                               .baked = item->baked == NULL ? NULL : &item->baked->extras};
    item->bounds = item->kind == LS_ITEM_OBJECT
                       ? ls_placed_body(&item->object)
                       : (ls_bounds){at.x - START_HALF_WIDTH, at.y - LS_START_HEIGHT, at.x + START_HALF_WIDTH,
                                     at.y + LS_START_HEIGHT};
}

void ls_item_set_generator(ls_item *item, const ls_generator *generator) {
    item->generator = *generator;
    g_auto(ls_generated) made = ls_generate(generator);
    GArray *pieces = NULL;
    guint i = 0;
    do {
        const ls_generated_shape *shape = &g_array_index(made.shapes, ls_generated_shape, i);
        pieces = add_piece(pieces, piece_of(ls_curve_copy(shape->curve), shape->settings));
    } while (++i < made.shapes->len);
    set_pieces(item, pieces);
    replace(&item->parts, g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(ls_placed)),
                                              made.objects->data, made.objects->len));
    replace(&item->bore,
            made.bore == NULL ? NULL : add_piece(NULL, piece_of(ls_curve_copy(made.bore), (ls_settings){0})));
}

static void transform_object(ls_item *item, ls_matrix m) {
    ls_placed object = item->object;
    ls_placed_transform(&object, m);
    ls_item_set_object(item, object);
    const bool only_moves = m.x.x == 1 && m.x.y == 0 && m.y.x == 0 && m.y.y == 1;
    if (ls_item_curve(item) != NULL && !only_moves) {
        ls_curve *track = ls_curve_copy(item->track);
        ls_curve_transform(track, ls_about(item->object.centre, m));
        ls_item_set_track(item, track);
    }
}

void ls_item_transform(ls_item *item, ls_matrix m) {
    if (ls_is_path(item)) {
        ls_curve *curve = ls_curve_copy(ls_item_curve(item));
        ls_curve_transform(curve, m);
        ls_item_set_curve(item, curve);
    } else if (item->kind == LS_ITEM_GENERATOR) {
        ls_generator generator = item->generator;
        ls_generator_transform(&generator, m);
        ls_item_set_generator(item, &generator);
    } else if (item->kind == LS_ITEM_OBJECT) {
        transform_object(item, m);
    } else if (item->kind == LS_ITEM_START) {
        const ls_vector at = ls_apply(m, item->object.centre);
        ls_item_set_object(item, (ls_placed){.centre = {round(at.x), round(at.y)}});
    } else if (item->kind == LS_ITEM_GHOST) {
        ls_ghost_transform(item, m);
    }
}

void ls_item_replace_cut(ls_item *item, ls_id from, ls_id to) {
    GArray *cuts = g_array_new(FALSE, FALSE, sizeof(ls_id));
    for (guint i = 0; i <= ls_size(item->cuts); i++) {
        const ls_id old = i < ls_size(item->cuts) ? ls_id_at(item->cuts, i) : LS_NO_ID;
        const ls_id now = old == from ? to : old;
        g_array_append_vals(cuts, &now, now != LS_NO_ID);
    }
    replace(&item->cuts, cuts);
    if (cuts->len == 0) {
        replace(&item->cuts, NULL);
    }
}

ls_settings ls_piece_settings(const ls_item *item, guint piece) {
    const ls_settings *own = &ls_piece_at(item->pieces, piece)->settings;
    ls_settings settings = item->settings;
    settings.given &= ~own->given;
    for (unsigned i = 0; i < LS_SHAPE_PROPERTY_COUNT; i++) {
        settings.values[i] = own->given >> i & 1U ? own->values[i] : settings.values[i];
    }
    return settings;
}

static bool same_values(const ls_settings *a, const ls_settings *b) {
    return memcmp(a->values, b->values, sizeof a->values) == 0;
}

static bool same_stage(const ls_stage_settings *a, const ls_stage_settings *b) {
    return a->width == b->width && a->height == b->height && a->rules == b->rules &&
           a->tiles_are_gone == b->tiles_are_gone && a->has_water == b->has_water &&
           (!a->has_water || a->water == b->water) && a->has_time_limit == b->has_time_limit &&
           a->time_limit == b->time_limit && ls_same_character_list(&a->characters, &b->characters) &&
           same_values(&a->settings, &b->settings);
}

static bool same_content(const ls_item *a, const ls_item *b) {
    switch (a->kind) {
    case LS_ITEM_STAGE:
        return same_stage(&a->stage, &b->stage);
    case LS_ITEM_SHAPE:
    case LS_ITEM_CUT:
        return ls_item_curve(a)->len == ls_item_curve(b)->len &&
               strcmp(ls_piece_text(ls_piece_at(a->pieces, 0)), ls_piece_text(ls_piece_at(b->pieces, 0))) ==
                   0;
    case LS_ITEM_GENERATOR:
        return a->generator.kind == b->generator.kind && a->generator.rotation == b->generator.rotation &&
               ls_same_vector(a->generator.origin, b->generator.origin) &&
               same_values(&a->generator.settings, &b->generator.settings);
    default:
        return a->object.type == b->object.type && ls_same_vector(a->object.centre, b->object.centre) &&
               same_values(&a->object.settings, &b->object.settings);
    }
}

static bool same_ids(const GArray *a, const GArray *b) {
    return ls_size(a) == ls_size(b) &&
           (ls_size(a) == 0 || memcmp(a->data, b->data, a->len * sizeof(ls_id)) == 0);
}

bool ls_same_item(const ls_item *a, const ls_item *b) {
    if (a == NULL || b == NULL || a == b) {
        return a == b;
    }
    return a->kind == b->kind && a->order == b->order && a->locked == b->locked && a->hidden == b->hidden &&
           memcmp(a->groups, b->groups, sizeof a->groups) == 0 && g_strcmp0(a->name, b->name) == 0 &&
           g_strcmp0(a->author, b->author) == 0 && same_ids(a->cuts, b->cuts) &&
           same_ids(a->wires, b->wires) && ls_size(a->track) == ls_size(b->track) &&
           (a->extras == b->extras || json_equal(a->extras, b->extras)) &&
           same_values(&a->settings, &b->settings) && same_content(a, b);
}

char *ls_label_of(const char *key) {
    char *label = g_strdelimit(g_strdup(key), "_", ' ');
    label[0] = g_ascii_toupper(label[0]);
    return label;
}

/// An enemy or a picture goes by its file's name.
static char *object_label(const ls_item *item) {
    const ls_placed object = ls_item_placed(item);
    const char *file = ls_extra_text(&object, LS_EXTRA_FILE);
    g_autofree char *name =
        file == NULL || *file == '\0' ? g_strdup(object.type->name) : g_path_get_basename(file);
    name[MAX(strcspn(name, "."), 1)] = '\0';
    return ls_label_of(name);
}

char *ls_item_label(const ls_item *item) {
    static const char *const shapes[] = {
        [LS_SOLID_ALL] = "Ground", [LS_SOLID_TOP] = "Ledge", [LS_SOLID_NONE] = "Scenery"};
    static const char *const others[] = {
        [LS_ITEM_STAGE] = "Stage", [LS_ITEM_START] = "Start", [LS_ITEM_CUT] = "Cut"};
    if (item->name != NULL) {
        return g_strdup(item->name);
    }
    switch (item->kind) {
    case LS_ITEM_SHAPE:
        return g_strdup(shapes[item->settings.values[LS_SHAPE_SOLID]]);
    case LS_ITEM_OBJECT:
        return object_label(item);
    case LS_ITEM_GHOST:
        return ls_ghost_label(item);
    case LS_ITEM_GENERATOR:
        return g_strdup(item->generator.kind->label);
    default:
        return g_strdup(others[item->kind]);
    }
}
