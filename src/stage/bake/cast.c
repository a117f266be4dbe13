#include "stage/bake/cast.h"

#include <string.h>

#include "stage/bake/bake.h"
#include "stage/bake/extras.h"
#include "stage/document/wires.h"

#define OBJECT_PLACE(index) LS_AT_INDEX(LS_AT_KEY(NULL, "objects"), index)

void ls_cast_clear(ls_cast *cast) {
    g_free(cast->objects);
    g_clear_pointer(&cast->extras, g_ptr_array_unref);
    g_clear_pointer(&cast->unmoved.shapes, g_array_unref);
}

static bool add_objects(const ls_document *document, ls_assets *assets, ls_report *report, ls_cast *cast) {
    size_t waypoints = 0;
    for (guint i = 0; i < document->objects->len; i++) {
        const ls_placed *object = &g_array_index(document->objects, ls_placed, i);
        ls_baked_extras *baked =
            object->type->extras == NULL ? NULL : ls_bake_extras(object, assets, report, OBJECT_PLACE(i));
        g_ptr_array_add(cast->extras, baked);
        if (object->type->extras != NULL && baked == NULL) {
            return false;
        }
        waypoints += baked == NULL ? 0 : baked->extras.path_count;
        if (waypoints > LS_MAX_EDGES) {
            return LS_REFUSE(report, OBJECT_PLACE(i),
                             "the paths of the objects up to here have over %d edges", LS_MAX_EDGES);
        }
        cast->objects[i] = (ls_object_def){object->type,
                                           {ls_to_fixed(object->centre.x), ls_to_fixed(object->centre.y)},
                                           .extras = baked == NULL ? NULL : &baked->extras};
        memcpy(cast->objects[i].values, object->settings.values, sizeof cast->objects[i].values);
    }
    return true;
}

/// `wires` are those of one mover. What its shapes use is taken from `edges_left`.
static bool add_load(ls_cast *cast, const ls_wire *wires, guint count, size_t *edges_left,
                     ls_report *report) {
    g_autoptr(GArray) shapes = g_array_new(FALSE, FALSE, sizeof(ls_shape));
    for (guint i = 0; i < count; i++) {
        ls_shape *shape = &g_array_index(cast->unmoved.shapes, ls_shape, wires[i].to);
        g_array_append_val(shapes, *shape);
        *shape = (ls_shape){.path = "", .settings = shape->settings};
    }
    ls_error error = {": the shapes that move have too many edges"};
    ls_baked_extras *baked = cast->extras->pdata[wires->from];
    baked->outlines = ls_bake_outlines(
        &(ls_document){.width = cast->unmoved.width, .height = cast->unmoved.height, .shapes = shapes},
        &(ls_report){.file = "", .error = &error});
    size_t edges = 0;
    for (guint i = 0; baked->outlines != NULL && i < baked->outlines->len; i++) {
        edges += g_array_index(baked->outlines, ls_outline_def, i).point_count;
    }
    if (baked->outlines == NULL || edges > *edges_left) {
        return LS_REFUSE(report, OBJECT_PLACE(wires->from), "%s", error.message + strlen(": "));
    }
    *edges_left -= edges;
    baked->extras.outlines = (const void *)baked->outlines->data;
    baked->extras.outline_count = baked->outlines->len;
    return true;
}

static bool add_wires(ls_cast *cast, const GArray *wires, ls_report *report) {
    size_t edges_left = LS_MAX_EDGES;
    guint movers = 0;
    for (guint first = 0, count = 0; first < wires->len; first += count) {
        const ls_wire *own = &g_array_index(wires, ls_wire, first);
        ls_baked_extras *baked = cast->extras->pdata[own->from];
        for (count = 0; first + count < wires->len && own[count].from == own->from; count++) {
            g_array_append_vals(baked->targets, &own[count].to, !own->to_shape);
        }
        baked->extras.targets = (const void *)baked->targets->data;
        baked->extras.target_count = baked->targets->len;
        if (own->to_shape && ++movers > LS_MAX_MOVERS) {
            return LS_REFUSE(report, OBJECT_PLACE(own->from), "a stage may have %d movers", LS_MAX_MOVERS);
        }
        if (own->to_shape && !add_load(cast, own, count, &edges_left, report)) {
            return false;
        }
    }
    return true;
}

bool ls_bake_cast(const ls_document *document, ls_assets *assets, ls_report *report, ls_cast *cast) {
    *cast = (ls_cast){g_new(ls_object_def, document->objects->len),
                      g_ptr_array_new_with_free_func(ls_baked_extras_unref), *document};
    cast->unmoved.shapes = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(ls_shape)),
                                               document->shapes->data, document->shapes->len);
    g_autoptr(GArray) wires = ls_find_wires(document, report);
    return wires != NULL && add_objects(document, assets, report, cast) && add_wires(cast, wires, report);
}
