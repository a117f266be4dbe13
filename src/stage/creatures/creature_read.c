#include <string.h>

#include "stage/creatures/confined_file.h"
#include "stage/creatures/creature_file.h"
#include "stage/io/files.h"
#include "stage/io/versioned_file.h"

enum { MOST_OWN_KEYS = 4 };

/// Reads a table's values, and warns of the keys that are neither in it nor in `own`, which go into
/// `unknown`.
static bool read_table(const ls_field *object, const ls_property *table, size_t count, const char *const *own,
                       int32_t *values, json_t *unknown) {
    const char *known[LS_MAX_PROPERTIES + MOST_OWN_KEYS + 1] = {0};
    for (size_t i = 0; i < count; i++) {
        const ls_field field = ls_member(object, table[i].key);
        known[i] = table[i].key;
        if (ls_is_given(field) && !ls_read_property(field, &table[i], &values[i])) {
            return false;
        }
    }
    memcpy(known + count, own, g_strv_length((char **)own) * sizeof *own);
    g_autoptr(json_t) rest = ls_unknown_members(object, known);
    json_object_update(unknown, rest);
    return true;
}

static bool read_file_name(ls_field field, ls_picture *picture) {
    const char *name;
    return ls_read_text(field, &name) &&
           (g_strlcpy(picture->file, name, sizeof picture->file) < sizeof picture->file ||
            LS_REFUSE_FIELD(field, "the name is too long; the limit is %d bytes", LS_FILE_NAME_SIZE - 1));
}

/// A name alone, or an object with a `file`.
static bool read_picture(ls_field field, ls_picture *picture, json_t *unknown) {
    if (!json_is_object(field.json)) {
        return !ls_is_given(field) || read_file_name(field, picture);
    }
    json_object_set_new(unknown, "picture", json_object());
    return read_file_name(ls_member(&field, "file"), picture) &&
           read_table(&field, ls_picture_properties, LS_PICTURE_PROPERTY_COUNT,
                      (const char *[]){"file", NULL}, picture->values, json_object_get(unknown, "picture"));
}

static bool read_part(const ls_field *object, ls_part_kind kind, ls_part *part, ls_creature_file *file) {
    static const char *const own_keys[][MOST_OWN_KEYS + 1] = {
        [LS_PART_BODY] = {"picture", "phases", "format", "version"},
        [LS_PART_PHASE] = {"picture", "moves"},
        [LS_PART_MOVE] = {"picture"},
    };
    size_t count;
    const ls_property *table = ls_part_properties(kind, &count);
    json_t *unknown = json_object();
    *part = ls_default_part(kind);
    part->tag = (uint32_t)json_array_size(file->unknown);
    json_array_append_new(file->unknown, unknown);
    return ls_expect_object(*object) &&
           read_table(object, table, count, own_keys[kind], part->values, unknown) &&
           read_picture(ls_member(object, "picture"), &part->picture, unknown);
}

/// Of a list that may be left out.
static bool read_count(ls_field list, size_t limit, size_t *count) {
    *count = json_array_size(list.json);
    return !ls_is_given(list) ||
           (ls_expect_array(list) && ls_check_count(list.report, ls_place_of(&list), *count, limit));
}

static bool read_move(ls_field item, ls_part *move, ls_creature_file *file) {
    // Its kind has no default, since a misspelt key would silently make it a patrol.
    return read_part(&item, LS_PART_MOVE, move, file) &&
           ls_read_property(ls_member(&item, "move"), &ls_move_properties[LS_ACTION_KIND],
                            &move->values[LS_ACTION_KIND]);
}

static bool read_phase(ls_field item, ls_phase *phase, ls_creature_file *file) {
    const ls_field moves = ls_member(&item, "moves");
    bool read = read_part(&item, LS_PART_PHASE, &phase->part, file) &&
                read_count(moves, LS_MAX_MOVES, &phase->move_count);
    for (size_t i = 0; read && i < phase->move_count; i++) {
        read = read_move(ls_element(&moves, i), &phase->moves[i], file);
    }
    return read;
}

