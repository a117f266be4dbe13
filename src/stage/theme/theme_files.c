// A theme's pictures and sounds: those that lie in its folder, and those that its JSON names.
#include <string.h>

#include "loopsmith/creature.h"
#include "stage/creatures/confined_file.h"
#include "stage/theme/reading.h"

enum { DEEPEST_FOLDER = 4, MOST_FILES = 4096, LARGEST_FRAME = 4096 };

static const char *const picture_endings[] = {".png", ".svg", NULL};
static const char *const sound_endings[] = {".wav", ".ogg", ".tune", NULL};
static const char *const unread_endings[] = {".jpg", ".jpeg", ".gif", ".bmp", ".webp",
                                             ".mp3", ".flac", ".m4a", ".mid", NULL};

typedef struct picture_entry {
    int32_t frames;
    float width, height, anchor[2];
} picture_entry;

static const ls_value picture_values[] = {
    {"frames", LS_VALUE_WHOLE, offsetof(picture_entry, frames), .least = 1, .most = LS_MAX_PICTURE_FRAMES},
    {"width", LS_VALUE_NUMBER, offsetof(picture_entry, width), .least = 1, .most = LARGEST_FRAME},
    {"height", LS_VALUE_NUMBER, offsetof(picture_entry, height), .least = 1, .most = LARGEST_FRAME},
    {"anchor", LS_VALUE_PAIR, offsetof(picture_entry, anchor), .least = 0, .most = LS_LONGEST_PICTURE_SIDE},
    {"file", .kind = LS_VALUE_OTHER},
    {0},
};

typedef struct sound_entry {
    float loop, volume;
} sound_entry;

static const ls_value sound_values[] = {
    {"loop", LS_VALUE_NUMBER, offsetof(sound_entry, loop), .least = 0, .most = 3600},
    {"volume", LS_VALUE_NUMBER, offsetof(sound_entry, volume), .least = 0, .most = 4},
    {"file", .kind = LS_VALUE_OTHER},
    {0},
};

void ls_free_theme_picture(gpointer picture) {
    g_free(((ls_theme_picture *)picture)->file);
    g_free(((ls_theme_picture *)picture)->path);
    g_free(picture);
}

void ls_free_theme_sound(gpointer sound) {
    for (ls_theme_sound_file *next = sound; next != NULL;) {
        g_autofree ls_theme_sound_file *file = next;
        g_free(file->file);
        g_free(file->path);
        next = file->replaced;
    }
}

void ls_free_theme_file(gpointer file) {
    g_free(((ls_theme_file *)file)->name);
    g_free(((ls_theme_file *)file)->path);
    g_free(file);
}

void ls_note_theme_file(const ls_theme_link *link, const char *file, const char *path) {
    if (link->home != LS_BUNDLED) {
        const ls_theme_file named = {g_build_filename(link->label, file, NULL), g_strdup(path)};
        g_ptr_array_add(link->theme->own_names, g_memdup2(&named, sizeof named));
    }
    if (path == NULL) {
        return;
    }
    g_ptr_array_add(link->theme->watched, g_strdup(path));
    if (link->home != LS_BUNDLED &&
        !g_ptr_array_find_with_equal_func(link->theme->own_files, path, g_str_equal, NULL)) {
        g_ptr_array_add(link->theme->own_files, g_strdup(path));
    }
}

static char *find_file(const ls_theme_link *link, const char *file, ls_report *report) {
    char *path = ls_confine(link->folder, file, report);
    ls_note_theme_file(link, file, path);
    if (path == NULL && link->folder != NULL && ls_objection_to_name(file) == NULL) {
        g_ptr_array_add(link->theme->watched, g_build_filename(link->folder, file, NULL));
    }
    return path;
}

