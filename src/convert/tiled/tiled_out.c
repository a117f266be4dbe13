// A stage as a Tiled map of object layers, which needs no other file. It is written with an object to a line.
#include "convert/formats.h"
#include "convert/tiled/own_keys.h"
#include "convert/tiled/polygons.h"
#include "convert/tiles/trace.h"
#include "stage/bake/pieces.h"
#include "stage/io/json_write.h"

enum { GRID = 16, TILES = 3, OBJECTS, LAYER_COUNT };

/// The first three are by ls_solidity.
static const struct {
    const char *name, *colour, *solid;
} layers[LAYER_COUNT] = {
    [LS_SOLID_ALL] = {"Solid", "#8a5a2b", "all"},     [LS_SOLID_TOP] = {"Jump-through", "#2e9e4f", "top"},
    [LS_SOLID_NONE] = {"Scenery", "#9aa5b1", "none"}, [TILES] = {"Classic tiles", "#b0563c", "all"},
    [OBJECTS] = {"Objects", "#e0a800", NULL},
};

typedef struct writer {
    const ls_document *document;
    ls_report *report;
    ls_geometry geometry;
    GString *lines[LAYER_COUNT];
    GChecksum *tiles_sum;
    int next_id;
} writer;

static json_t *as_text(const json_t *value) {
    g_autoptr(GString) text = g_string_new(NULL);
    ls_write_json(text, value);
    return json_string(text->str);
}

static const char *type_of(const json_t *value) {
    if (json_is_number(value)) {
        return json_is_integer(value) ? "int" : "float";
    }
    return json_is_boolean(value) ? "bool" : "string";
}

static void write_properties(GString *out, const json_t *keys) {
    json_t *list = json_array();
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)keys, key, value) {
        json_t *plain = json_is_array(value) || json_is_object(value) ? as_text(value) : json_incref(value);
        json_array_append_new(list,
                              json_pack("{ss ss so}", "name", key, "type", type_of(plain), "value", plain));
    }
    if (json_array_size(list) > 0) {
        ls_write_key(out, ", ", "properties");
        ls_write_json(out, list);
    }
    json_decref(list);
}

/// An item's keys less those in `gone`, which end with NULL. What we could not tell from a map's own
/// properties on the way back is gathered under one key.
static json_t *properties_of(const json_t *item, const char *const *gone, const json_t *unknown) {
    json_t *keys = json_object();
    g_autoptr(json_t) others = json_object();
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)item, key, value) {
        const bool is_odd = json_object_get(unknown, key) != NULL || g_str_equal(key, "editor") ||
                            (!json_is_string(value) &&
                             g_strv_contains((const char *[]){"id", "material", "theme", NULL}, key));
        if (!g_strv_contains(gone, key)) {
            json_object_set(is_odd ? others : keys, key, value);
        }
    }
    if (json_object_size(others) > 0) {
        json_object_set(keys, LS_TILED_OTHER_KEYS, others);
    }
    return keys;
}

/// Writes all but its form and its closing brace.
static GString *begin_object(writer *w, int layer, const char *class_name, ls_vector at, const json_t *keys) {
    GString *out = w->lines[layer];
    g_string_append_printf(out,
                           "%s\n      {\"id\": %d, \"type\": \"%s\", \"name\": ", out->len == 0 ? "" : ",",
                           w->next_id++, class_name);
    const char *id = json_string_value(json_object_get(keys, "id"));
    ls_write_text(out, id != NULL && layer == OBJECTS ? id : "");
    ls_write_number(g_string_append(out, ", \"x\": "), at.x);
    ls_write_number(g_string_append(out, ", \"y\": "), at.y);
    g_string_append(out, ", \"width\": 0, \"height\": 0, \"rotation\": 0, \"visible\": true");
    write_properties(out, keys);
    return out;
}

static void write_points(GString *out, const char *form, const ls_vector *points, guint count,
                         ls_vector from) {
    ls_write_key(out, ", ", form);
    for (guint i = 0; i < count; i++) {
        // Six decimals tell apart the points that flattening can make.
        ls_write_number(g_string_append(out, i == 0 ? "[{\"x\": " : "}, {\"x\": "),
                        round((points[i].x - from.x) * 1e6) / 1e6);
        ls_write_number(g_string_append(out, ", \"y\": "), round((points[i].y - from.y) * 1e6) / 1e6);
    }
    g_string_append(out, "}]}");
}

/// So that it rounds to the same pixel after Tiled has shortened it.
static double away_from_halves(double value) {
    return round(value) + CLAMP(value - round(value), -0.44, 0.44);
}

static bool write_shape(writer *w, int layer, const ls_shape *shape, const json_t *keys) {
    const ls_bounds area = ls_baked_area(w->document->width, w->document->height);
    g_autoptr(GPtrArray) polygons = ls_tiled_polygons(&w->geometry, shape, area, w->report);
    for (guint i = 0; polygons != NULL && i < polygons->len; i++) {
        const GArray *polygon = polygons->pdata[i];
        ls_vector *points = (void *)polygon->data;
        if (layer == TILES) {
            for (guint nth = 0; nth < polygon->len; nth++) {
                points[nth] = (ls_vector){away_from_halves(points[nth].x), away_from_halves(points[nth].y)};
            }
            ls_tiled_sum_polygon(w->tiles_sum, polygon, (ls_vector){0, 0}, json_object_get(keys, "solid"),
                                 json_object_get(keys, "layers"));
        }
        const ls_vector from = {round(points[0].x), round(points[0].y)};
        write_points(begin_object(w, layer, "terrain", from, keys), "polygon", points, polygon->len, from);
    }
    return polygons != NULL;
}

