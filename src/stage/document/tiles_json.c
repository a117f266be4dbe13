// The "tiles" key of a stage file, read and written.
#include "stage/document/document.h"
#include "stage/io/json_write.h"

static const char *const layer_keys[] = {"a", "b"};

static void clear_entry(gpointer item) {
    json_decref(((ls_tile_entry *)item)->unknown);
}

static void clear_strip(gpointer item) {
    g_free((gpointer)((ls_tile_strip *)item)->cells);
}

GArray *ls_tile_strips_new(void) {
    GArray *strips = g_array_new(FALSE, TRUE, sizeof(ls_tile_strip));
    g_array_set_clear_func(strips, clear_strip);
    return strips;
}

void ls_tiles_clear(ls_tiles *tiles) {
    g_clear_pointer(&tiles->set, g_array_unref);
    g_clear_pointer(&tiles->strips[LS_LAYER_A], g_array_unref);
    g_clear_pointer(&tiles->strips[LS_LAYER_B], g_array_unref);
    g_clear_pointer(&tiles->core, g_array_unref);
    g_clear_pointer(&tiles->unknown, json_decref);
}

/// Zeroed items, one for each element of a list.
static GArray *new_items(ls_field list, guint item_size, GDestroyNotify clear) {
    GArray *items = g_array_new(FALSE, TRUE, item_size);
    g_array_set_clear_func(items, clear);
    return g_array_set_size(items, (guint)json_array_size(list.json));
}

static bool read_sizes(ls_field field, int8_t sizes[LS_TILE_SIZE]) {
    if (json_array_size(field.json) != LS_TILE_SIZE) {
        ls_report_expected(field, "a list of 16 numbers");
        return false;
    }
    for (size_t i = 0; i < LS_TILE_SIZE; i++) {
        int32_t size;
        if (!ls_read_integer(ls_element(&field, i), -LS_TILE_SIZE, LS_TILE_SIZE, &size)) {
            return false;
        }
        sizes[i] = (int8_t)size;
    }
    return true;
}

static bool read_tile(ls_field item, ls_tile_entry *entry) {
    if (!ls_expect_object(item)) {
        return false;
    }
    entry->unknown = ls_unknown_members(&item, (const char *[]){"heights", "widths", "angle", NULL});
    int32_t angle = 0;
    const bool read = read_sizes(ls_member(&item, "heights"), entry->tile.heights) &&
                      read_sizes(ls_member(&item, "widths"), entry->tile.widths) &&
                      ls_read_integer(ls_member(&item, "angle"), 0, UINT8_MAX, &angle);
    entry->tile.angle = (ls_angle)angle;
    return read;
}

static bool read_strip(ls_field item, guint tile_count, ls_tile_strip *strip) {
    if (json_array_size(item.json) < 2) {
        ls_report_expected(item, "[column, row, cell, cell, ...]");
        return false;
    }
    if (!ls_read_integer(ls_element(&item, 0), LS_FIRST_CELL, LS_LAST_CELL, &strip->column) ||
        !ls_read_integer(ls_element(&item, 1), LS_FIRST_CELL, LS_LAST_CELL, &strip->row)) {
        return false;
    }
    strip->cell_count = json_array_size(item.json) - 2;
    if (strip->cell_count > (size_t)(LS_LAST_CELL + 1 - strip->column)) {
        return LS_REFUSE_FIELD(item, "the strip runs past column %d, the last there can be", LS_LAST_CELL);
    }
    uint16_t *cells = g_new(uint16_t, strip->cell_count);
    strip->cells = cells;
    for (size_t i = 0; i < strip->cell_count; i++) {
        const ls_field cell = ls_element(&item, i + 2);
        int32_t value;
        if (!ls_read_integer(cell, 0, UINT16_MAX, &value)) {
            return false;
        }
        const guint tile = (guint)value & LS_CELL_TILE;
        if (tile != 0 && tile >= tile_count) {
            return LS_REFUSE_FIELD(cell, "%d means tile %u, but the set has only %u tiles", value, tile,
                                   tile_count);
        }
        cells[i] = (uint16_t)value;
    }
    return true;
}

static bool read_layer(const ls_field *field, ls_layer layer, ls_tiles *tiles) {
    const ls_field list = ls_member(field, layer_keys[layer]);
    if (!ls_is_given(list)) {
        return true;
    }
    GArray *strips = new_items(list, sizeof(ls_tile_strip), clear_strip);
    tiles->strips[layer] = strips;
    bool read = ls_expect_array(list);
    for (guint i = 0; read && i < strips->len; i++) {
        read = read_strip(ls_element(&list, i), tiles->set->len, &g_array_index(strips, ls_tile_strip, i));
    }
    return read;
}

static bool read_run(ls_field item, ls_rect *run) {
    if (json_array_size(item.json) != 3) {
        ls_report_expected(item, "[column, row, count]");
        return false;
    }
    int32_t count = 0;
    const bool read = ls_read_integer(ls_element(&item, 0), LS_FIRST_CELL, LS_LAST_CELL, &run->left) &&
                      ls_read_integer(ls_element(&item, 1), LS_FIRST_CELL, LS_LAST_CELL, &run->top) &&
                      ls_read_integer(ls_element(&item, 2), 1, LS_LAST_CELL + 1 - run->left, &count);
    run->right = run->left + count - 1;
    run->bottom = run->top;
    return read;
}

