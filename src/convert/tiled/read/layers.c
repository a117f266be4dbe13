// The map itself, and its tree of layers.
#include "convert/tiled/read/reader.h"

enum { MOST_LAYERS = 4096 };

static void read_layers(ls_tiled_reader *reader, const ls_field *owner, int parent);

static void read_layer(ls_tiled_reader *reader, const ls_field *item, int parent) {
    GArray *layers = reader->map->layers;
    const char *type = ls_tiled_text(item, "type");
    if (g_str_equal(type, "imagelayer")) {
        return;
    }
    const ls_tiled_layer group =
        parent < 0 ? (ls_tiled_layer){.visible = true} : *ls_tiled_layer_at(reader->map, (guint)parent);
    ls_tiled_layer layer = {.parent = parent};
    ls_tiled_read_label(reader, item, &layer.label);
    layer.offset =
        ls_plus(group.offset, ls_tiled_pair(reader, item, "offsetx", "offsety", (ls_vector){0, 0}));
    layer.visible = ls_tiled_number(reader, item, "visible", 1) != 0 && group.visible;
    const ls_vector parallax = ls_tiled_pair(reader, item, "parallaxx", "parallaxy", (ls_vector){1, 1});
    layer.has_parallax = group.has_parallax || parallax.x != 1 || parallax.y != 1;
    if (g_str_equal(type, "tilelayer")) {
        layer.cells = ls_tiled_read_cells(reader, item);
    } else if (g_str_equal(type, "objectgroup")) {
        layer.objects = ls_tiled_read_objects(reader, item, reader->map->uses);
    } else if (!g_str_equal(type, "group")) {
        LS_TILED_FAIL(reader, *item, "a layer's type must be tilelayer, objectgroup, imagelayer or group");
    }
    g_array_append_val(layers, layer);
    if (layers->len > MOST_LAYERS) {
        LS_TILED_FAIL(reader, *item, "the map has more than %d layers", MOST_LAYERS);
    }
    if (g_str_equal(type, "group")) {
        read_layers(reader, item, (int)layers->len - 1);
    }
}

static void read_layers(ls_tiled_reader *reader, const ls_field *owner, int parent) {
    const ls_field list = ls_member(owner, "layers");
    for (size_t i = 0; i < ls_tiled_count(reader, list) && !reader->failed; i++) {
        const ls_field item = ls_tiled_enter(reader, ls_element(&list, i));
        read_layer(reader, &item, parent);
    }
}

static void read_grid(ls_tiled_reader *reader, const ls_field *root) {
    ls_tiled_map *map = reader->map;
    const char *orientation = ls_tiled_text(root, "orientation");
    if (*orientation != '\0' && g_ascii_strcasecmp(orientation, "orthogonal") != 0) {
        g_autofree char *quoted = ls_quote(orientation);
        LS_TILED_FAIL(reader, *root, "the map is %s%s; only an orthogonal map can be a stage", quoted,
                      g_str_equal(orientation, "staggered") ? " (isometric)" : "");
    }
    map->infinite = ls_tiled_number(reader, root, "infinite", 0) != 0;
    const double usual = map->infinite ? 0 : NAN;
    map->columns =
        (int32_t)ls_tiled_whole(reader, ls_member(root, "width"), usual, !map->infinite, LS_TILED_FARTHEST);
    map->rows =
        (int32_t)ls_tiled_whole(reader, ls_member(root, "height"), usual, !map->infinite, LS_TILED_FARTHEST);
    map->grid.x = (double)ls_tiled_whole(reader, ls_member(root, "tilewidth"), NAN, 1, LS_MAX_STAGE_SIZE);
    map->grid.y = (double)ls_tiled_whole(reader, ls_member(root, "tileheight"), NAN, 1, LS_MAX_STAGE_SIZE);
}

static gint compare_uses(gconstpointer a, gconstpointer b) {
    return (gint)((const ls_tileset_use *)a)->first_gid - (gint)((const ls_tileset_use *)b)->first_gid;
}

ls_tiled_map *ls_tiled_read_map(ls_report *report, GBytes *bytes) {
    g_autoptr(ls_tiled_map) map = ls_tiled_map_new();
    g_auto(ls_tiled_reader) reader = ls_tiled_reader_new(map);
    const json_t *json = ls_tiled_parse(&reader, report, bytes, "map");
    if (json == NULL) {
        return NULL;
    }
    const ls_field root = ls_tiled_enter(&reader, ls_root_field(report, json));
    read_grid(&reader, &root);
    ls_tiled_read_label(&reader, &root, &map->label);
    const ls_field tilesets = ls_member(&root, "tilesets");
    for (size_t i = 0; i < ls_tiled_count(&reader, tilesets) && !reader.failed; i++) {
        const ls_tileset_use use = ls_tiled_read_tileset(&reader, ls_element(&tilesets, i));
        g_array_append_val(map->uses, use);
    }
    g_array_sort(map->uses, compare_uses);
    read_layers(&reader, &root, -1);
    report->line = 0;
    return reader.failed ? NULL : g_steal_pointer(&map);
}
