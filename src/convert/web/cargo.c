#include "convert/web/cargo.h"

#include <string.h>

#include "pictures/catalogue.h"
#include "pictures/own_picture.h"
#include "sounds/stage_sounds.h"
#include "stage/creatures/confined_file.h"
#include "stage/io/files.h"

static void clear_dressing(gpointer item) {
    const ls_dressing *dressing = item;
    for (size_t i = 0; i < dressing->picture_count; i++) {
        g_free((gpointer)dressing->pictures[i].name);
    }
    g_free((gpointer)dressing->pictures);
}

bool ls_cargo_open(ls_cargo *cargo, const ls_warning_sink *warnings, ls_error *error) {
    *cargo = (ls_cargo){
        .files = g_array_new(FALSE, TRUE, sizeof(ls_carried_file)),
        .by_bytes = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, g_free),
        .dressings = g_array_new(FALSE, TRUE, sizeof(ls_dressing)),
        .recipes = g_ptr_array_new_with_free_func(g_free),
        .art = ls_art_files_open(NULL, error),
        .warnings = warnings,
    };
    g_array_set_size(cargo->files, 1);
    g_array_set_clear_func(cargo->dressings, clear_dressing);
    return cargo->art != NULL;
}

void ls_cargo_close(ls_cargo *cargo) {
    g_array_unref(cargo->files);
    g_hash_table_unref(cargo->by_bytes);
    g_array_unref(cargo->dressings);
    g_ptr_array_unref(cargo->recipes);
    ls_art_files_close(cargo->art);
}

size_t ls_cargo_add_file(ls_cargo *cargo, ls_file_kind kind, GBytes *bytes) {
    const size_t *known = g_hash_table_lookup(cargo->by_bytes, bytes);
    if (known != NULL) {
        g_bytes_unref(bytes);
        return *known;
    }
    const size_t index = cargo->files->len;
    const ls_carried_file file = {kind, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)};
    g_array_append_val(cargo->files, file);
    g_hash_table_insert(cargo->by_bytes, bytes, g_memdup2(&index, sizeof index));
    return index;
}

/// librsvg draws an SVG that names no namespace, and browsers do not.
static GBytes *with_namespace(GBytes *svg) {
    g_autoptr(GString) text = g_string_new_len(g_bytes_get_data(svg, NULL), (gssize)g_bytes_get_size(svg));
    if (strstr(text->str, "www.w3.org/2000/svg") == NULL) {
        g_string_replace(text, "<svg", "<svg xmlns='http://www.w3.org/2000/svg'", 0);
    }
    return g_string_free_to_bytes(g_steal_pointer(&text));
}

static ls_carried_picture carry_picture(ls_cargo *cargo, const char *name, const char *path,
                                        ls_picture_size size, int32_t rim) {
    ls_carried_picture picture = {g_strdup(name), .size = size, .rim = rim};
    ls_error error;
    ls_report report = {.file = path, .error = &error};
    g_autoptr(GBytes) bytes =
        path == NULL ? NULL : ls_read_plain_file(&report, path, LS_LARGEST_PICTURE_FILE);
    ls_picture_facts facts;
    if (bytes != NULL && ls_read_picture_facts(&report, bytes, &facts)) {
        picture.file = facts.is_png ? ls_cargo_add_file(cargo, LS_FILE_PNG, g_bytes_ref(bytes))
                                    : ls_cargo_add_file(cargo, LS_FILE_SVG, with_namespace(bytes));
        picture.file_size[0] = facts.width;
        picture.file_size[1] = facts.height;
    } else if (path != NULL && cargo->warnings != NULL) {
        g_autofree char *message = g_strdup_printf("%s; a placeholder is shown", error.message);
        cargo->warnings->warn(cargo->warnings->context, message);
    }
    return picture;
}

static gint compare_pictures(gconstpointer a, gconstpointer b) {
    return strcmp(((const ls_carried_picture *)a)->name, ((const ls_carried_picture *)b)->name);
}

