#include <string.h>

#include "edit/creatures/draft.h"
#include "edit/geometry/property_tables.h"

static const char *const picture_keys[LS_PICTURE_PROPERTY_COUNT] = {"picture_frames", "picture_width",
                                                                    "picture_height", "frame_time"};

static ls_part *part_at(const ls_creature *creature, ls_part_place place) {
    const ls_phase *phase = &creature->phases[MAX(place.phase, 0)];
    const ls_part *within = place.move < 0 ? &phase->part : &phase->moves[place.move];
    return (ls_part *)(place.phase < 0 ? &creature->body : within);
}

ls_part_place ls_section_part(const char *section) {
    const char *phase = strstr(section, "phase ");
    const char *move = strstr(section, "move ");
    return (ls_part_place){phase == NULL ? -1 : (int)g_ascii_strtoll(phase + strlen("phase "), NULL, 10) - 1,
                           move == NULL ? -1 : (int)g_ascii_strtoll(move + strlen("move "), NULL, 10) - 1};
}

static void add_picture(ls_form *form, const char *section, const ls_picture *picture) {
    const ls_entry file = {section, "picture",
                           "A bundled picture's name, or a PNG or SVG beside the enemy's file: a strip of "
                           "frames that face right.",
                           LS_ENTRY_TEXT, .text = picture->file};
    g_array_append_val(form->entries, file);
    for (int i = 0; i < LS_PICTURE_PROPERTY_COUNT && picture->file[0] != '\0'; i++) {
        ls_entry entry = ls_property_entry(section, ls_picture_properties, i, picture->values[i]);
        entry.key = picture_keys[i];
        g_array_append_val(form->entries, entry);
    }
}

static void add_part(ls_form *form, const char *name, ls_part_kind kind, const ls_part *part) {
    const char *section = g_intern_string(name);
    size_t count;
    const ls_property *table = ls_part_properties(kind, &count);
    if (kind == LS_PART_BODY) {
        add_picture(form, section, &part->picture);
    }
    for (int i = 0; i < (int)count; i++) {
        const ls_entry entry = ls_property_entry(section, table, i, part->values[i]);
        g_array_append_vals(form->entries, &entry,
                            ls_table_allows(table, count, part->values, table[i].only_if));
    }
    if (kind == LS_PART_PHASE || (kind == LS_PART_MOVE && part->values[LS_ACTION_KIND] > LS_ACTION_WAIT)) {
        add_picture(form, section, &part->picture);
    }
}

ls_form ls_creature_form(const ls_creature_draft *draft) {
    const ls_creature *creature = &draft->file->creature;
    ls_form form = {.entries = g_array_new(FALSE, FALSE, sizeof(ls_entry))};
    add_part(&form, "body", LS_PART_BODY, &creature->body);
    for (size_t i = 0; i < creature->phase_count; i++) {
        g_autofree char *phase = g_strdup_printf("phase %zu", i + 1);
        add_part(&form, phase, LS_PART_PHASE, &creature->phases[i].part);
        for (size_t j = 0; j < creature->phases[i].move_count; j++) {
            g_autofree char *move = g_strdup_printf("%s, move %zu", phase, j + 1);
            add_part(&form, move, LS_PART_MOVE, &creature->phases[i].moves[j]);
        }
    }
    return form;
}

/// Gives a size to a picture that has none and is too large to be drawn at its own.
static void fit_picture(ls_creature *creature, ls_part_place place, ls_picture_facts facts) {
    ls_part *part = part_at(creature, place);
    int32_t *values = part->picture.values;
    const double across =
        facts.width / (values[LS_PICTURE_FRAMES] != 0 ? values[LS_PICTURE_FRAMES] : facts.frames);
    if (values[LS_PICTURE_WIDTH] != 0 || values[LS_PICTURE_HEIGHT] != 0 ||
        round(MAX(across, facts.height)) <= LS_MAX_PICTURE_SIZE) {
        return;
    }
    const int32_t *body = creature->body.values;
    const int32_t width = place.move < 0 ? body[LS_BODY_WIDTH] : part->values[LS_ACTION_SIZE];
    const int32_t height = place.move < 0 ? body[LS_BODY_HEIGHT] : part->values[LS_ACTION_SIZE];
    if (across * height > facts.height * width) {
        values[LS_PICTURE_WIDTH] = width;
    } else {
        values[LS_PICTURE_HEIGHT] = height;
    }
}

/// False, with the draft's trouble set, if it cannot be used. An empty name is no picture.
static bool choose_picture(ls_creature_draft *draft, ls_creature *creature, ls_part_place place,
                           const char *file) {
    ls_picture *picture = &part_at(creature, place)->picture;
    if (g_strlcpy(picture->file, file, sizeof picture->file) >= sizeof picture->file) {
        g_strlcpy(draft->trouble.message, "That name is too long.", sizeof draft->trouble.message);
        return false;
    }
    if (file[0] == '\0') {
        return true;
    }
    ls_picture_facts facts;
    if (!ls_assets_inspect_picture(draft->editor->model->assets, draft->name, file, &facts,
                                   &draft->trouble)) {
        return false;
    }
    fit_picture(creature, place, facts);
    return true;
}

void ls_creature_form_set(ls_creature_draft *draft, const char *section, const char *key, double value,
                          const char *text) {
    g_auto(ls_form) form = ls_creature_form(draft);
    const ls_entry *entry = ls_form_find(&form, section, key);
    if (entry == NULL) {
        return;
    }
    g_autofree ls_creature *creature = g_memdup2(&draft->file->creature, sizeof *creature);
    ls_part *part = part_at(creature, ls_section_part(section));
    if (entry->kind != LS_ENTRY_TEXT) {
        int32_t *values = entry->table == ls_picture_properties ? part->picture.values : part->values;
        values[entry->index] = (int32_t)round(CLAMP(value, entry->least, entry->most));
    } else if (!choose_picture(draft, creature, ls_section_part(section), text)) {
        return;
    }
    ls_creature_draft_put(draft, creature);
}