static bool write_shapes(writer *w, const ls_document *document, const json_t *json, bool are_tiles) {
    bool written = true;
    for (guint i = 0; written && i < document->shapes->len; i++) {
        const ls_shape *shape = &g_array_index(document->shapes, ls_shape, i);
        g_autoptr(json_t) keys =
            properties_of(json_array_get(json_object_get(json, "shapes"), i),
                          (const char *[]){"path", "cut", are_tiles ? NULL : "solid", NULL}, shape->unknown);
        written = write_shape(w, are_tiles ? TILES : shape->settings.values[LS_SHAPE_SOLID], shape, keys);
    }
    return written;
}

static bool write_tiles(writer *w) {
    g_autoptr(ls_document) traced = ls_document_new();
    if (w->document->tiles.set != NULL) {
        ls_trace_tiles_to_shapes(&w->document->tiles, traced->shapes);
    }
    g_autoptr(json_t) json = ls_document_to_json(traced);
    return write_shapes(w, traced, json, true);
}

static void write_objects(writer *w, const json_t *json) {
    static const char point[] = ", \"point\": true}";
    const ls_document *document = w->document;
    g_autoptr(json_t) exact = json_pack("{sb}", LS_TILED_EXACT, true);
    g_string_append(begin_object(w, OBJECTS, "start", document->start, exact), point);
    if (document->has_water) {
        write_points(begin_object(w, OBJECTS, "water", (ls_vector){0, document->water}, NULL), "polyline",
                     (ls_vector[]){{0, 0}, {document->width, 0}}, 2, (ls_vector){0, 0});
    }
    for (guint i = 0; i < document->objects->len; i++) {
        const ls_placed *object = &g_array_index(document->objects, ls_placed, i);
        g_autoptr(json_t) keys = properties_of(json_array_get(json_object_get(json, "objects"), i),
                                               (const char *[]){"type", "x", "y", NULL}, object->unknown);
        g_string_append(begin_object(w, OBJECTS, object->type->name, object->centre, keys), point);
    }
}

static void write_layer(GString *out, const writer *w, int layer, const json_t *json) {
    g_autoptr(json_t) keys = json_pack("{ss*}", "solid", layers[layer].solid);
    if (layer == TILES) {
        json_object_set(keys, LS_TILED_TILES, json_object_get(json, "tiles"));
        json_object_set_new(keys, LS_TILED_TILES_SUM, json_string(g_checksum_get_string(w->tiles_sum)));
    }
    g_string_append_printf(
        out,
        "\n    {\"id\": %d, \"type\": \"objectgroup\", \"name\": \"%s\", \"color\": \"%s\", \"x\": 0, "
        "\"y\": 0, \"opacity\": 1, \"visible\": true, \"draworder\": \"index\"",
        layer + 1, layers[layer].name, layers[layer].colour);
    write_properties(out, keys);
    g_string_append_printf(out, ", \"objects\": [%s\n    ]}%s", w->lines[layer]->str,
                           layer == OBJECTS ? "" : ",");
}

static char *map_text(const writer *w, const json_t *json) {
    const ls_document *document = w->document;
    GString *out = g_string_new(NULL);
    g_string_printf(
        out,
        "{\n  \"type\": \"map\", \"version\": \"1.8\", \"orientation\": \"orthogonal\", \"renderorder\": "
        "\"right-down\", \"infinite\": false,\n  \"width\": %d, \"height\": %d, \"tilewidth\": %d, "
        "\"tileheight\": %d, \"nextlayerid\": %d, \"nextobjectid\": %d,\n  \"tilesets\": []",
        (document->width + GRID - 1) / GRID, (document->height + GRID - 1) / GRID, GRID, GRID,
        LAYER_COUNT + 1, w->next_id);
    g_autoptr(json_t) keys = properties_of(
        json,
        (const char *[]){"format", "version", "size", "start", "water", "shapes", "objects", "tiles", NULL},
        document->unknown);
    json_object_update_new(keys, json_pack("{si si}", LS_TILED_STAGE_WIDTH, document->width,
                                           LS_TILED_STAGE_HEIGHT, document->height));
    write_properties(out, keys);
    g_string_append(out, ",\n  \"layers\": [");
    static const int from_the_back[] = {LS_SOLID_NONE, TILES, LS_SOLID_ALL, LS_SOLID_TOP, OBJECTS};
    for (int i = 0; i < LAYER_COUNT; i++) {
        if (from_the_back[i] != TILES || document->tiles.set != NULL) {
            write_layer(out, w, from_the_back[i], json);
        }
    }
    return g_string_free(g_string_append(out, "\n  ]\n}\n"), FALSE);
}

char *ls_tiled_out(const ls_document *document, ls_report *report) {
    g_autoptr(json_t) json = ls_document_to_json(document);
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA1);
    writer w = {document, report, .tiles_sum = sum, .next_id = 1};
    ls_geometry_open(&w.geometry);
    for (int i = 0; i < LAYER_COUNT; i++) {
        w.lines[i] = g_string_new(NULL);
    }
    char *text = NULL;
    if (write_shapes(&w, document, json, false) && write_tiles(&w)) {
        write_objects(&w, json);
        text = map_text(&w, json);
    }
    for (int i = 0; i < LAYER_COUNT; i++) {
        g_string_free(w.lines[i], TRUE);
    }
    ls_geometry_close(&w.geometry);
    return text;
}
