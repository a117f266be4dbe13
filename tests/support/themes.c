#include "support/themes.h"

#include <math.h>

void write_deep(const scratch *s, const char *name, const char *quoted) {
    g_autofree char *path = scratch_path(s, name);
    g_autofree char *folder = g_path_get_dirname(path);
    CHECK_EQUAL(g_mkdir_with_parents(folder, 0700), 0);
    scratch_write(s, name, quoted);
}

void write_swatch(const scratch *s, const char *name, int width, int height, const char *colour) {
    g_autofree char *text = g_strdup_printf("<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d'>"
                                            "<rect width='100%%' height='100%%' fill='%s'/></svg>",
                                            width, height, colour);
    write_deep(s, name, text);
}

photo take_photo(const ls_stage *stage, double scale, ls_rect area) {
    const int32_t width = (int32_t)((area.right - area.left) * scale);
    const int32_t height = (int32_t)((area.bottom - area.top) * scale);
    const photo p = {{g_new0(ls_colour, (size_t)width * (size_t)height), width, height, width},
                     scale,
                     (int32_t)(area.left * scale),
                     (int32_t)(area.top * scale)};
    g_autoptr(ls_art) art = ls_art_load_for(stage, scale, NULL);
    g_autoptr(ls_world) world = make_world(stage, "%s", "");
    const ls_scene scene = ls_scene_start(world);
    g_autoptr(ls_renderer) renderer = ls_renderer_create(stage, art, width, height, NULL);
    ls_draw_map(renderer, world, &scene, p.image, p.left, p.top);
    return p;
}

void photo_clear(photo *p) {
    g_free(p->image.pixels);
}

ls_colour colour_at(const photo *p, double x, double y) {
    const int32_t column = (int32_t)floor(x * p->scale) - p->left;
    const int32_t row = (int32_t)floor(y * p->scale) - p->top;
    CHECK_RANGE(column, 0, p->image.width - 1);
    CHECK_RANGE(row, 0, p->image.height - 1);
    return ls_image_row(&p->image, row)[column];
}

double area_of_colour(const photo *p, ls_colour colour) {
    int count = 0;
    for (int32_t i = 0; i < p->image.width * p->image.height; i++) {
        count += p->image.pixels[i] == colour;
    }
    return count / (p->scale * p->scale);
}