static bool read_core(ls_field list, ls_tiles *tiles) {
    if (!ls_is_given(list)) {
        return true;
    }
    tiles->core = new_items(list, sizeof(ls_rect), NULL);
    bool read = ls_expect_array(list);
    for (guint i = 0; read && i < tiles->core->len; i++) {
        read = read_run(ls_element(&list, i), &g_array_index(tiles->core, ls_rect, i));
    }
    return read;
}

bool ls_read_tiles(ls_field field, ls_tiles *tiles) {
    if (!ls_expect_object(field)) {
        return false;
    }
    tiles->unknown = ls_unknown_members(&field, (const char *[]){"set", "a", "b", "core", NULL});
    const ls_field set = ls_member(&field, "set");
    if (json_array_size(set.json) > LS_MAX_TILES) {
        return LS_REFUSE_FIELD(set, "there are %zu tiles; the limit is %d", json_array_size(set.json),
                               LS_MAX_TILES);
    }
    tiles->set = new_items(set, sizeof(ls_tile_entry), clear_entry);
    bool read = ls_expect_array(set);
    for (guint i = 0; read && i < tiles->set->len; i++) {
        read = read_tile(ls_element(&set, i), &g_array_index(tiles->set, ls_tile_entry, i));
    }
    return read && read_layer(&field, LS_LAYER_A, tiles) && read_layer(&field, LS_LAYER_B, tiles) &&
           read_core(ls_member(&field, "core"), tiles);
}

static void write_sizes(GString *out, const char *separator, const char *key,
                        const int8_t sizes[LS_TILE_SIZE]) {
    ls_write_key(out, separator, key);
    for (int i = 0; i < LS_TILE_SIZE; i++) {
        g_string_append_printf(out, "%c%d", i == 0 ? '[' : ',', sizes[i]);
    }
    g_string_append_c(out, ']');
}

static void start_line(GString *out, guint index) {
    g_string_append(out, index == 0 ? "\n      " : ",\n      ");
}

static void end_list(GString *out, guint count) {
    g_string_append(out, count == 0 ? "]" : "\n    ]");
}

static void write_layer(GString *out, const char *key, const GArray *strips) {
    ls_write_key(out, ",\n    ", key);
    g_string_append_c(out, '[');
    for (guint i = 0; i < strips->len; i++) {
        const ls_tile_strip *strip = &g_array_index(strips, ls_tile_strip, i);
        start_line(out, i);
        g_string_append_printf(out, "[%d, %d", strip->column, strip->row);
        for (size_t cell = 0; cell < strip->cell_count; cell++) {
            g_string_append_printf(out, ", %u", strip->cells[cell]);
        }
        g_string_append_c(out, ']');
    }
    end_list(out, strips->len);
}

/// A row to a line.
static void write_core(GString *out, const GArray *core) {
    g_string_append(out, ",\n    \"core\": [");
    for (guint i = 0; i < core->len; i++) {
        const ls_rect *run = &g_array_index(core, ls_rect, i);
        if (i > 0 && run[-1].top == run->top) {
            g_string_append(out, ", ");
        } else {
            start_line(out, i);
        }
        g_string_append_printf(out, "[%d, %d, %d]", run->left, run->top, run->right - run->left + 1);
    }
    end_list(out, core->len);
}

void ls_write_tiles(GString *out, const ls_tiles *tiles) {
    g_string_append(out, "{\n    \"set\": [");
    for (guint i = 0; i < tiles->set->len; i++) {
        const ls_tile_entry *entry = &g_array_index(tiles->set, ls_tile_entry, i);
        start_line(out, i);
        write_sizes(out, "{", "heights", entry->tile.heights);
        write_sizes(out, ", ", "widths", entry->tile.widths);
        g_string_append_printf(out, ", \"angle\": %u", entry->tile.angle);
        ls_write_members(out, ", ", entry->unknown);
        g_string_append_c(out, '}');
    }
    end_list(out, tiles->set->len);
    for (size_t layer = 0; layer < G_N_ELEMENTS(layer_keys); layer++) {
        if (tiles->strips[layer] != NULL) {
            write_layer(out, layer_keys[layer], tiles->strips[layer]);
        }
    }
    if (tiles->core != NULL) {
        write_core(out, tiles->core);
    }
    ls_write_members(out, ",\n    ", tiles->unknown);
    g_string_append(out, "\n  }");
}

ls_tiles ls_tiles_share(const ls_tiles *tiles) {
    GArray *const arrays[] = {tiles->set, tiles->strips[LS_LAYER_A], tiles->strips[LS_LAYER_B], tiles->core};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++) {
        if (arrays[i] != NULL) {
            g_array_ref(arrays[i]);
        }
    }
    json_incref(tiles->unknown);
    return *tiles;
}