static bool check_sound(ls_report *report, const ls_creature *creature) {
    ls_creature_fault fault;
    if (ls_creature_is_sound(creature, &fault)) {
        return true;
    }
    const ls_place *phase = LS_AT_INDEX(LS_AT_KEY(NULL, "phases"), (size_t)fault.phase);
    const ls_place *move = LS_AT_INDEX(LS_AT_KEY(phase, "moves"), (size_t)fault.move);
    const ls_place *part = fault.move >= 0 ? move : phase;
    return LS_REFUSE(report, LS_AT_KEY(fault.phase >= 0 ? part : NULL, fault.key), "%s", fault.cause);
}

/// A bit for each phase that can follow this one. A round's first phase is reached anyway, so may be left
/// out.
static unsigned followers(const ls_creature *creature, size_t phase) {
    static const struct {
        int end, link;
    } ways[] = {{LS_PHASE_FRAMES, LS_PHASE_THEN},
                {LS_PHASE_NEAR, LS_PHASE_WHEN_NEAR},
                {LS_PHASE_FAR, LS_PHASE_WHEN_FAR}};
    const int32_t *values = creature->phases[phase].part.values;
    unsigned bits = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        const size_t number = (size_t)values[ways[i].link];
        if (values[ways[i].end] != 0) {
            bits |= 1U << (number != 0 ? number - 1 : phase + 1);
        }
    }
    return bits;
}

void ls_warn_of_unreached_phases(ls_report *report, const ls_creature *creature) {
    unsigned reached = 1;
    for (unsigned before = 0; before != reached;) {
        before = reached;
        for (size_t i = 0; i < creature->phase_count; i++) {
            if ((reached >> i & 1U) || creature->phases[i].part.values[LS_PHASE_AT_HIT_POINTS] != 0) {
                reached |= 1U << i | followers(creature, i);
            }
        }
    }
    for (size_t i = 0; i < creature->phase_count; i++) {
        if (!(reached >> i & 1U)) {
            ls_report_warning(report, LS_AT_INDEX(LS_AT_KEY(NULL, "phases"), i),
                              "phase %zu is never reached; give it at_hit_points, or give another phase "
                              "an end (frames, near or far) that leads to it",
                              i + 1);
        }
    }
}

ls_creature_file *ls_creature_parse(ls_report *report, const char *text) {
    g_autoptr(json_t) json = ls_parse_json(report, text, strlen(text));
    const ls_field root = ls_root_field(report, json);
    if (json == NULL || !ls_expect_object(root) ||
        !ls_read_format(&root, &(ls_file_format){LS_CREATURE_FORMAT, LS_CREATURE_VERSION, "enemy file"})) {
        return NULL;
    }
    g_autoptr(ls_creature_file) file = g_new0(ls_creature_file, 1);
    ls_creature *creature = &file->creature;
    file->unknown = json_pack("[{}]"); // For the tag of a new part.
    creature->phases[0].part = ls_default_part(LS_PART_PHASE);
    const ls_field phases = ls_member(&root, "phases");
    bool read = read_part(&root, LS_PART_BODY, &creature->body, file) &&
                read_count(phases, LS_MAX_PHASES, &creature->phase_count);
    for (size_t i = 0; read && i < creature->phase_count; i++) {
        read = read_phase(ls_element(&phases, i), &creature->phases[i], file);
    }
    creature->phase_count = MAX(creature->phase_count, 1);
    if (!read || !check_sound(report, creature)) {
        return NULL;
    }
    ls_warn_of_unreached_phases(report, creature);
    return g_steal_pointer(&file);
}

ls_creature_file *ls_creature_load_from(ls_report *report, const char *path) {
    g_autoptr(GBytes) bytes = ls_read_plain_file(report, path, LS_LARGEST_CREATURE_FILE);
    g_autofree char *text =
        bytes == NULL ? NULL : ls_decode_text(report, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    return text == NULL ? NULL : ls_creature_parse(report, text);
}

ls_creature_file *ls_creature_load(ls_report *report) {
    return ls_creature_load_from(report, report->file);
}

void ls_creature_file_free(ls_creature_file *file) {
    if (file != NULL) {
        json_decref(file->unknown);
        g_free(file);
    }
}
