#include "pictures/art_files.h"

#include <librsvg/rsvg.h>
#include <math.h>
#include <string.h>

#include "stage/io/files.h"
#include "stage/io/json_read.h"

enum { MOST_FRAMES = 256, LARGEST_FRAME = 1024, LARGEST_SHEET = 32767 };

typedef struct sprite_entry {
    const char *file;
    int32_t frames;
    double zoom;
    double anchor[2];
} sprite_entry;

static bool read_entry(ls_field item, sprite_entry *entry) {
    const ls_field anchor = ls_member(&item, "anchor");
    const ls_field file = ls_member(&item, "file");
    const ls_field zoom = ls_member(&item, "zoom");
    *entry = (sprite_entry){.file = item.place.key, .zoom = 1};
    return ls_read_integer(ls_member(&item, "frames"), 1, MOST_FRAMES, &entry->frames) &&
           ls_read_number(ls_element(&anchor, 0), 0, LARGEST_FRAME, &entry->anchor[0]) &&
           ls_read_number(ls_element(&anchor, 1), 0, LARGEST_FRAME, &entry->anchor[1]) &&
           (!ls_is_given(file) || ls_read_text(file, &entry->file)) &&
           (!ls_is_given(zoom) || ls_read_number(zoom, 0, 4, &entry->zoom));
}

static RsvgHandle *open_svg(ls_report *report) {
    g_autoptr(GBytes) bytes = ls_read_file(report);
    if (bytes == NULL) {
        return NULL;
    }
    // With no base file, the picture can refer to nothing outside itself.
    g_autoptr(GError) failure = NULL;
    RsvgHandle *svg =
        rsvg_handle_new_from_data(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &failure);
    if (svg == NULL) {
        ls_report_error(report, NULL, "%s", failure->message);
    }
    return svg;
}

/// Stretches by less than a pixel, so that every frame and every repeat of a pattern is whole pixels.
static bool draw_sheet(ls_report *report, RsvgHandle *svg, const sprite_entry *entry, double scale,
                       ls_sprite *sprite) {
    RsvgRectangle size = {0};
    if (!rsvg_handle_get_intrinsic_size_in_pixels(svg, &size.width, &size.height) || size.width < 1 ||
        size.height < 1) {
        return LS_REFUSE(report, NULL, "the picture needs a width and a height in pixels");
    }
    const double width = fmax(round(size.width / entry->frames * scale * entry->zoom), 1) * entry->frames;
    const double height = fmax(round(size.height * scale * entry->zoom), 1);
    if (width > LARGEST_SHEET || height > LARGEST_SHEET) {
        return LS_REFUSE(report, NULL,
                         "at this size the picture is %.0f x %.0f pixels; the limit is %d each way", width,
                         height, LARGEST_SHEET);
    }
    sprite->sheet = (ls_image){g_new0(ls_colour, (size_t)(width * height)), (int32_t)width, (int32_t)height,
                               (int32_t)width};
    sprite->frame_count = entry->frames;
    sprite->anchor_x = (int32_t)round(entry->anchor[0] * width / size.width);
    sprite->anchor_y = (int32_t)round(entry->anchor[1] * height / size.height);

    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)sprite->sheet.pixels, CAIRO_FORMAT_ARGB32, sprite->sheet.width, sprite->sheet.height,
        sprite->sheet.stride * (int)sizeof(ls_colour));
    cairo_t *cairo = cairo_create(surface);
    cairo_scale(cairo, width / size.width, height / size.height);
    g_autoptr(GError) failure = NULL;
    const bool drawn = rsvg_handle_render_document(svg, cairo, &size, &failure);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return drawn || LS_REFUSE(report, NULL, "%s", failure->message);
}

static bool load_sprite(ls_field item, const char *folder, double scale, ls_sprite *sprite) {
    sprite_entry entry;
    sprite->name = g_strdup(item.place.key);
    if (!read_entry(item, &entry)) {
        return false;
    }
    g_autofree char *path = g_strdup_printf("%s" G_DIR_SEPARATOR_S "%s.svg", folder, entry.file);
    ls_report report = {.file = path, .error = item.report->error};
    g_autoptr(GObject) svg = G_OBJECT(open_svg(&report));
    return svg != NULL && draw_sheet(&report, RSVG_HANDLE(svg), &entry, scale, sprite);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(((const ls_sprite *)a)->name, ((const ls_sprite *)b)->name);
}

ls_art *ls_art_load(double scale, ls_error *error) {
    const char *data = g_getenv("LOOPSMITH_DATA");
    g_autofree char *folder = g_build_filename(data != NULL ? data : LS_SOURCE_DATA_DIR, "art", NULL);
    g_autofree char *path = g_build_filename(folder, "sprites.json", NULL);
    ls_report report = {.file = path, .error = error};
    g_autofree char *text = ls_read_text_file(&report);
    g_autoptr(json_t) json = text == NULL ? NULL : ls_parse_json(&report, text, strlen(text));
    const ls_field root = ls_root_field(&report, json);
    if (json == NULL || !ls_expect_object(root)) {
        return NULL;
    }
    g_autoptr(ls_art) art = g_new(ls_art, 1);
    *art = (ls_art){.scale = scale, .sprites = g_new0(ls_sprite, json_object_size(json) + 1)};
    for (void *at = json_object_iter(json); at != NULL; at = json_object_iter_next(json, at)) {
        if (!load_sprite(ls_member(&root, json_object_iter_key(at)), folder, scale,
                         &art->sprites[art->sprite_count++])) {
            return NULL;
        }
    }
    qsort(art->sprites, art->sprite_count, sizeof *art->sprites, compare_names);
    return g_steal_pointer(&art);
}

void ls_art_free(ls_art *art) {
    if (art == NULL) {
        return;
    }
    for (size_t i = 0; i < art->sprite_count; i++) {
        g_free((gpointer)art->sprites[i].name);
        g_free(art->sprites[i].sheet.pixels);
    }
    g_free(art->sprites);
    g_free(art);
}
