#include "stage/game/records.h"

#include <string.h>

#include "stage/creatures/assets.h"
#include "stage/creatures/creature_file.h"
#include "stage/game/kept_file.h"
#include "stage/io/names.h"

static const ls_file_format format = {"loopsmith-records", 1, "file of best times"};

typedef struct offer {
    ls_records *records;
    ls_course course;
    int32_t frames;
} offer;

static void add_creature_file(GChecksum *sum, ls_assets *assets, const char *name) {
    g_autofree char *path = ls_assets_creature_path(assets, name, &(ls_report){.file = ""}, NULL);
    g_autoptr(ls_creature_file) file = path == NULL ? NULL : ls_creature_load(&(ls_report){.file = path});
    g_autofree char *text = file == NULL ? g_strdup("") : ls_creature_to_text(file);
    g_checksum_update(sum, (const guchar *)text, -1);
}

char *ls_stage_fingerprint(const ls_document *document) {
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    g_autofree char *text = ls_document_to_text(document);
    g_checksum_update(sum, (const guchar *)text, -1);
    g_autoptr(ls_assets) assets = ls_assets_new(document->folder);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < document->objects->len; i++) {
        const ls_placed *object = &g_array_index(document->objects, ls_placed, i);
        const char *name = ls_extra_text(object, LS_EXTRA_FILE);
        if (name != NULL && g_str_has_suffix(name, ".json") && g_hash_table_add(seen, (char *)name)) {
            add_creature_file(sum, assets, name);
        }
    }
    return g_strdup(g_checksum_get_string(sum));
}

char *ls_character_fingerprint(const ls_character *c) {
    if (c->like[0] == '\0') {
        return g_strdup(c->name);
    }
    g_autofree char *figures =
        g_strdup_printf("%s %d %d %d %d %d %d %d", c->like, c->standing_wide, c->standing_tall, c->ball_wide,
                        c->ball_tall, c->jump, c->underwater_jump, (int)c->air_move);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, figures, -1);
    return g_strdup_printf("%s#%.8s", c->name, sum);
}

static char *key_of(ls_course course) {
    g_autofree char *key = g_strjoin(" ", course.stage, course.character, course.rules, NULL);
    return g_ascii_strdown(key, -1);
}

int32_t ls_records_best(const ls_records *records, ls_course course) {
    g_autofree char *key = key_of(course);
    const int32_t *frames = g_hash_table_lookup(records->times, key);
    return frames != NULL ? *frames : 0;
}

static bool beats_best(const ls_records *records, ls_course course, int32_t frames) {
    const int32_t best = ls_records_best(records, course);
    return best == 0 || frames < best;
}

static bool note_time(ls_records *records, ls_course course, int32_t frames) {
    const bool best = beats_best(records, course, frames);
    if (best) {
        g_hash_table_insert(records->times, key_of(course), g_memdup2(&frames, sizeof frames));
    }
    return best;
}

static bool read_entry(ls_field entry, ls_course *course, int32_t *frames) {
    return ls_expect_object(entry) && ls_read_text(ls_member(&entry, "stage"), &course->stage) &&
           ls_read_text(ls_member(&entry, "character"), &course->character) &&
           ls_read_text(ls_member(&entry, "rules"), &course->rules) &&
           ls_read_integer(ls_member(&entry, "frames"), 1, INT32_MAX, frames);
}

/// Only a warning, since a later release may have added the name.
static void warn_if_unknown(ls_field field, const char *const *names) {
    if (ls_find_name(json_string_value(field.json), names) < 0) {
        g_autofree char *cause = ls_describe_unknown_name(json_string_value(field.json), names);
        ls_report_warning(field.report, ls_place_of(&field), "%s", cause);
    }
}

static bool read_times(const ls_field *root, void *context) {
    json_decref(ls_unknown_members(root, (const char *[]){"format", "version", "times", NULL}));
    g_autofree const char **characters = ls_character_names(NULL);
    g_autofree const char **rule_sets = ls_rule_set_names();
    const ls_field times = ls_member(root, "times");
    for (size_t i = 0; i < json_array_size(times.json); i++) {
        ls_course course;
        int32_t frames;
        const ls_field entry = ls_element(&times, i);
        if (!read_entry(entry, &course, &frames)) {
            return false;
        }
        if (strchr(course.character, '#') == NULL) {
            warn_if_unknown(ls_member(&entry, "character"), characters);
        }
        warn_if_unknown(ls_member(&entry, "rules"), rule_sets);
        note_time(((offer *)context)->records, course, frames);
    }
    return !ls_is_given(times) || ls_expect_array(times);
}

static void write_time(json_t *root, void *context) {
    const offer *o = context;
    if (!beats_best(o->records, o->course, o->frames)) {
        return;
    }
    g_autofree char *key = key_of(o->course);
    const ls_field old = {&(ls_report){.file = ""}, json_object_get(root, "times"), {0}};
    json_t *times = json_array();
    for (size_t i = 0; i < json_array_size(old.json); i++) {
        ls_course course;
        int32_t frames;
        g_autofree char *other = read_entry(ls_element(&old, i), &course, &frames) ? key_of(course) : NULL;
        if (g_strcmp0(other, key) != 0) {
            json_array_append(times, json_array_get(old.json, i));
        }
    }
    json_array_append_new(times,
                          json_pack("{sssssssi}", "stage", o->course.stage, "character", o->course.character,
                                    "rules", o->course.rules, "frames", o->frames));
    json_object_set_new(root, "times", times);
}

ls_records ls_records_open(const char *folder, const ls_warning_sink *warnings) {
    ls_records records = {g_build_filename(folder, "records.json", NULL), warnings,
                          g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    if (!ls_kept_file_read(
            &(ls_kept_file){records.path, &format, warnings, read_times, &(offer){.records = &records}})) {
        g_hash_table_remove_all(records.times);
    }
    return records;
}

void ls_records_close(ls_records *records) {
    g_free(records->path);
    g_hash_table_unref(records->times);
}

bool ls_records_offer(ls_records *records, ls_course course, int32_t frames) {
    if (frames < 1 || !beats_best(records, course, frames)) {
        return false;
    }
    ls_kept_file_change(&(ls_kept_file){records->path, &format, records->warnings, read_times,
                                        &(offer){records, course, frames}},
                        write_time);
    return note_time(records, course, frames);
}

char *ls_records_run_path(const ls_records *records, ls_course course) {
    g_autofree char *folder = g_path_get_dirname(records->path);
    g_autofree char *key = key_of(course);
    // A theme names its own characters, so no name goes into a path as it is.
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, key, -1);
    g_autofree char *name = g_strdup_printf("%.32s.run.jsonl", sum);
    return g_build_filename(folder, "best-runs", name, NULL);
}
