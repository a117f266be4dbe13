// The numbers and the files that a project's keys give.
#include <string.h>

#include "convert/classic/kosinski.h"
#include "convert/classic/project.h"
#include "stage/creatures/confined_file.h"

enum { LARGEST_FILE = 1 << 20, LONGEST_NAME = 1024 };

static bool parse_number(char *text, unsigned base, int least, int most, int *value) {
    const char *digits = g_strstrip(text);
    if (base == 16 && (digits[0] == '$' || g_ascii_strncasecmp(digits, "0x", 2) == 0)) {
        digits += digits[0] == '$' ? 1 : 2;
    }
    gint64 number = 0;
    const bool parsed = g_ascii_string_to_signed(digits, base, least, most, &number, NULL);
    *value = (int)number;
    return parsed;
}

GArray *ls_project_numbers(const ls_project *project, const char *key, unsigned base, int least, int most) {
    const char *text = ls_project_value(project, key);
    g_auto(GStrv) items = g_strsplit(text != NULL ? text : "", ",", -1);
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(int));
    for (char **item = items; *item != NULL; item++) {
        int number;
        if (!parse_number(*item, base, least, most, &number)) {
            g_autofree char *quoted = ls_quote(*item);
            ls_report_error(project->report, LS_AT_KEY(NULL, key),
                            base == 16 ? "%s is not a hexadecimal number from %X to %X"
                                       : "%s is not a number from %d to %d",
                            quoted, least, most);
            return NULL;
        }
        g_array_append_val(numbers, number);
    }
    return g_steal_pointer(&numbers);
}

bool ls_project_number(const ls_project *project, const char *key, unsigned base, int most, int *value) {
    g_autoptr(GArray) numbers = ls_project_numbers(project, key, base, 0, most);
    if (numbers == NULL) {
        return false;
    }
    *value = numbers->len > 0 ? g_array_index(numbers, int, 0) : *value;
    return numbers->len <= 1 || LS_REFUSE(project->report, LS_AT_KEY(NULL, key), "expected one number");
}

char *ls_project_path(const ls_project *project, const char *name) {
    g_autofree char *folder = g_path_get_dirname(project->report->file);
    g_autofree char *short_name = g_strndup(name, LONGEST_NAME); // Each step may cost a folder's listing.
    g_autofree char *spelling = ls_spell_as_on_disk(folder, short_name);
    return g_build_filename(folder, spelling, NULL);
}

static bool is_absolute(const char *name) {
    return name[0] == '/' || name[0] == '\\' || (g_ascii_isalpha(name[0]) && name[1] == ':');
}

bool ls_project_read_named(const ls_project *project, const char *name, ls_file_form form,
                           ls_project_file *file) {
    g_autofree char *printable = g_utf8_make_valid(name, (gssize)strnlen(name, LONGEST_NAME));
    for (char *at = printable; *at != '\0'; at = g_utf8_next_char(at)) {
        if (g_unichar_iscntrl(g_utf8_get_char(at))) {
            memset(at, '?', (size_t)(g_utf8_next_char(at) - at));
        }
    }
    *file = (ls_project_file){*project->report, g_strdup_printf("%s: %s", project->report->file, printable),
                              NULL, NULL, 0};
    file->report.file = file->shown;
    if (is_absolute(name)) {
        return LS_REFUSE(&file->report, NULL,
                         "an absolute path is not allowed; give it from the project's folder");
    }
    g_autofree char *path = ls_project_path(project, name);
    g_autoptr(GBytes) stored = ls_read_plain_file(&file->report, path, LARGEST_FILE);
    if (stored != NULL) {
        file->owner =
            form.compressed ? ls_kosinski_expand(&file->report, stored, form.most) : g_bytes_ref(stored);
    }
    if (file->owner == NULL) {
        return false;
    }
    file->bytes = g_bytes_get_data(file->owner, &file->size);
    if (file->size < form.least) {
        return LS_REFUSE(&file->report, NULL, "it is cut short: it holds %zu bytes of %zu", file->size,
                         form.least);
    }
    return file->size <= form.most ||
           LS_REFUSE(&file->report, NULL, "it holds %zu bytes; the limit is %zu", file->size, form.most);
}

bool ls_project_read(const ls_project *project, const char *key, ls_file_form form, ls_project_file *file) {
    const char *value = ls_project_value(project, key);
    if (value == NULL) {
        return LS_REFUSE(project->report, NULL, "the level has no \"%s\"", key);
    }
    g_autofree char *name = g_strndup(value, strcspn(value, is_absolute(value) ? "|" : "|:"));
    return ls_project_read_named(project, g_strchomp(name), form, file);
}

void ls_project_file_clear(ls_project_file *file) {
    g_clear_pointer(&file->shown, g_free);
    g_clear_pointer(&file->owner, g_bytes_unref);
}
