#include "stage/creatures/assets.h"

#include <math.h>
#include <string.h>

#include "stage/creatures/bundled.h"
#include "stage/creatures/confined_file.h"
#include "stage/creatures/creature_file.h"
#include "stage/io/files.h"

/// A picture's file, whatever size it is shown at.
typedef struct source {
    char *path;
    char *digest; ///< NULL if it cannot be used.
    ls_picture_facts facts;
} source;

/// Each table is by name.
struct ls_assets {
    char *folder;
    GHashTable *creatures, *failures; ///< A failure is why a creature could not be read.
    GHashTable *sources, *pictures;
    GPtrArray *watched; ///< The paths of the stage's own files that have been asked for,
    GString *stamps;    ///< and how those were then.
};

/// Passes on what is said of another file, as being about the place that names it.
typedef struct relay {
    ls_report *report;
    const ls_place *place;
} relay;

static void pass_on(void *context, const char *message) {
    const relay *to = context;
    ls_report_warning(to->report, to->place, "%s", message);
}

void ls_asset_unref(const void *asset) {
    if (asset != NULL) {
        g_atomic_rc_box_release((gpointer)asset);
    }
}

static void free_source(gpointer data) {
    source *s = data;
    g_free(s->path);
    g_free(s->digest);
    g_free(s);
}

static GHashTable *new_table(GDestroyNotify free_value) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_value);
}

ls_assets *ls_assets_new(const char *folder) {
    ls_assets *assets = g_new(ls_assets, 1);
    *assets = (ls_assets){
        g_strdup(folder),       new_table(g_atomic_rc_box_release), new_table(g_free),
        new_table(free_source), new_table(g_atomic_rc_box_release), g_ptr_array_new_with_free_func(g_free),
        g_string_new(NULL)};
    return assets;
}

void ls_assets_free(ls_assets *assets) {
    if (assets != NULL) {
        g_free(assets->folder);
        g_hash_table_unref(assets->creatures);
        g_hash_table_unref(assets->failures);
        g_hash_table_unref(assets->sources);
        g_hash_table_unref(assets->pictures);
        g_ptr_array_unref(assets->watched);
        g_string_free(assets->stamps, TRUE);
        g_free(assets);
    }
}

static void watch(const ls_assets *assets, const char *name) {
    g_autofree char *forward = g_strdelimit(g_strdup(name), "\\", '/');
    if (assets->folder != NULL && !ls_is_bundled_name(name) && ls_objection_to_name(forward) == NULL) {
        char *path = g_build_filename(assets->folder, forward, NULL);
        g_ptr_array_add(assets->watched, path);
        ls_append_stamp(assets->stamps, path);
    }
}

bool ls_assets_are_stale(const ls_assets *assets) {
    g_autoptr(GString) stamps = g_string_new(NULL);
    for (guint i = 0; i < assets->watched->len; i++) {
        ls_append_stamp(stamps, assets->watched->pdata[i]);
    }
    return !g_string_equal(stamps, assets->stamps);
}

static void warn_of_picture(relay to, const ls_error *error) {
    ls_report_warning(to.report, to.place, "%s; a placeholder is shown", error->message);
}

static bool read_source(const ls_assets *assets, const char *name, source *s, ls_error *error) {
    ls_report own = {.file = name, .error = error};
    s->path = ls_is_bundled_name(name) ? ls_bundled_picture_path(name, &own)
                                       : ls_confine(assets->folder, name, &own);
    g_autoptr(GBytes) bytes =
        s->path == NULL ? NULL : ls_read_plain_file(&own, s->path, LS_LARGEST_PICTURE_FILE);
    if (bytes != NULL && ls_read_picture_facts(&own, bytes, &s->facts)) {
        s->digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
    }
    return s->digest != NULL;
}

static const source *source_named(ls_assets *assets, const char *name, relay to) {
    source *s = g_hash_table_lookup(assets->sources, name);
    if (s != NULL) {
        return s;
    }
    watch(assets, name);
    s = g_new0(source, 1);
    g_hash_table_insert(assets->sources, g_strdup(name), s);
    ls_error error;
    if (!read_source(assets, name, s, &error)) {
        warn_of_picture(to, &error);
    }
    return s;
}

