#include <string.h>

#include "engine/world/stage_internal.h"
#include "stage/creatures/confined_file.h"
#include "stage/io/files.h"
#include "stage/io/json_write.h"
#include "stage/io/versioned_file.h"
#include "stage/theme/reading.h"

enum { LONGEST_CHAIN = 8, LARGEST_THEME_FILE = 4 * 1024 * 1024 };

static const ls_value theme_values[] = {
    {"distance", LS_VALUE_COLOUR, .offset = offsetof(ls_look, distance)},
    {"shadow", LS_VALUE_COLOUR, .offset = offsetof(ls_look, shadow)},
    {"format", .kind = LS_VALUE_OTHER},
    {"version", .kind = LS_VALUE_OTHER},
    {"name", .kind = LS_VALUE_OTHER},
    {"author", .kind = LS_VALUE_OTHER},
    {"extends", .kind = LS_VALUE_OTHER},
    {"pictures", .kind = LS_VALUE_OTHER},
    {"sounds", .kind = LS_VALUE_OTHER},
    {"materials", .kind = LS_VALUE_OTHER},
    {"background", .kind = LS_VALUE_OTHER},
    {"times", .kind = LS_VALUE_OTHER},
    {"characters", .kind = LS_VALUE_OTHER},
    {"water", .kind = LS_VALUE_OTHER},
    {0},
};

/// A theme's JSON, with where it came from.
typedef struct source {
    char *folder, *label, *file;
    ls_theme_home home;
    json_t *json;
    ls_report report;
    ls_field root;
} source;

/// Each extends the next.
typedef struct chain {
    ls_theme *theme;
    const char *stage_folder;
    source links[LONGEST_CHAIN];
    size_t count;
} chain;

