#include "game/preferences.h"

#include "game/controls.h"
#include "stage/game/kept_file.h"
#include "stage/io/names.h"

static const ls_file_format format = {"loopsmith-settings", 1, "settings file"};
static const char *const device_keys[] = {[LS_KEYBOARD] = "keyboard", [LS_PAD] = "pad"};

typedef struct exchange {
    preferences found, wanted;
} exchange;

char *preferences_folder(void) {
    return g_build_filename(g_get_user_config_dir(), "loopsmith", NULL);
}

static bool add_input(ls_field field, ls_device device, const char *text, ls_bindings *bindings,
                      ls_binding *binding) {
    const ls_input input = controls_input_named(device, text);
    g_autofree char *quoted = ls_quote(text);
    if (input.name == NULL) {
        return LS_REFUSE_FIELD(field, "there is no %s called %s", device == LS_PAD ? "pad button" : "key",
                               quoted);
    }
    if (!ls_can_bind(input)) {
        return LS_REFUSE_FIELD(field, "the game needs %s for itself", quoted);
    }
    if (ls_bound_button(bindings, input) != 0) {
        return LS_REFUSE_FIELD(field, "%s is given twice", quoted);
    }
    g_strlcpy(binding->names[binding->count++], input.name, LS_INPUT_NAME_SIZE);
    return true;
}

static bool read_device(ls_field field, ls_device device, ls_bindings *bindings) {
    if (!ls_is_given(field)) {
        return true;
    }
    bool read = ls_expect_object(field);
    memset(bindings->of[device], 0, sizeof bindings->of[device]);
    for (size_t button = 0; read && button < LS_BUTTON_COUNT; button++) {
        const ls_field list = ls_member(&field, ls_button_names[button]);
        const size_t count = json_array_size(list.json);
        if (count == 0 || count > LS_MOST_BINDINGS) {
            ls_report_expected(list, "a list of one to four names");
            return false;
        }
        for (size_t i = 0; read && i < count; i++) {
            const char *text;
            read = ls_read_text(ls_element(&list, i), &text) &&
                   add_input(ls_element(&list, i), device, text, bindings, &bindings->of[device][button]);
        }
    }
    return read;
}

static bool read_volume(const ls_field *root, ls_volume *volume) {
    const ls_field music = ls_member(root, "music_volume");
    const ls_field effects = ls_member(root, "effects_volume");
    const ls_field muted = ls_member(root, "muted");
    return (!ls_is_given(music) || ls_read_integer(music, 0, LS_FULL_VOLUME, &volume->music)) &&
           (!ls_is_given(effects) || ls_read_integer(effects, 0, LS_FULL_VOLUME, &volume->effects)) &&
           (!ls_is_given(muted) || ls_read_flag(muted, &volume->muted));
}

static bool read_preferences(const ls_field *root, void *context) {
    json_decref(ls_unknown_members(root, (const char *[]){"format", "version", "character", "theme_character",
                                                          "keyboard", "pad", "music_volume", "effects_volume",
                                                          "muted", "ghost", NULL}));
    g_autofree const char **names = ls_character_names(NULL);
    const ls_field choice = ls_member(root, "character");
    const ls_field theme_choice = ls_member(root, "theme_character");
    int32_t character = 0;
    const char *theme_character = "";
    ls_bindings bindings = ls_default_bindings();
    ls_volume volume = ls_default_volume();
    const ls_field ghost_choice = ls_member(root, "ghost");
    bool ghost = true;
    const bool read = read_volume(root, &volume) &&
                      (!ls_is_given(ghost_choice) || ls_read_flag(ghost_choice, &ghost)) &&
                      (!ls_is_given(choice) || ls_read_choice(choice, names, &character)) &&
                      (!ls_is_given(theme_choice) || ls_read_text(theme_choice, &theme_character)) &&
                      read_device(ls_member(root, device_keys[LS_KEYBOARD]), LS_KEYBOARD, &bindings) &&
                      read_device(ls_member(root, device_keys[LS_PAD]), LS_PAD, &bindings);
    if (read) {
        preferences *found = &((exchange *)context)->found;
        *found = (preferences){bindings, (size_t)character, volume, "", ghost};
        g_strlcpy(found->theme_character, theme_character, sizeof found->theme_character);
    }
    return read;
}

static void write_bindings(json_t *root, void *context) {
    for (size_t device = 0; device < LS_DEVICE_COUNT; device++) {
        json_t *buttons = json_object();
        for (size_t button = 0; button < LS_BUTTON_COUNT; button++) {
            const ls_binding *binding = &((const exchange *)context)->wanted.bindings.of[device][button];
            json_t *names = json_array();
            for (int32_t i = 0; i < binding->count; i++) {
                json_array_append_new(names, json_string(binding->names[i]));
            }
            json_object_set_new(buttons, ls_button_names[button], names);
        }
        json_object_set_new(root, device_keys[device], buttons);
    }
}

static void write_character(json_t *root, void *context) {
    const char *name = ((const exchange *)context)->wanted.theme_character;
    json_object_del(root, "theme_character");
    json_object_set_new(root, ls_character_named(NULL, name) != NULL ? "character" : "theme_character",
                        json_string(name));
}

static void write_volume(json_t *root, void *context) {
    const ls_volume volume = ((const exchange *)context)->wanted.volume;
    json_object_set_new(root, "music_volume", json_integer(volume.music));
    json_object_set_new(root, "effects_volume", json_integer(volume.effects));
    json_object_set_new(root, "muted", json_boolean(volume.muted));
}

static void write_ghost(json_t *root, void *context) {
    json_object_set_new(root, "ghost", json_boolean(((const exchange *)context)->wanted.ghost));
}

/// Only reads, if `change` is NULL.
static preferences visit(const char *folder, const ls_warning_sink *warnings, preferences wanted,
                         void (*change)(json_t *, void *)) {
    g_autofree char *path = g_build_filename(folder, "settings.json", NULL);
    exchange e = {default_preferences(), wanted};
    const ls_kept_file file = {path, &format, warnings, read_preferences, &e};
    if (change == NULL) {
        ls_kept_file_read(&file);
    } else {
        ls_kept_file_change(&file, change);
    }
    return e.found;
}

preferences preferences_load(const char *folder, const ls_warning_sink *warnings) {
    return visit(folder, warnings, (preferences){0}, NULL);
}

void preferences_keep_bindings(const char *folder, const ls_warning_sink *warnings,
                               const ls_bindings *bindings) {
    visit(folder, warnings, (preferences){.bindings = *bindings}, write_bindings);
}

void preferences_keep_character(const char *folder, const ls_warning_sink *warnings, const char *name) {
    preferences wanted = {0};
    g_strlcpy(wanted.theme_character, name, sizeof wanted.theme_character);
    visit(folder, warnings, wanted, write_character);
}

void preferences_keep_volume(const char *folder, const ls_warning_sink *warnings, ls_volume volume) {
    visit(folder, warnings, (preferences){.volume = volume}, write_volume);
}

void preferences_keep_ghost(const char *folder, const ls_warning_sink *warnings, bool shown) {
    visit(folder, warnings, (preferences){.ghost = shown}, write_ghost);
}