static void carry_pictures(ls_cargo *cargo, const ls_theme *theme, const GPtrArray *own,
                           ls_dressing *dressing) {
    GArray *pictures = g_array_new(FALSE, FALSE, sizeof(ls_carried_picture));
    g_autoptr(GArray) catalogue = ls_catalogue_of(cargo->art, theme);
    for (guint i = 0; i < catalogue->len; i++) {
        const ls_catalogue_entry *entry = &g_array_index(catalogue, ls_catalogue_entry, i);
        const ls_theme_picture *themed = ls_theme_picture_named(theme, entry->name);
        const ls_carried_picture picture = carry_picture(cargo, entry->name, entry->path, entry->size,
                                                         themed != NULL ? ls_theme_picture_rim(themed) : 0);
        g_array_append_val(pictures, picture);
    }
    for (guint i = 0; i < own->len; i++) {
        const ls_picture *given = own->pdata[i];
        const ls_carried_picture picture =
            carry_picture(cargo, given->sprite, given->path, ls_own_picture_size(given), LS_SHEET_RIM);
        g_array_append_val(pictures, picture);
    }
    g_array_sort(pictures, compare_pictures);
    dressing->picture_count = pictures->len;
    dressing->pictures = (void *)g_array_free(pictures, FALSE);
}

/// An Ogg goes as it is, for the browser to decode, since its samples would be ten times the size.
static size_t carry_recording(ls_cargo *cargo, const ls_recording *recording, const char *path) {
    g_autoptr(GBytes) file = ls_read_file(&(ls_report){.file = path});
    if (file != NULL && g_bytes_get_size(file) > 4 && memcmp(g_bytes_get_data(file, NULL), "OggS", 4) == 0) {
        return ls_cargo_add_file(cargo, LS_FILE_OGG, g_steal_pointer(&file));
    }
    const size_t samples = (size_t)recording->length * (size_t)recording->channels;
    return ls_cargo_add_file(
        cargo, LS_FILE_RECORDING,
        g_bytes_new(recording, sizeof *recording + samples * sizeof *recording->samples));
}

static void carry_sounds(ls_cargo *cargo, const ls_stage *stage, ls_dressing *dressing) {
    g_autoptr(GHashTable) paths = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(ls_sound_bank) bank = ls_sounds_load_noting(stage, cargo->warnings, paths);
    for (size_t i = 0; i < LS_SOUND_COUNT; i++) {
        const ls_sound *sound = ls_bank_sound(bank, i);
        ls_carried_sound *carried = &dressing->sounds[i];
        *carried = (ls_carried_sound){.volume = sound->volume, .loops = sound->loops};
        if (sound->tune != NULL) {
            const size_t size = sizeof(ls_tune) + (size_t)sound->tune->note_count * sizeof(ls_note);
            carried->file = ls_cargo_add_file(cargo, LS_FILE_TUNE, g_bytes_new(sound->tune, size));
        } else if (sound->recording != NULL) {
            carried->file =
                carry_recording(cargo, sound->recording, g_hash_table_lookup(paths, sound->recording));
            carried->loop_start = (double)sound->recording->loop_start / sound->recording->rate;
        }
    }
}

size_t ls_cargo_add_dressing(ls_cargo *cargo, const ls_stage *stage) {
    g_autoptr(ls_theme) theme = ls_theme_of(stage);
    g_autoptr(GPtrArray) own = ls_pictures_of(stage);
    g_autoptr(GString) recipe = g_string_new(theme->signature);
    for (guint i = 0; i < own->len; i++) {
        g_string_append(recipe, ((const ls_picture *)own->pdata[i])->sprite);
    }
    guint index;
    if (g_ptr_array_find_with_equal_func(cargo->recipes, recipe->str, g_str_equal, &index)) {
        return index;
    }
    index = cargo->dressings->len;
    g_ptr_array_add(cargo->recipes, g_strdup(recipe->str));
    g_array_set_size(cargo->dressings, index + 1);
    ls_dressing *dressing = &g_array_index(cargo->dressings, ls_dressing, index);
    dressing->look = theme->look;
    carry_pictures(cargo, theme, own, dressing);
    carry_sounds(cargo, stage, dressing);
    return index;
}
