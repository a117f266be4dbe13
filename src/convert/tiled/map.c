#include "convert/tiled/map.h"

static void clear_object(gpointer item) {
    g_clear_pointer(&((ls_tiled_object *)item)->points, g_array_unref);
}

GArray *ls_tiled_objects_new(void) {
    GArray *objects = g_array_new(FALSE, TRUE, sizeof(ls_tiled_object));
    g_array_set_clear_func(objects, clear_object);
    return objects;
}

static void clear_layer(gpointer item) {
    ls_tiled_layer *layer = item;
    g_clear_pointer(&layer->cells, g_array_unref);
    g_clear_pointer(&layer->objects, g_array_unref);
}

static void free_tile(gpointer item) {
    g_clear_pointer(&((ls_tiled_tile *)item)->shapes, g_array_unref);
    g_free(item);
}

static void free_tileset(gpointer item) {
    g_hash_table_unref(((ls_tileset *)item)->tiles);
    g_free(item);
}

ls_tiled_map *ls_tiled_map_new(void) {
    ls_tiled_map *map = g_new0(ls_tiled_map, 1);
    map->layers = g_array_new(FALSE, TRUE, sizeof(ls_tiled_layer));
    g_array_set_clear_func(map->layers, clear_layer);
    map->uses = g_array_new(FALSE, FALSE, sizeof(ls_tileset_use));
    map->tilesets = g_ptr_array_new_with_free_func(free_tileset);
    map->kept = json_array();
    return map;
}

void ls_tiled_map_free(ls_tiled_map *map) {
    g_array_unref(map->layers);
    g_array_unref(map->uses);
    g_ptr_array_unref(map->tilesets);
    json_decref(map->kept);
    g_free(map);
}

ls_tileset *ls_tiled_add_tileset(ls_tiled_map *map) {
    ls_tileset *set = g_new0(ls_tileset, 1);
    set->plain = (ls_tiled_tile){set, {"", "", NULL}, map->grid, NULL};
    set->tiles = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, free_tile);
    set->anchor = (ls_vector){0, 1};
    g_ptr_array_add(map->tilesets, set);
    return set;
}

ls_tiled_tile *ls_tileset_add_tile(ls_tileset *set, int32_t number) {
    ls_tiled_tile *tile = g_hash_table_lookup(set->tiles, &number);
    if (tile == NULL) {
        tile = g_memdup2(&set->plain, sizeof *tile);
        g_hash_table_insert(set->tiles, g_memdup2(&number, sizeof number), tile);
    }
    return tile;
}

const ls_tiled_tile *ls_tiled_find_tile(const GArray *uses, uint32_t gid) {
    gid &= LS_TILED_NUMBER;
    guint low = 0;
    for (guint high = uses->len; low < high;) {
        const guint middle = (low + high) / 2;
        if (g_array_index(uses, ls_tileset_use, middle).first_gid <= gid) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    if (low == 0) {
        return NULL;
    }
    const ls_tileset_use use = g_array_index(uses, ls_tileset_use, low - 1);
    const ls_tiled_tile *tile =
        g_hash_table_lookup(use.set->tiles, &(int32_t){(int32_t)(gid - use.first_gid)});
    return tile != NULL ? tile : &use.set->plain;
}

char *ls_tiled_plain_key(const char *key) {
    GString *plain = g_string_new(NULL);
    for (; *key != '\0'; key++) {
        if (g_ascii_isalnum(*key) || (guchar)*key >= 0x80) {
            g_string_append_c(plain, g_ascii_tolower(*key));
        }
    }
    return g_string_free(plain, FALSE);
}

json_t *ls_tiled_property(const ls_tiled_label *label, const char *key) {
    if (label->properties == NULL) {
        return NULL;
    }
    g_autofree char *plain = ls_tiled_plain_key(key);
    return json_object_get(label->properties, plain);
}

double ls_tiled_number_in(const json_t *value) {
    if (json_is_number(value)) {
        return json_number_value(value);
    }
    const char *text = json_string_value(value);
    if (text == NULL) {
        return json_is_boolean(value) ? (double)json_is_true(value) : NAN;
    }
    char *end;
    const double number = g_ascii_strtod(text, &end);
    if (end != text) {
        return *end == '\0' && isfinite(number) ? number : NAN;
    }
    const int word = ls_find_name(text, (const char *[]){"false", "true", "no", "yes", NULL});
    return word < 0 ? NAN : (double)(word % 2);
}
