// What comes of each object of an object layer.
#include "convert/tiled/make/build.h"
#include "convert/tiled/own_keys.h"

static const char *kind_to_count(const ls_tiled_object *object) {
    static const char *const forms[] = {"rectangle", "ellipse", "capsule", "polygon",
                                        "polyline",  "point",   "text",    "tile"};
    if (*object->label.class_name != '\0') {
        return object->label.class_name;
    }
    return *object->label.name != '\0' ? object->label.name : forms[object->form];
}

static bool is_terrain(ls_tiled_builder *b, const ls_tiled_plan *plan, const ls_tiled_object *object,
                       const ls_tiled_mark *mark) {
    if (object->form == LS_TILED_POINT || object->form == LS_TILED_TEXT || ls_tiled_denies_terrain(mark)) {
        return false;
    }
    if (plan->role >= LS_TILED_SOLID) {
        return true;
    }
    if (object->form != LS_TILED_TILE) {
        return mark->terrain && (mark->firmness == LS_TILED_STATED || !ls_tiled_denies_terrain(&plan->mark));
    }
    // The collision shape of a tile object with a name or a class is a creature's or an item's hit box.
    const bool is_nameless = *object->label.name == '\0' && *object->label.class_name == '\0';
    return plan->role == LS_TILED_OPEN &&
           (mark->terrain || (is_nameless && ls_tiled_stamp_of(b, object->tile)->has_shapes));
}

static bool add_terrain(ls_tiled_builder *b, const ls_tiled_plan *plan, const ls_tiled_object *object,
                        json_t *keys) {
    const ls_vector offset = plan->layer->offset;
    if (object->form == LS_TILED_TILE) {
        ls_tiled_put_stamp(b, plan, ls_tiled_stamp_of(b, object->tile),
                           ls_tiled_object_matrix(object, offset), keys);
        return true;
    }
    g_autoptr(GArray) segments = ls_tiled_solid_outline(object, offset);
    if (segments->len == 0 && !b->is_ours) {
        return false;
    }
    json_object_update_missing(keys, plan->mark.keys);
    if (g_strcmp0(json_string_value(json_object_get(keys, "solid")), "all") == 0) {
        json_object_del(keys, "solid");
    }
    ls_tiled_set_identity(&object->label, keys);
    ls_tiled_note_made(b, object, keys);
    b->bounds = ls_bounds_union(b->bounds, ls_tiled_object_bounds(object, offset));
    if (ls_tiled_is_open(object)) {
        ls_tiled_add_region(b, ls_tiled_fill(b, segments), keys, object->id);
    } else {
        ls_tiled_add_shape(b, segments, keys, object->id);
    }
    return true;
}

/// Other engines call any ground a platform. Ours is a box that can move.
static bool is_ground_called_platform(const ls_tiled_plan *plan, const ls_tiled_object *object,
                                      const ls_tiled_mark *mark) {
    return g_strcmp0(json_string_value(json_object_get(mark->thing.keys, "type")), "platform") == 0 &&
           object->form != LS_TILED_POINT && ls_tiled_property(&object->label, "motion") == NULL &&
           (plan->role >= LS_TILED_SOLID || object->form == LS_TILED_POLYGON ||
            mark->firmness == LS_TILED_STATED);
}

static const ls_meaning *thing_of(const ls_tiled_plan *plan, const ls_tiled_object *object,
                                  const ls_tiled_mark *mark) {
    if (mark->thing.kind != LS_MEANS_NOTHING) {
        return is_ground_called_platform(plan, object, mark) ? NULL : &mark->thing;
    }
    // A line among enemies is the way that one goes.
    const bool is_line = object->form == LS_TILED_POLYLINE && plan->mark.thing.kind != LS_MEANS_WATER;
    const bool follows_layer = plan->mark.thing.kind != LS_MEANS_NOTHING &&
                               mark->firmness == LS_TILED_UNSAID && object->form != LS_TILED_TEXT && !is_line;
    return follows_layer ? &plan->mark.thing : NULL;
}

static void build_object(ls_tiled_builder *b, ls_tiled_plan *plan, const ls_tiled_object *object) {
    g_auto(ls_tiled_mark) mark = ls_tiled_mark_of(b->glossary, &object->label, LS_TILED_OF_OBJECT);
    const ls_meaning *thing = thing_of(plan, object, &mark);
    if (!object->visible) {
        ls_tiled_skip(b, "hidden");
    } else if (thing != NULL) {
        const ls_vector offset = plan->layer->offset;
        ls_tiled_add_thing(b, plan, thing,
                           &(ls_tiled_spot){&object->label, ls_tiled_object_bounds(object, offset),
                                            ls_times(ls_tiled_object_matrix(object, offset).y, -1), object});
    } else if (is_terrain(b, plan, object, &mark) && add_terrain(b, plan, object, mark.keys)) {
        plan->gave = true;
    } else {
        plan->passed_over |= object->form != LS_TILED_POINT && *object->label.class_name == '\0';
        ls_tiled_skip(b, kind_to_count(object));
    }
}

static bool is_as_exported(const ls_tiled_layer *layer) {
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA1);
    for (guint i = 0; i < layer->objects->len; i++) {
        const ls_tiled_object *object = &g_array_index(layer->objects, ls_tiled_object, i);
        ls_tiled_sum_polygon(sum, object->visible && object->rotation == 0 ? object->points : NULL,
                             ls_plus(object->at, layer->offset), ls_tiled_property(&object->label, "solid"),
                             ls_tiled_property(&object->label, "layers"));
    }
    return g_strcmp0(g_checksum_get_string(sum),
                     json_string_value(ls_tiled_property(&layer->label, LS_TILED_TILES_SUM))) == 0;
}

static bool restore_classic_tiles(ls_tiled_builder *b, ls_tiled_plan *plan) {
    const char *text = json_string_value(ls_tiled_property(&plan->layer->label, LS_TILED_TILES));
    if (text == NULL || plan->role < LS_TILED_SOLID) {
        return false;
    }
    if (b->classic_tiles == NULL && !b->map->infinite && is_as_exported(plan->layer)) {
        b->classic_tiles = json_loads(text, 0, NULL);
        plan->gave = b->classic_tiles != NULL;
    }
    if (!plan->gave) {
        g_autofree char *name = ls_tiled_quote_layer(b, plan);
        ls_report_warning(b->job->report, NULL,
                          "layer %s has been changed, so it becomes shapes, not classic tiles", name);
    }
    return plan->gave;
}

void ls_tiled_build_objects(ls_tiled_builder *b, ls_tiled_plan *plan) {
    if (plan->mark.thing.kind == LS_MEANS_IGNORED || restore_classic_tiles(b, plan)) {
        return;
    }
    for (guint i = 0; i < plan->layer->objects->len && !b->failed; i++) {
        if (plan->role == LS_TILED_HIDDEN) {
            ls_tiled_skip(b, "hidden");
        } else {
            build_object(b, plan, &g_array_index(plan->layer->objects, ls_tiled_object, i));
        }
    }
}