static void clear_chain(chain *c) {
    for (source *s = c->links; s < c->links + c->count; s++) {
        g_free(s->folder);
        g_free(s->label);
        g_free(s->file);
        json_decref(s->json);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(chain, clear_chain)

static ls_theme_link link_of(const chain *c, source *s) {
    return (ls_theme_link){c->theme, s->folder, s->label, s->home, s->root.report};
}

static bool is_in_chain(const chain *c, const char *folder) {
    for (size_t i = 0; i < c->count; i++) {
        if (c->links[i].file != NULL && strcmp(c->links[i].folder, folder) == 0) {
            return true;
        }
    }
    return false;
}

static bool open_source(chain *c, source *s) {
    g_autofree char *path = ls_confine(s->folder, LS_THEME_FILE, &s->report);
    if (path == NULL) {
        return false;
    }
    const ls_theme_link link = link_of(c, s);
    ls_note_theme_file(&link, LS_THEME_FILE, path);
    g_autoptr(GBytes) bytes = ls_read_plain_file(&s->report, path, LARGEST_THEME_FILE);
    g_autofree char *text =
        bytes == NULL ? NULL
                      : ls_decode_text(&s->report, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    s->json = text == NULL ? NULL : ls_parse_json(&s->report, text, strlen(text));
    s->root = ls_root_field(&s->report, s->json);
    return s->json != NULL && ls_expect_object(s->root) &&
           ls_read_format(&s->root, &(ls_file_format){LS_THEME_FORMAT, LS_THEME_VERSION, "theme file"});
}

/// A theme may extend one of its own name that lies further from the stage.
static bool add_named(chain *c, const char *name, ls_theme_home home, ls_field from) {
    g_autofree char *folder =
        ls_find_theme(name, c->stage_folder, &home, c->theme->watched, from.report, ls_place_of(&from));
    if (folder != NULL && is_in_chain(c, folder)) {
        home++;
        g_free(folder);
        folder =
            ls_find_theme(name, c->stage_folder, &home, c->theme->watched, &(ls_report){.file = ""}, NULL);
        if (folder == NULL || is_in_chain(c, folder)) {
            return LS_REFUSE_FIELD(from, "these themes extend each other in a circle");
        }
    }
    if (folder == NULL) {
        return false;
    }
    if (c->count == LONGEST_CHAIN) {
        return LS_REFUSE_FIELD(from, "at most %d themes may extend each other", LONGEST_CHAIN);
    }
    source *s = &c->links[c->count++];
    *s = (source){g_steal_pointer(&folder), g_strdup(name), g_build_filename(name, LS_THEME_FILE, NULL),
                  .home = home};
    s->report = (ls_report){.file = s->file, .warnings = from.report->warnings, .error = from.report->error};
    return open_source(c, s);
}

static bool gather(chain *c, ls_field choice) {
    bool read = true;
    if (json_is_object(choice.json)) {
        c->links[c->count++] = (source){g_strdup(c->stage_folder), g_strdup(""), .root = choice};
    } else {
        const char *name = LS_USUAL_THEME;
        read = (!ls_is_given(choice) || ls_read_text(choice, &name)) &&
               add_named(c, name, ls_is_given(choice) ? LS_BESIDE_STAGE : LS_BUNDLED, choice);
    }
    while (read) {
        const source *last = &c->links[c->count - 1];
        const ls_field parent = ls_member(&last->root, "extends");
        const char *name = LS_USUAL_THEME;
        if (json_is_null(parent.json)) {
            return true;
        }
        read = (parent.json == NULL || ls_read_text(parent, &name)) &&
               add_named(c, name, parent.json == NULL ? LS_BUNDLED : last->home, parent);
    }
    return false;
}

static bool read_label(ls_field field, char **label) {
    const char *text = NULL;
    if (ls_is_given(field) && ls_read_text(field, &text)) {
        g_free(*label);
        *label = g_strdup(text);
    }
    return !ls_is_given(field) || text != NULL;
}

static bool lay_over(const chain *c, source *s) {
    const ls_theme_link link = link_of(c, s);
    const ls_field *root = &s->root;
    const bool read = (s->file == NULL || ls_scan_theme(&link)) &&
                      ls_read_values(&link, root, theme_values, &c->theme->look) &&
                      read_label(ls_member(root, "name"), &c->theme->name) &&
                      read_label(ls_member(root, "author"), &c->theme->author) &&
                      ls_read_theme_pictures(&link, ls_member(root, "pictures")) &&
                      ls_read_theme_sounds(&link, ls_member(root, "sounds")) &&
                      ls_read_own_characters(ls_member(root, "characters"), &c->theme->characters) &&
                      ls_read_materials(&link, ls_member(root, "materials")) &&
                      ls_read_surroundings(&link, root);
    if (read) {
        ls_size_pictures(&link);
    }
    return read;
}

static char *sign(const ls_theme *theme) {
    g_autoptr(GString) text = g_string_new(theme->recipe);
    for (guint i = 0; i < theme->watched->len; i++) {
        ls_append_stamp(text, theme->watched->pdata[i]);
    }
    return g_compute_checksum_for_string(G_CHECKSUM_SHA1, text->str, -1);
}

static void finish(ls_theme *theme, const json_t *choice) {
    ls_look *look = &theme->look;
    if (look->material_count == 0) {
        look->materials[look->material_count++] = ls_plain_material("ground");
    }
    ls_lend_icons(&theme->characters, theme->pictures);
    g_autoptr(GString) recipe = g_string_new(NULL);
    if (choice != NULL) {
        ls_write_json(recipe, choice);
    }
    g_free(theme->recipe);
    g_free(theme->signature);
    theme->recipe = g_strdup(recipe->str);
    theme->signature = sign(theme);
}

static ls_theme *new_theme(void) {
    ls_theme *theme = g_atomic_rc_box_new0(ls_theme);
    theme->pictures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, ls_free_theme_picture);
    theme->sounds = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, ls_free_theme_sound);
    theme->own_files = g_ptr_array_new_with_free_func(g_free);
    theme->own_names = g_ptr_array_new_with_free_func(ls_free_theme_file);
    theme->watched = g_ptr_array_new_with_free_func(g_free);
    ls_set_plain_surroundings(&theme->look);
    return theme;
}

static bool read_into(ls_theme *theme, const json_t *choice, const char *folder, ls_report *report,
                      const ls_place *place) {
    g_auto(chain) c = {theme, folder, .count = 0};
    bool read =
        gather(&c, place == NULL ? ls_root_field(report, choice) : (ls_field){report, choice, *place});
    for (size_t i = c.count; read && i > 0; i--) {
        read = lay_over(&c, &c.links[i - 1]);
    }
    finish(theme, choice);
    return read;
}

ls_theme *ls_theme_read(const json_t *choice, const char *folder, ls_report *report, const ls_place *place) {
    g_autoptr(ls_theme) theme = new_theme();
    return read_into(theme, choice, folder, report, place) ? g_steal_pointer(&theme) : NULL;
}

typedef struct relay {
    ls_report *report;
    const ls_place *place;
} relay;

/// A theme that is written in the stage has no file of its own to be named.
static const char *without_file(const char *message) {
    return g_str_has_prefix(message, ": ") ? message + 2 : message;
}

static void pass_on(void *context, const char *message) {
    const relay *to = context;
    ls_report_warning(to->report, to->place, "%s", without_file(message));
}

ls_theme *ls_theme_load(const json_t *choice, const char *folder, ls_report *report, const ls_place *place) {
    ls_error error;
    ls_report own = {
        .file = "", .warnings = &(ls_warning_sink){pass_on, &(relay){report, place}}, .error = &error};
    g_autoptr(ls_theme) theme = new_theme();
    if (read_into(theme, choice, folder, &own, NULL)) {
        return g_steal_pointer(&theme);
    }
    ls_report_warning(report, place, "%s; the usual theme is shown", without_file(error.message));
    ls_theme *usual = new_theme();
    if (!read_into(usual, NULL, NULL, &(ls_report){.file = ""}, NULL)) {
        ls_theme_unref(usual);
        usual = new_theme();
    }
    // So that mending the broken one is noticed.
    for (guint i = 0; i < theme->watched->len; i++) {
        g_ptr_array_add(usual->watched, g_strdup(theme->watched->pdata[i]));
    }
    finish(usual, choice);
    return usual;
}

ls_theme *ls_theme_of(const ls_stage *stage) {
    return stage != NULL && stage->theme != NULL ? ls_theme_ref(stage->theme)
                                                 : ls_theme_load(NULL, NULL, &(ls_report){.file = ""}, NULL);
}

void ls_give_theme(ls_stage *stage, const ls_theme *theme) {
    ls_theme_unref(stage->theme);
    stage->theme = ls_theme_ref(theme);
    stage->release_theme = ls_theme_unref;
}

ls_theme *ls_theme_ref(const ls_theme *theme) {
    return g_atomic_rc_box_acquire((gpointer)theme);
}

static void clear_theme(gpointer data) {
    ls_theme *theme = data;
    g_free(theme->name);
    g_free(theme->author);
    g_free(theme->recipe);
    g_free(theme->signature);
    g_hash_table_unref(theme->pictures);
    g_hash_table_unref(theme->sounds);
    g_ptr_array_unref(theme->own_files);
    g_ptr_array_unref(theme->own_names);
    g_ptr_array_unref(theme->watched);
}

void ls_theme_unref(gpointer theme) {
    if (theme != NULL) {
        g_atomic_rc_box_release_full(theme, clear_theme);
    }
}

bool ls_theme_is_stale(const ls_theme *theme) {
    g_autofree char *signature = sign(theme);
    return strcmp(signature, theme->signature) != 0;
}

const ls_theme_picture *ls_theme_picture_named(const ls_theme *theme, const char *name) {
    return g_hash_table_lookup(theme->pictures, name);
}

const ls_theme_sound_file *ls_theme_sound(const ls_theme *theme, const char *name) {
    return g_hash_table_lookup(theme->sounds, name);
}