/// Works out each 0 of the picture's values.
static bool measure(ls_picture *picture, ls_picture_facts facts, ls_report *report) {
    const int32_t *values = picture->values;
    picture->frames = values[LS_PICTURE_FRAMES] != 0 ? values[LS_PICTURE_FRAMES] : facts.frames;
    if (facts.is_png && (int32_t)facts.width % picture->frames != 0) {
        return LS_REFUSE(report, NULL, "its %.0f pixels across cannot be %d equal frames", facts.width,
                         picture->frames);
    }
    const double shape = facts.width / picture->frames / facts.height;
    double width = values[LS_PICTURE_WIDTH];
    double height = values[LS_PICTURE_HEIGHT];
    if (height == 0) {
        height = width != 0 ? width / shape : facts.height;
    }
    width = fmax(round(width != 0 ? width : height * shape), 1);
    height = fmax(round(height), 1);
    if (MAX(width, height) > LS_MAX_PICTURE_SIZE) {
        return LS_REFUSE(report, NULL,
                         "a frame would be %.0f x %.0f pixels, and the limit is %d each way; give its "
                         "frames, or a smaller width",
                         width, height, LS_MAX_PICTURE_SIZE);
    }
    picture->width = (int32_t)width;
    picture->height = (int32_t)height;
    return true;
}

/// `name` is from the stage's folder, where the picture's own may be from a creature's.
static void find_picture(ls_assets *assets, const char *name, ls_picture *picture, relay to) {
    const source *s = source_named(assets, name, to);
    ls_error error;
    picture->sprite[0] = '\0';
    if (s->digest == NULL) {
        return;
    }
    if (!measure(picture, s->facts, &(ls_report){.file = name, .error = &error})) {
        warn_of_picture(to, &error);
        return;
    }
    g_strlcpy(picture->path, s->path, sizeof picture->path);
    g_snprintf(picture->sprite, sizeof picture->sprite, "%c%.16s-%d-%dx%d", LS_PICTURE_SPRITE_MARK, s->digest,
               picture->frames, picture->width, picture->height);
}

const ls_picture *ls_assets_picture(ls_assets *assets, const char *name, const int32_t *values,
                                    ls_report *report, const ls_place *place) {
    g_autofree char *key =
        g_strdup_printf("%d %d %d %d %s", values[LS_PICTURE_FRAMES], values[LS_PICTURE_WIDTH],
                        values[LS_PICTURE_HEIGHT], values[LS_PICTURE_FRAME_TIME], name);
    ls_picture *picture = g_hash_table_lookup(assets->pictures, key);
    if (picture == NULL) {
        picture = g_atomic_rc_box_new0(ls_picture);
        g_strlcpy(picture->file, name, sizeof picture->file);
        memcpy(picture->values, values, sizeof picture->values);
        find_picture(assets, name, picture, (relay){report, place});
        g_hash_table_insert(assets->pictures, g_steal_pointer(&key), picture);
    }
    return g_atomic_rc_box_acquire(picture);
}

static char *folder_of(const char *name) {
    g_autofree char *forward = g_strdelimit(g_strdup(name), "\\", '/');
    return g_path_get_dirname(forward);
}

/// Of a picture that is named by a creature in `folder`.
static char *name_in_stage(const char *folder, const char *file) {
    const bool as_it_is = ls_is_bundled_name(file) || file[0] == '/' || strcmp(folder, ".") == 0;
    return g_build_filename(as_it_is ? "" : folder, file, NULL);
}

bool ls_assets_inspect_picture(const ls_assets *assets, const char *name, const char *file,
                               ls_picture_facts *facts, ls_error *error) {
    g_autofree char *folder = folder_of(name);
    g_autofree char *whole = name_in_stage(folder, file);
    source *s = g_new0(source, 1);
    const bool read = read_source(assets, whole, s, error);
    *facts = s->facts;
    free_source(s);
    return read;
}