/// With no file, it is a placeholder.
static ls_theme_picture *replace_picture(const ls_theme_link *link, const char *name, char *file) {
    const ls_theme_picture *old = ls_theme_picture_named(link->theme, name);
    ls_theme_picture *picture = g_new(ls_theme_picture, 1);
    *picture = (ls_theme_picture){.said = {.anchor = {-1, -1}}};
    picture->file = file;
    if (old != NULL) {
        picture->replaced = old->size.frames != 0 ? old->size : old->replaced;
    }
    g_hash_table_insert(link->theme->pictures, g_strdup(name), picture);
    return picture;
}

static ls_theme_picture *add_picture(const ls_theme_link *link, const char *name, const char *file,
                                     const ls_place *place) {
    ls_theme_picture *picture = replace_picture(link, name, g_build_filename(link->label, file, NULL));
    ls_error error;
    ls_report own = {.file = picture->file, .error = &error};
    g_autofree char *path = find_file(link, file, &own);
    g_autoptr(GBytes) bytes = path == NULL ? NULL : ls_read_plain_file(&own, path, LS_LARGEST_PICTURE_FILE);
    if (bytes != NULL && ls_read_picture_facts(&own, bytes, &picture->facts)) {
        picture->path = g_steal_pointer(&path);
    } else {
        ls_report_warning(link->report, place, "%s; a placeholder is shown", error.message);
    }
    return picture;
}

static void add_sound(const ls_theme_link *link, const char *name, const char *file, const ls_place *place) {
    g_autofree char *label = g_build_filename(link->label, file, NULL);
    ls_error error;
    char *path = find_file(link, file, &(ls_report){.file = label, .error = &error});
    if (path == NULL) {
        ls_report_warning(link->report, place, "%s; the usual sound is played", error.message);
        return;
    }
    ls_theme_sound_file *sound = g_new(ls_theme_sound_file, 1);
    g_autofree void *old_name = NULL;
    void *replaced = NULL;
    g_hash_table_steal_extended(link->theme->sounds, name, &old_name, &replaced);
    *sound = (ls_theme_sound_file){g_steal_pointer(&label), path, 0, 1, replaced};
    g_hash_table_insert(link->theme->sounds, g_strdup(name), sound);
}

static bool ends_in(const char *file, const char *const *endings) {
    return strrchr(file, '.') != NULL && ls_find_name(strrchr(file, '.'), endings) >= 0;
}

/// Backward, so that a PNG comes after an SVG of the same name and replaces it.
static gint compare_files(gconstpointer a, gconstpointer b) {
    return g_ascii_strcasecmp(*(char *const *)b, *(char *const *)a);
}

/// Adds what is in one of the theme's folders to `entries`, by their paths from the theme's own.
static void list_folder(const ls_theme_link *link, const char *relative, GPtrArray *entries) {
    char *path = g_build_filename(link->folder, relative, NULL);
    g_ptr_array_add(link->theme->watched, path);
    g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
    for (const char *name;
         listing != NULL && entries->len <= MOST_FILES && (name = g_dir_read_name(listing)) != NULL;) {
        if (name[0] != '.' && strcmp(name, "__MACOSX") != 0 && g_utf8_validate(name, -1, NULL)) {
            g_ptr_array_add(entries, g_build_path("/", relative, name, NULL));
        }
    }
}

static bool is_folder_to_enter(const ls_theme_link *link, const char *relative) {
    g_auto(GStrv) steps = g_strsplit(relative, "/", -1);
    g_autofree char *path = g_build_filename(link->folder, relative, NULL);
    return g_strv_length(steps) < DEEPEST_FOLDER && !g_file_test(path, G_FILE_TEST_IS_SYMLINK) &&
           g_file_test(path, G_FILE_TEST_IS_DIR);
}

