#include "edit/actions/form.h"
#include "stage/io/names.h"

enum { NAME, AUTHOR, WIDTH, HEIGHT, START_X, START_Y, RULES, TIME_LIMIT, WATER, WATER_LINE };

#define WHOLE(name, low, high, text)                                                                         \
    { .key = (name), .doc = (text), .kind = LS_PROPERTY_INTEGER, .least = (low), .most = (high) }

static const ls_property properties[] = {
    [NAME] = WHOLE("name", 0, 0, "The stage's title."),
    [AUTHOR] = WHOLE("author", 0, 0, "Who made it."),
    [WIDTH] = WHOLE("width", 1, LS_MAX_STAGE_SIZE, "Pixels. The sides stop the player."),
    [HEIGHT] = WHOLE("height", 1, LS_MAX_STAGE_SIZE, "Pixels. Below the bottom is a pit."),
    [START_X] = WHOLE("start_x", LS_LEAST_COORDINATE, LS_MOST_COORDINATE, "The player's centre."),
    [START_Y] = WHOLE("start_y", LS_LEAST_COORDINATE, LS_MOST_COORDINATE,
                      "The player's centre, 20 pixels above the floor."),
    [RULES] = WHOLE("rules", 0, 0, "Which game's physics it is played by."),
    [TIME_LIMIT] = WHOLE("time_limit", 0, LS_LONGEST_TIME_LIMIT, "Seconds; 0 for none."),
    [WATER] = {.key = "water", .doc = "Whether all below a line is under water.", .kind = LS_PROPERTY_FLAG},
    [WATER_LINE] =
        WHOLE("water_line", LS_LEAST_COORDINATE, LS_MOST_COORDINATE, "The y of the water's surface."),
};

static void set_start(ls_editor *e, const ls_entry *entry) {
    ls_item *start = ls_draft(e, LS_START_ID);
    *(entry->index == START_X ? &start->object.centre.x : &start->object.centre.y) = entry->value;
    ls_item_set_object(start, start->object);
    ls_put(e, start);
}

static void set_stage(ls_editor *e, const ls_entry *entry) {
    ls_item *item = ls_draft(e, LS_STAGE_ID);
    ls_stage_settings *stage = &item->stage;
    const int32_t value = (int32_t)entry->value;
    char **text = entry->index == NAME ? &item->name : &item->author;
    switch (entry->index) {
    case NAME:
    case AUTHOR:
        g_free(*text);
        *text = g_strdup(entry->text);
        break;
    case WIDTH:
    case HEIGHT:
        *(entry->index == WIDTH ? &stage->width : &stage->height) = value;
        break;
    case RULES:
        stage->rules = ls_rules_at((size_t)value);
        break;
    case TIME_LIMIT:
        stage->has_time_limit = true;
        stage->time_limit = value;
        break;
    case WATER:
        // It first appears in the lower part of the view, where it can be seen and dragged.
        if (!stage->has_water) {
            stage->water = round(ls_to_stage(&e->view, ls_times(e->view.size, 0.75)).y);
            stage->water = CLAMP(stage->water, 0, stage->height);
        }
        stage->has_water = value;
        break;
    default:
        stage->water = value;
    }
    ls_put(e, item);
}

static void offer_rules(ls_form *form, ls_entry *entry, const char *name) {
    form->rules = ls_rule_set_names();
    entry->kind = LS_ENTRY_CHOICE;
    entry->choices = form->rules;
    entry->most = g_strv_length((char **)form->rules) - 1;
    entry->value = ls_find_name(name, form->rules);
}

static void set_setting(ls_editor *e, const ls_entry *entry) {
    ls_item *item = ls_draft(e, LS_STAGE_ID);
    item->stage.settings.values[entry->index] = (int32_t)entry->value;
    ls_put(e, item);
}

ls_entry ls_stage_setting_entry(const ls_editor *e, const char *section, int index) {
    ls_entry entry = ls_property_entry(section, ls_stage_properties, index,
                                       ls_model_stage(e->model)->settings.values[index]);
    entry.set = set_setting;
    return entry;
}

static bool is_allowed(const ls_stage_settings *stage, const char *name) {
    return stage->characters.count == 0 || ls_character_list_has(&stage->characters, name);
}

/// A name that the theme no longer has is dropped.
static void set_character(ls_editor *e, const ls_entry *entry) {
    g_auto(GStrv) names = ls_model_character_names(e->model);
    ls_character_list allowed = {0};
    for (int i = 0; names[i] != NULL; i++) {
        if (i == entry->index ? entry->value != 0 : is_allowed(ls_model_stage(e->model), names[i])) {
            ls_character_list_add(&allowed, names[i]);
        }
    }
    if (allowed.count == 0) {
        ls_notify(e, "A stage needs at least one character.");
        return;
    }
    ls_item *item = ls_draft(e, LS_STAGE_ID);
    item->stage.characters = allowed.count == g_strv_length(names) ? (ls_character_list){0} : allowed;
    ls_put(e, item);
}

static void add_play_entries(const ls_editor *e, ls_form *form) {
    const ls_stage_settings *stage = ls_model_stage(e->model);
    for (int i = LS_STAGE_TIDE; i <= LS_STAGE_TIDE_PERIOD && stage->has_water; i++) {
        const ls_entry entry = ls_stage_setting_entry(e, "stage", i);
        g_array_append_vals(form->entries, &entry,
                            i == LS_STAGE_TIDE || stage->settings.values[LS_STAGE_TIDE] != 0);
    }
    g_auto(GStrv) names = ls_model_character_names(e->model);
    for (unsigned i = 0; names[i] != NULL; i++) {
        const ls_entry entry = {"characters",  g_intern_string(names[i]),   "Whether it may play this stage.",
                                LS_ENTRY_FLAG, is_allowed(stage, names[i]), .most = 1,
                                .whole = true, .set = set_character,        .index = (int)i};
        g_array_append_val(form->entries, entry);
    }
    const ls_entry super = ls_stage_setting_entry(e, "characters", LS_STAGE_SUPER_FORM);
    g_array_append_val(form->entries, super);
}

void ls_add_stage_entries(const ls_editor *e, ls_form *form) {
    const ls_item *item = ls_model_get(e->model, LS_STAGE_ID);
    const ls_stage_settings *stage = &item->stage;
    const ls_vector start = ls_model_get(e->model, LS_START_ID)->object.centre;
    const ls_stage_def usual = ls_default_stage_def();
    const double values[] = {
        [WIDTH] = stage->width,
        [HEIGHT] = stage->height,
        [START_X] = start.x,
        [START_Y] = start.y,
        [TIME_LIMIT] = stage->has_time_limit ? stage->time_limit : usual.time_limit,
        [WATER] = stage->has_water,
        [WATER_LINE] = stage->water,
    };
    ls_add_theme_entries(e, form);
    for (int i = 0; i <= (stage->has_water ? WATER_LINE : WATER); i++) {
        ls_entry entry = ls_property_entry("stage", properties, i, 0);
        entry.value = values[i];
        entry.set = i == START_X || i == START_Y ? set_start : set_stage;
        if (i == NAME || i == AUTHOR) {
            entry.kind = LS_ENTRY_TEXT;
            entry.text = i == NAME ? item->name : item->author;
        } else if (i == RULES) {
            offer_rules(form, &entry, stage->rules != NULL ? stage->rules->name : usual.rules.name);
        }
        g_array_append_val(form->entries, entry);
    }
    add_play_entries(e, form);
}
