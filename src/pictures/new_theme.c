#include "pictures/new_theme.h"

#include <math.h>
#include <string.h>

#include "pictures/catalogue.h"
#include "stage/document/document.h"
#include "stage/io/files.h"
#include "stage/io/json_write.h"
#include "stage/pack/folder_entries.h"

typedef struct making {
    const ls_new_theme_def *def;
    ls_entries *entries;
    json_t *pictures; ///< For theme.json.
    ls_report *report;
} making;

static bool is_same_size(ls_picture_size a, ls_picture_size b) {
    return a.frames == b.frames && fabs(a.width - b.width) + fabs(a.height - b.height) < 0.01 &&
           fabs(a.anchor[0] - b.anchor[0]) + fabs(a.anchor[1] - b.anchor[1]) < 0.0001;
}

/// Only where the file alone would be taken otherwise, since what is spelt out must be kept up by hand.
static void describe_if_needed(making *m, const ls_catalogue_entry *original, GBytes *bytes) {
    ls_theme_picture copy = {
        .path = (char *)original->path, .role = original->role, .said = {.anchor = {-1, -1}}};
    const ls_picture_size size = original->size;
    if (ls_read_picture_facts(&(ls_report){.file = ""}, bytes, &copy.facts) &&
        !is_same_size(ls_size_picture(&copy, &size), size)) {
        json_object_set_new(m->pictures, original->name,
                            json_pack("{sisfsfs[ff]}", "frames", size.frames, "width", size.width, "height",
                                      size.height, "anchor", size.anchor[0] * copy.facts.width / size.frames,
                                      size.anchor[1] * copy.facts.height));
    }
}

static bool copy_picture(making *m, const ls_catalogue_entry *original) {
    const char *ending = strrchr(original->path, '.');
    g_autofree char *name = g_strconcat(m->def->name, "/", original->name, ending, NULL);
    if (!ls_entries_add_file(m->entries, name, original->path, m->report->error)) {
        return false;
    }
    describe_if_needed(m, original, g_tree_lookup(m->entries, name));
    return true;
}

static bool refuse_unknown(const GArray *catalogue, const char *wanted, ls_report *report) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < catalogue->len; i++) {
        const char *name = g_array_index(catalogue, ls_catalogue_entry, i).name;
        g_ptr_array_add(names, g_strdup(name));
        g_ptr_array_add(names, g_strndup(name, strcspn(name, "/")));
    }
    g_ptr_array_add(names, NULL);
    const char *near = ls_nearest_name(wanted, (const char *const *)names->pdata);
    g_autofree char *quoted = ls_quote(wanted);
    g_autofree char *hint = near == NULL ? g_strdup(".") : g_strdup_printf("; did you mean \"%s\"?", near);
    return LS_REFUSE(report, NULL, "there is no picture %s to copy%s 'loopsmith theme pictures' lists them",
                     quoted, hint);
}

static bool copy_pictures(making *m, const GArray *catalogue, const char *typed) {
    g_autofree char *lower = g_ascii_strdown(typed, -1);
    g_autofree char *wanted = ls_entry_name(lower);
    if (g_str_has_suffix(wanted, ".svg") || g_str_has_suffix(wanted, ".png")) {
        *strrchr(wanted, '.') = '\0';
    }
    g_autofree char *folder = g_strconcat(wanted, "/", NULL);
    bool any = false;
    for (guint i = 0; i < catalogue->len; i++) {
        const ls_catalogue_entry *entry = &g_array_index(catalogue, ls_catalogue_entry, i);
        const bool fits = entry->path != NULL &&
                          (g_str_equal(entry->name, wanted) || g_str_has_prefix(entry->name, folder));
        if (fits && !copy_picture(m, entry)) {
            return false;
        }
        any |= fits;
    }
    return any || refuse_unknown(catalogue, typed, m->report);
}

static void add_text(making *m, const char *ending, char *text) {
    g_autofree char *name = g_strconcat(m->def->name, ending, NULL);
    ls_entries_put(m->entries, name, g_bytes_new_take(text, strlen(text)));
}

static void add_theme_file(making *m) {
    GString *out = g_string_new(NULL);
    g_autoptr(json_t) head =
        json_pack("{sissss}", "version", LS_THEME_VERSION, "name", m->def->name, "extends", m->def->extends);
    ls_write_key(out, "{\n  ", "format");
    ls_write_text(out, LS_THEME_FORMAT);
    ls_write_members(out, ",\n  ", head);
    if (json_object_size(m->pictures) != 0) {
        ls_write_key(out, ",\n  ", "pictures");
        const size_t start = out->len;
        ls_write_members(out, ",\n    ", m->pictures);
        out->str[start] = '{';
        g_string_append(out, "\n  }");
    }
    add_text(m, "/" LS_THEME_FILE, g_string_free(g_string_append(out, "\n}\n"), FALSE));
}

static bool add_sample_stage(making *m) {
    g_autofree char *path = g_build_filename(ls_data_folder(), "themes", "sample.stage.json", NULL);
    g_autoptr(ls_document) document = ls_document_load(&(ls_report){.file = path, .error = m->report->error});
    if (document != NULL) {
        document->theme = json_string(m->def->name);
        add_text(m, ".stage.json", ls_document_to_text(document));
    }
    return document != NULL;
}

ls_entries *ls_new_theme_files(const ls_new_theme_def *def, ls_report *report) {
    g_autoptr(json_t) extends = json_string(def->extends);
    if (extends == NULL || !g_utf8_validate(def->name, -1, NULL) || strpbrk(def->name, "\\:/") != NULL) {
        ls_report_error(report, NULL, "a theme's name is UTF-8 text with no slash, backslash or colon");
        return NULL;
    }
    g_autoptr(ls_theme) base = ls_theme_read(extends, def->parent, report, LS_AT_KEY(NULL, "extends"));
    g_autoptr(ls_art_files) files = base == NULL ? NULL : ls_art_files_open(NULL, report->error);
    if (files == NULL) {
        return NULL;
    }
    g_autoptr(GArray) catalogue = ls_catalogue_of(files, base);
    g_autoptr(ls_entries) entries = ls_entries_new();
    g_autoptr(json_t) pictures = json_object();
    making m = {def, entries, pictures, report};
    for (const char *const *name = def->copies; *name != NULL; name++) {
        if (!copy_pictures(&m, catalogue, *name)) {
            return NULL;
        }
    }
    add_theme_file(&m);
    return add_sample_stage(&m) ? g_steal_pointer(&entries) : NULL;
}