bool ls_scan_theme(const ls_theme_link *link) {
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(g_free);
    list_folder(link, "", entries);
    for (guint i = 0; i < entries->len; i++) {
        if (is_folder_to_enter(link, entries->pdata[i])) {
            list_folder(link, entries->pdata[i], entries);
        }
    }
    if (entries->len > MOST_FILES) {
        return LS_REFUSE(link->report, NULL, "its folder holds over %d files, which is the limit",
                         MOST_FILES);
    }
    g_ptr_array_sort(entries, compare_files);
    for (guint i = 0; i < entries->len; i++) {
        const char *file = entries->pdata[i];
        const bool is_picture = ends_in(file, picture_endings);
        if (is_picture || ends_in(file, sound_endings)) {
            g_autofree char *name = g_ascii_strdown(file, strrchr(file, '.') - file);
            if (is_picture) {
                add_picture(link, name, file, NULL);
            } else {
                add_sound(link, name, file, NULL);
            }
        } else if (ends_in(file, unread_endings)) {
            g_autofree char *label = g_build_filename(link->label, file, NULL);
            g_autofree char *quoted = ls_quote(label);
            ls_report_warning(
                link->report, NULL,
                "%s is not used; a picture is a PNG or an SVG, and a sound a WAV, an Ogg or a .tune", quoted);
        }
    }
    return true;
}

/// An entry is a file's name, or an object that may have one. `*file` stays NULL if it has none.
static bool read_entry(const ls_theme_link *link, ls_field item, const ls_value *table, void *entry,
                       const char **file) {
    if (json_is_string(item.json)) {
        return ls_read_text(item, file);
    }
    const ls_field field = ls_member(&item, "file");
    return ls_read_values(link, &item, table, entry) && (!ls_is_given(field) || ls_read_text(field, file));
}

static bool read_picture(const ls_theme_link *link, ls_field item) {
    picture_entry entry = {.anchor = {-1, -1}};
    const char *file = NULL;
    ls_look_name name;
    if (!ls_read_look_name(item, item.place.key, name) ||
        !read_entry(link, item, picture_values, &entry, &file)) {
        return false;
    }
    ls_theme_picture *picture = file != NULL ? add_picture(link, name, file, &item.place)
                                             : g_hash_table_lookup(link->theme->pictures, name);
    if (picture == NULL) {
        ls_report_warning(link->report, &item.place,
                          "there is no PNG or SVG of this name, and no \"file\" is given");
    } else {
        picture->said =
            (ls_picture_size){entry.frames, entry.width, entry.height, {entry.anchor[0], entry.anchor[1]}};
    }
    return true;
}

static bool read_sound(const ls_theme_link *link, ls_field item) {
    sound_entry entry = {.volume = 1};
    const char *file = NULL;
    ls_look_name name;
    if (!ls_read_look_name(item, item.place.key, name) ||
        !read_entry(link, item, sound_values, &entry, &file)) {
        return false;
    }
    if (file != NULL) {
        add_sound(link, name, file, &item.place);
    }
    ls_theme_sound_file *sound = g_hash_table_lookup(link->theme->sounds, name);
    if (sound != NULL) {
        sound->loop_start = entry.loop;
        sound->volume = entry.volume;
    } else if (file == NULL) {
        ls_report_warning(link->report, &item.place,
                          "there is no sound of this name, and no \"file\" is given");
    }
    return true;
}

bool ls_read_theme_pictures(const ls_theme_link *link, ls_field field) {
    return ls_read_each(link, field, read_picture);
}

bool ls_read_theme_sounds(const ls_theme_link *link, ls_field field) {
    return ls_read_each(link, field, read_sound);
}

bool ls_read_picture_name(const ls_theme_link *link, ls_field field, ls_look_name name) {
    const char *text;
    if (!ls_read_text(field, &text) || !ls_read_look_name(field, text, name)) {
        return false;
    }
    if (ls_theme_picture_named(link->theme, name) != NULL) {
        return true;
    }
    if (ends_in(text, picture_endings)) {
        add_picture(link, name, text, &field.place);
        return true;
    }
    g_autofree char *quoted = ls_quote(text);
    ls_report_warning(link->report, &field.place, "the theme has no picture %s; a placeholder is shown",
                      quoted);
    replace_picture(link, name, g_strdup(text));
    return true;
}
