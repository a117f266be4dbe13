#include "stage/document/document.h"

#include <math.h>

#include "engine/objects/scenery/types.h"

static const char *const solid_names[] = {
    [LS_SOLID_ALL] = "all", [LS_SOLID_TOP] = "top", [LS_SOLID_NONE] = "none", NULL};
static const char *const layers_names[] = {"a", "b", "ab", NULL};

const ls_property ls_shape_properties[LS_SHAPE_PROPERTY_COUNT] = {
    [LS_SHAPE_SOLID] = {.key = "solid",
                        .doc = "Solid all round, jump-through, or scenery.",
                        .choices = solid_names},
    [LS_SHAPE_LAYERS] = {.key = "layers",
                         .doc = "The collision layers that it is on.",
                         .initial = (LS_ON_A | LS_ON_B) - 1,
                         .choices = layers_names},
    [LS_SHAPE_DEPTH] = {.key = "depth",
                        .doc = "Where it is drawn; `front` hides the player.",
                        .initial = LS_DEPTH_MIDDLE,
                        .choices = ls_depth_names},
};

const ls_property ls_stage_properties[LS_STAGE_PROPERTY_COUNT] = {
    [LS_STAGE_SUPER_FORM] = {.key = "super_form",
                             .doc = "Whether 50 rings allow the super form.",
                             .kind = LS_PROPERTY_FLAG},
    [LS_STAGE_TIDE] = {.key = "tide",
                       .doc = "Pixels by which the water rises above its line, and falls back.",
                       .kind = LS_PROPERTY_INTEGER,
                       .most = LS_STAGE_MARGIN},
    [LS_STAGE_TIDE_PERIOD] = {.key = "tide_period",
                              .doc = "Frames from one low tide to the next.",
                              .kind = LS_PROPERTY_INTEGER,
                              .initial = 600,
                              .least = 30,
                              .most = 36000},
    [LS_STAGE_TIME_OF_DAY] = {.key = "time_of_day",
                              .doc = "The light at the start.",
                              .choices = ls_time_of_day_names},
    [LS_STAGE_SCATTER] = {.key = "scatter",
                          .doc = "How thickly the theme scatters plants and props, per cent of the usual.",
                          .kind = LS_PROPERTY_INTEGER,
                          .initial = 100,
                          .most = 300},
};

static void clear_shape(gpointer item) {
    ls_shape *shape = item;
    g_free(shape->path);
    g_clear_pointer(&shape->cuts, g_ptr_array_unref);
    json_decref(shape->unknown);
    json_decref(shape->editor);
    json_decref(shape->extras);
}

static void clear_placed(gpointer item) {
    ls_placed *object = item;
    json_decref(object->unknown);
    json_decref(object->editor);
    json_decref(object->extras);
}

ls_document *ls_document_new(void) {
    ls_document *document = g_new0(ls_document, 1);
    document->shapes = g_array_new(FALSE, TRUE, sizeof(ls_shape));
    document->objects = g_array_new(FALSE, TRUE, sizeof(ls_placed));
    for (size_t i = 0; i < LS_STAGE_PROPERTY_COUNT; i++) {
        document->settings.values[i] = ls_stage_properties[i].initial;
    }
    g_array_set_clear_func(document->shapes, clear_shape);
    g_array_set_clear_func(document->objects, clear_placed);
    return document;
}

void ls_document_free(ls_document *document) {
    if (document != NULL) {
        g_free(document->name);
        g_free(document->author);
        g_free(document->folder);
        g_array_unref(document->shapes);
        g_array_unref(document->objects);
        ls_tiles_clear(&document->tiles);
        json_decref(document->theme);
        json_decref(document->editor);
        json_decref(document->unknown);
        g_free(document);
    }
}
