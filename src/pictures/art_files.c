#include "pictures/art_files.h"

#include <librsvg/rsvg.h>
#include <math.h>
#include <string.h>

#include "loopsmith/creature.h"
#include "pictures/own_picture.h"
#include "stage/io/files.h"
#include "stage/io/json_read.h"

enum { MOST_FRAMES = 256, LARGEST_FRAME = 1024, LARGEST_SHEET = 32767 };

typedef struct sprite_entry {
    char *name, *path;
    RsvgHandle *svg; ///< NULL until it is drawn.
    RsvgRectangle size;
    int32_t frames;
    double zoom;
    double anchor[2];
} sprite_entry;

struct ls_art_files {
    sprite_entry *entries; ///< Sorted by name.
    size_t count;
    GHashTable *learnt; ///< Of ls_picture, by sprite.
    ls_theme *theme;    ///< NULL until it is set or asked for.
};

static bool read_entry(ls_field item, sprite_entry *entry, const char **file_name) {
    const ls_field anchor = ls_member(&item, "anchor");
    const ls_field file = ls_member(&item, "file");
    const ls_field zoom = ls_member(&item, "zoom");
    return ls_read_integer(ls_member(&item, "frames"), 1, MOST_FRAMES, &entry->frames) &&
           ls_read_number(ls_element(&anchor, 0), 0, LARGEST_FRAME, &entry->anchor[0]) &&
           ls_read_number(ls_element(&anchor, 1), 0, LARGEST_FRAME, &entry->anchor[1]) &&
           (!ls_is_given(file) || ls_read_text(file, file_name)) &&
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

static bool open_entry(ls_field item, const char *folder, sprite_entry *entry) {
    const char *file_name = item.place.key;
    *entry = (sprite_entry){.name = g_strdup(item.place.key), .zoom = 1};
    if (!read_entry(item, entry, &file_name)) {
        return false;
    }
    entry->path = g_strdup_printf("%s" G_DIR_SEPARATOR_S "%s.svg", folder, file_name);
    ls_report report = {.file = entry->path, .error = item.report->error};
    RsvgHandle *svg = open_svg(&report);
    if (svg == NULL) {
        return false;
    }
    RsvgRectangle *size = &entry->size;
    const bool has_size = rsvg_handle_get_intrinsic_size_in_pixels(svg, &size->width, &size->height);
    g_object_unref(svg);
    return (has_size && size->width >= 1 && size->height >= 1) ||
           LS_REFUSE(&report, NULL, "the picture needs a width and a height in pixels");
}

static int compare_names(const void *a, const void *b) {
    return strcmp(((const sprite_entry *)a)->name, ((const sprite_entry *)b)->name);
}

static bool open_list(ls_art_files *files, const char *folder, const char *name, ls_error *error) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    ls_report report = {.file = path, .error = error};
    g_autofree char *text = ls_read_text_file(&report);
    g_autoptr(json_t) json = text == NULL ? NULL : ls_parse_json(&report, text, strlen(text));
    const ls_field root = ls_root_field(&report, json);
    if (json == NULL || !ls_expect_object(root)) {
        return false;
    }
    files->entries = g_renew(sprite_entry, files->entries, files->count + json_object_size(json) + 1);
    for (void *at = json_object_iter(json); at != NULL; at = json_object_iter_next(json, at)) {
        if (!open_entry(ls_member(&root, json_object_iter_key(at)), folder,
                        &files->entries[files->count++])) {
            return false;
        }
    }
    return true;
}

ls_art_files *ls_art_files_open(const char *folder, ls_error *error) {
    g_autofree char *usual = g_build_filename(ls_data_folder(), "art", NULL);
    folder = folder != NULL ? folder : usual;
    g_autoptr(ls_art_files) files = g_new0(ls_art_files, 1);
    files->learnt = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    bool opened = open_list(files, folder, "sprites.json", error);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; opened && listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        opened = !g_str_has_suffix(name, ".sprites.json") || open_list(files, folder, name, error);
    }
    if (!opened) {
        return NULL;
    }
    qsort(files->entries, files->count, sizeof *files->entries, compare_names);
    return g_steal_pointer(&files);
}

void ls_art_files_close(ls_art_files *files) {
    if (files == NULL) {
        return;
    }
    for (size_t i = 0; i < files->count; i++) {
        g_free(files->entries[i].name);
        g_free(files->entries[i].path);
        g_clear_object(&files->entries[i].svg);
    }
    ls_theme_unref(files->theme);
    g_hash_table_unref(files->learnt);
    g_free(files->entries);
    g_free(files);
}

size_t ls_art_files_count(const ls_art_files *files) {
    return files->count;
}

const char *ls_art_files_path(const ls_art_files *files, size_t index) {
    return files->entries[index].path;
}