static void dress_part(ls_assets *assets, const char *folder, ls_part *part, ls_report *report,
                       const ls_place *place) {
    ls_picture *picture = &part->picture;
    g_autofree char *name = name_in_stage(folder, picture->file);
    picture->sprite[0] = '\0';
    if (picture->file[0] != '\0') {
        find_picture(assets, name, picture, (relay){report, LS_AT_KEY(place, "picture")});
    }
}

void ls_assets_dress(ls_assets *assets, const char *name, ls_creature *creature, ls_report *report) {
    g_autofree char *folder = folder_of(name);
    dress_part(assets, folder, &creature->body, report, NULL);
    for (size_t i = 0; i < creature->phase_count; i++) {
        ls_phase *phase = &creature->phases[i];
        const ls_place *place = LS_AT_INDEX(LS_AT_KEY(NULL, "phases"), i);
        dress_part(assets, folder, &phase->part, report, place);
        for (size_t move = 0; move < phase->move_count; move++) {
            dress_part(assets, folder, &phase->moves[move], report,
                       LS_AT_INDEX(LS_AT_KEY(place, "moves"), move));
        }
    }
}

static char *find_creature(const ls_assets *assets, const char *name, ls_report *report) {
    return ls_is_bundled_name(name) ? ls_bundled_creature_path(name, report)
                                    : ls_confine(assets->folder, name, report);
}

char *ls_assets_creature_path(const ls_assets *assets, const char *name, ls_report *report,
                              const ls_place *place) {
    ls_error error;
    char *path = find_creature(assets, name, &(ls_report){.file = name, .error = &error});
    if (path == NULL) {
        ls_report_error(report, place, "%s", error.message);
    }
    return path;
}

static void read_creature(ls_assets *assets, const char *name, relay to) {
    ls_error error;
    ls_report own = {.file = name, .warnings = &(ls_warning_sink){pass_on, &to}, .error = &error};
    g_autofree char *path = find_creature(assets, name, &own);
    g_autoptr(ls_creature_file) file = path == NULL ? NULL : ls_creature_load_from(&own, path);
    if (file == NULL) {
        g_hash_table_insert(assets->failures, g_strdup(name), g_strdup(error.message));
        return;
    }
    if (file->creature.body.picture.file[0] == '\0') {
        ls_report_warning(&own, LS_AT_KEY(NULL, "picture"), "is missing; a placeholder is shown");
    }
    ls_assets_dress(assets, name, &file->creature, &own);
    g_hash_table_insert(assets->creatures, g_strdup(name),
                        g_atomic_rc_box_dup(sizeof(ls_creature), &file->creature));
}

const ls_creature *ls_assets_creature(ls_assets *assets, const char *name, ls_report *report,
                                      const ls_place *place) {
    if (!g_hash_table_contains(assets->creatures, name) && !g_hash_table_contains(assets->failures, name)) {
        // One file has endless spellings, and each would cost a copy.
        if (g_hash_table_size(assets->creatures) == LS_MAX_STAGE_ASSETS) {
            ls_report_error(report, place, "a stage may have %d different creatures", LS_MAX_STAGE_ASSETS);
            return NULL;
        }
        watch(assets, name);
        read_creature(assets, name, (relay){report, place});
    }
    ls_creature *creature = g_hash_table_lookup(assets->creatures, name);
    if (creature == NULL) {
        ls_report_error(report, place, "%s", (const char *)g_hash_table_lookup(assets->failures, name));
        return NULL;
    }
    return g_atomic_rc_box_acquire(creature);
}

void ls_assets_visit_own_names(const ls_assets *assets, void (*visit)(void *context, const char *name),
                               void *context) {
    GHashTable *const tables[] = {assets->creatures, assets->failures, assets->sources};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        GHashTableIter each;
        g_hash_table_iter_init(&each, tables[i]);
        for (gpointer name; g_hash_table_iter_next(&each, &name, NULL);) {
            if (!ls_is_bundled_name(name)) {
                visit(context, name);
            }
        }
    }
}
