#include "support/tile_stage.h"

#include <stdio.h>

ls_stage *make_tile_stage(const char *blocks_format, ...) {
    va_list arguments;
    va_start(arguments, blocks_format);
    g_autofree char *text = g_strdup_vprintf(blocks_format, arguments);
    va_end(arguments);
    g_auto(GStrv) blocks = g_strsplit(text, ";", -1);
    g_autoptr(GString) set = g_string_new("{'heights': " NO_SIZES ", 'widths': " NO_SIZES ", 'angle': 0}");
    g_autoptr(GString) strips = g_string_new("");
    for (int i = 0; blocks[i] != NULL; i++) {
        int left;
        int top;
        int width;
        int height;
        int angle;
        CHECK_EQUAL(sscanf(blocks[i], "%d %d %d %d %d", &left, &top, &width, &height, &angle), 5);
        CHECK_EQUAL((left | top | width | height) % LS_TILE_SIZE, 0);
        g_string_append_printf(set, ", {'heights': " FULL_SIZES ", 'widths': " FULL_SIZES ", 'angle': %d}",
                               angle);
        const int cell = (i + 1) | LS_CELL_TOP | (g_str_has_suffix(blocks[i], "top") ? 0 : LS_CELL_SIDES);
        for (int y = top; y < top + height; y += LS_TILE_SIZE) {
            g_string_append_printf(strips, ", [%d, %d", left / LS_TILE_SIZE, y / LS_TILE_SIZE);
            for (int x = 0; x < width; x += LS_TILE_SIZE) {
                g_string_append_printf(strips, ", %d", cell);
            }
            g_string_append_c(strips, ']');
        }
    }
    return make_stage("'start': [768, 1004], 'tiles': {'set': [%s], 'a': [%s]}", set->str, strips->str + 1);
}

ls_stage *make_room(int angle) {
    return make_tile_stage("448 448 640 64 %d; 448 1024 640 64 %d; 448 512 64 512 %d; 1024 512 64 512 %d",
                           angle, angle, angle, angle);
}