const char *ls_art_files_name(const ls_art_files *files, size_t index) {
    return files->entries[index].name;
}

static void learn_picture(void *context, const ls_picture *picture) {
    const ls_art_files *files = context;
    const ls_picture *known = ls_art_files_picture(files, picture->sprite);
    // The same pixels may have moved to another file.
    if (known == NULL || strcmp(known->path, picture->path) != 0) {
        ls_picture *copy = g_memdup2(picture, sizeof *picture);
        g_hash_table_replace(files->learnt, copy->sprite, copy);
    }
}

void ls_art_files_learn(ls_art_files *files, const ls_extras *extras) {
    if (extras != NULL) {
        ls_extras_visit_pictures(extras, learn_picture, files);
    }
}

const ls_picture *ls_art_files_picture(const ls_art_files *files, const char *sprite) {
    return g_hash_table_lookup(files->learnt, sprite);
}

/// Stretches by less than a pixel, so that every frame and every repeat of a pattern is whole pixels.
bool ls_art_files_draw(ls_art_files *files, size_t index, double scale, ls_sprite *sprite, ls_error *error) {
    sprite_entry *entry = &files->entries[index];
    const RsvgRectangle size = entry->size;
    ls_report report = {.file = entry->path, .error = error};
    ls_picture_size shown = {0};
    ls_art_files_size(files, entry->name, &shown);
    const double frame_width = fmax(round(shown.width * scale), 1);
    const double width = frame_width * entry->frames;
    const double height = fmax(round(shown.height * scale), 1);
    if (width > LARGEST_SHEET || height > LARGEST_SHEET) {
        return LS_REFUSE(&report, NULL,
                         "at this size the picture is %.0f x %.0f pixels; the limit is %d each way", width,
                         height, LARGEST_SHEET);
    }
    entry->svg = entry->svg != NULL ? entry->svg : open_svg(&report);
    if (entry->svg == NULL) {
        return false;
    }
    const char *name = sprite->name;
    *sprite = ls_sheet_layout(shown, (int32_t)frame_width, (int32_t)height, 0);
    sprite->name = name;
    sprite->sheet.pixels = g_new0(ls_colour, (size_t)(width * height));

    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)sprite->sheet.pixels, CAIRO_FORMAT_ARGB32, sprite->sheet.width, sprite->sheet.height,
        sprite->sheet.stride * (int)sizeof(ls_colour));
    cairo_t *cairo = cairo_create(surface);
    cairo_scale(cairo, width / size.width, height / size.height);
    g_autoptr(GError) failure = NULL;
    const bool drawn = rsvg_handle_render_document(entry->svg, cairo, &size, &failure);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    ls_find_margins(sprite);
    return drawn || LS_REFUSE(&report, NULL, "%s", failure->message);
}

void ls_art_files_forget(ls_art_files *files, size_t index) {
    g_clear_object(&files->entries[index].svg);
}

size_t ls_art_files_index(const ls_art_files *files, const char *name) {
    const sprite_entry *entry = bsearch(&(sprite_entry){.name = (char *)name}, files->entries, files->count,
                                        sizeof *entry, compare_names);
    return entry == NULL ? files->count : (size_t)(entry - files->entries);
}

bool ls_art_files_size(const ls_art_files *files, const char *name, ls_picture_size *size) {
    const size_t index = ls_art_files_index(files, name);
    const sprite_entry *entry = index < files->count ? &files->entries[index] : NULL;
    if (entry != NULL) {
        const double width = entry->size.width / entry->frames;
        *size = (ls_picture_size){entry->frames,
                                  width * entry->zoom,
                                  entry->size.height * entry->zoom,
                                  {entry->anchor[0] / width, entry->anchor[1] / entry->size.height}};
    }
    return entry != NULL;
}

const ls_theme *ls_art_files_theme(ls_art_files *files) {
    files->theme = files->theme != NULL ? files->theme : ls_theme_of(NULL);
    return files->theme;
}

void ls_art_files_set_theme(ls_art_files *files, const ls_theme *theme) {
    if (files->theme == NULL || strcmp(files->theme->signature, theme->signature) != 0) {
        ls_theme_unref(files->theme);
        files->theme = ls_theme_ref(theme);
    }
}

bool ls_art_files_draw_themed(const ls_art_files *files, const ls_theme *theme, const char *name,
                              double scale, size_t room, ls_sprite *sprite) {
    const ls_theme_picture *picture = ls_theme_picture_named(theme, name);
    if (picture != NULL) {
        ls_draw_theme_picture(picture, ls_art_files_themed_size(files, theme, name), scale, room, sprite,
                              &(ls_report){.file = ""});
    }
    return picture != NULL;
}
