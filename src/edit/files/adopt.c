#include <string.h>

#include "edit/files/store.h"
#include "sounds/sound_file.h"
#include "stage/creatures/confined_file.h"
#include "stage/creatures/picture_facts.h"
#include "stage/io/files.h"

/// The file's own name, or that with a number in front if a different file has it.
static char *free_name(const char *folder, const char *path, const GBytes *bytes) {
    g_autofree char *base = g_filename_display_basename(path);
    for (int number = 1;; number++) {
        g_autofree char *name = number == 1 ? g_strdup(base) : g_strdup_printf("%d-%s", number, base);
        g_autofree char *target = g_build_filename(folder, name, NULL);
        if (!g_file_test(target, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK)) {
            return g_steal_pointer(&name);
        }
        const bool plain =
            g_file_test(target, G_FILE_TEST_IS_REGULAR) && !g_file_test(target, G_FILE_TEST_IS_SYMLINK);
        g_autoptr(GBytes) there = plain ? ls_read_file(&(ls_report){.file = target}) : NULL;
        if (there != NULL && g_bytes_equal(there, bytes)) {
            return g_steal_pointer(&name);
        }
    }
}

char *ls_adopt_file(const char *folder, const char *path, ls_error *error) {
    ls_report report = {.file = path, .error = error};
    if (folder == NULL) {
        ls_report_error(&report, NULL, "save the stage first, since its files are kept beside it");
        return NULL;
    }
    g_autofree char *whole_folder = g_canonicalize_filename(folder, NULL);
    g_autofree char *prefix = g_strconcat(whole_folder, G_DIR_SEPARATOR_S, NULL);
    if (g_str_has_prefix(path, prefix) && g_utf8_validate(path + strlen(prefix), -1, NULL)) {
        return g_strdup(path + strlen(prefix));
    }
    g_autoptr(GBytes) bytes = ls_read_file(&report);
    g_autofree char *name = bytes == NULL ? NULL : free_name(folder, path, bytes);
    g_autofree char *target = name == NULL ? NULL : g_build_filename(folder, name, NULL);
    report.file = target;
    return name != NULL && ls_write_file(&report, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes))
               ? g_steal_pointer(&name)
               : NULL;
}

bool ls_check_media(const char *path, bool is_music, ls_error *error) {
    g_autofree char *name = g_filename_display_basename(path);
    if (is_music) {
        ls_sound sound = {0};
        const bool read = ls_sound_read(&(ls_report){.file = name, .error = error},
                                        (ls_sound_request){.path = path, .volume = 1, .loops = true}, &sound);
        ls_sound_clear(&sound);
        return read;
    }
    ls_report report = {.file = name, .error = error};
    g_autoptr(GBytes) bytes = ls_read_plain_file(&report, path, LS_LARGEST_PICTURE_FILE);
    ls_picture_facts facts;
    return bytes != NULL && ls_read_picture_facts(&report, bytes, &facts);
}
