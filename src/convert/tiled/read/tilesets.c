// Tilesets, in a map or in files of their own. No picture is ever opened.
#include <string.h>

#include "convert/tiled/read/reader.h"

static ls_vector anchor_of(const char *alignment) {
    static const char *const names[] = {"topleft", "top",        "topright", "left",        "center",
                                        "right",   "bottomleft", "bottom",   "bottomright", NULL};
    const int index = ls_find_name(alignment, names);
    const int row = index / 3;
    return index < 0 ? (ls_vector){0, 1} : (ls_vector){index % 3 / 2.0, row / 2.0};
}

static ls_vector read_size(ls_tiled_reader *reader, const ls_field *item, const char *width,
                           const char *height, ls_vector usual) {
    const ls_vector size = ls_tiled_pair(reader, item, width, height, usual);
    return size.x >= 1 && size.y >= 1 ? size : usual;
}

static void read_tile(ls_tiled_reader *reader, const ls_field *item, ls_tiled_tile *tile) {
    if (*ls_tiled_text(item, "type") != '\0') {
        tile->label.class_name = ls_tiled_text(item, "type");
    }
    ls_tiled_read_label(reader, item, &tile->label);
    // In a collection each has its own picture, or a part of one.
    tile->size = read_size(reader, item, "imagewidth", "imageheight", tile->size);
    tile->size = read_size(reader, item, "width", "height", tile->size);
    if (ls_is_given(ls_member(item, "objectgroup")) && tile->shapes == NULL) {
        const ls_field group = ls_tiled_enter(reader, ls_member(item, "objectgroup"));
        tile->shapes = ls_tiled_read_objects(reader, &group, NULL);
    }
}

static ls_tiled_tile *numbered_tile(ls_tiled_reader *reader, ls_tileset *set, ls_field number) {
    return ls_tileset_add_tile(set, (int32_t)ls_tiled_whole(reader, number, NAN, 0, LS_TILED_NUMBER));
}

/// Before Tiled 1.2, JSON had tiles and their properties in two objects, with numbers for keys.
static void read_keyed_tiles(ls_tiled_reader *reader, ls_field table, bool are_properties, ls_tileset *set) {
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)table.json, key, value) {
        const ls_field item = ls_member(&table, key);
        g_autoptr(json_t) number = json_string(key);
        ls_tiled_tile *tile = numbered_tile(reader, set, (ls_field){item.report, number, item.place});
        if (are_properties) {
            ls_tiled_read_properties(reader, item, &tile->label);
        } else {
            read_tile(reader, &item, tile);
        }
    }
}

static const ls_tileset *read_body(ls_tiled_reader *reader, ls_field field) {
    const ls_field item = ls_tiled_enter(reader, field);
    ls_tileset *set = ls_tiled_add_tileset(reader->map);
    ls_tiled_read_properties(reader, ls_member(&item, "properties"), &set->plain.label);
    set->plain.size = read_size(reader, &item, "tilewidth", "tileheight", set->plain.size);
    const ls_field offset = ls_member(&item, "tileoffset");
    set->offset = ls_tiled_pair(reader, &offset, "x", "y", (ls_vector){0, 0});
    set->anchor = anchor_of(ls_tiled_text(&item, "objectalignment"));
    set->fits_grid = g_str_equal(ls_tiled_text(&item, "tilerendersize"), "grid");
    set->keeps_aspect = g_str_equal(ls_tiled_text(&item, "fillmode"), "preserve-aspect-fit");
    const ls_field tiles = ls_member(&item, "tiles");
    read_keyed_tiles(reader, tiles, false, set);
    read_keyed_tiles(reader, ls_member(&item, "tileproperties"), true, set);
    for (size_t i = 0; i < json_array_size(tiles.json) && !reader->failed; i++) {
        const ls_field tile = ls_tiled_enter(reader, ls_element(&tiles, i));
        read_tile(reader, &tile, numbered_tile(reader, set, ls_member(&tile, "id")));
    }
    return set;
}

ls_tileset_use ls_tiled_read_tileset(ls_tiled_reader *reader, ls_field entry) {
    const ls_field item = ls_tiled_enter(reader, entry);
    const uint32_t first =
        (uint32_t)ls_tiled_whole(reader, ls_member(&item, "firstgid"), 1, 1, LS_TILED_NUMBER);
    const char *source = ls_tiled_text(&item, "source");
    const bool is_built_into_tiled = g_str_has_prefix(source, ":/") || g_str_has_prefix(source, "qrc:");
    if (*source == '\0' || is_built_into_tiled) {
        return (ls_tileset_use){first, read_body(reader, item)};
    }
    ls_tiled_file *file = ls_tiled_follow(reader, ls_member(&item, "source"), "tileset");
    if (file != NULL && file->use.set == NULL) {
        file->use.set = read_body(reader, ls_root_field(&file->report, file->json));
    }
    return (ls_tileset_use){first, file == NULL ? NULL : file->use.set};
}
