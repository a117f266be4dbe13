// Keeps settings, best times and best runs in the browser. docs/sharing.md lists the keys.
//
// Any page of the same site can write them, so what is recalled is checked.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "web/module/player.h"

enum { KEY_SIZE = 512 };

static const char *const device_names[] = {[LS_KEYBOARD] = "keyboard", [LS_PAD] = "pad"};

static int32_t recall_number(const char *key, int32_t most, int32_t otherwise) {
    char *text = host_recall(key);
    char *end = text;
    const long number = text == NULL ? -1 : strtol(text, &end, 10);
    const bool sound = end != text && *end == '\0' && number >= 0 && number <= most;
    free(text);
    return sound ? (int32_t)number : otherwise;
}

static void keep_number(const char *key, int32_t number) {
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    host_keep(key, text);
}

static void binding_key(ls_device device, size_t button, char key[KEY_SIZE]) {
    snprintf(key, KEY_SIZE, "%s/%s", device_names[device], ls_button_names[button]);
}

/// One name to a line, each of which must be free in `bindings`.
static bool recall_binding(ls_bindings *bindings, ls_device device, size_t button) {
    char key[KEY_SIZE];
    binding_key(device, button, key);
    char *text = host_recall(key);
    ls_binding *binding = &bindings->of[device][button];
    for (char *name = text; name != NULL && binding->count < LS_MOST_BINDINGS;) {
        char *end = strchr(name, '\n');
        if (end != NULL) {
            *end++ = '\0';
        }
        const ls_input input = {device, name};
        if (ls_can_bind(input) && ls_bound_button(bindings, input) == 0) {
            snprintf(binding->names[binding->count++], LS_INPUT_NAME_SIZE, "%s", name);
        }
        name = end;
    }
    free(text);
    return binding->count != 0;
}

static preferences load_preferences(void *context) {
    (void)context;
    preferences kept = default_preferences();
    ls_bindings bindings = {0};
    bool whole = true;
    for (size_t i = 0; whole && i < (size_t)LS_DEVICE_COUNT * LS_BUTTON_COUNT; i++) {
        whole = recall_binding(&bindings, (ls_device)(i / LS_BUTTON_COUNT), i % LS_BUTTON_COUNT);
    }
    kept.bindings = whole ? bindings : kept.bindings;
    char *character = host_recall("character");
    snprintf(kept.theme_character, sizeof kept.theme_character, "%s", character != NULL ? character : "");
    free(character);
    kept.volume = (ls_volume){recall_number("music_volume", LS_FULL_VOLUME, LS_FULL_VOLUME),
                              recall_number("effects_volume", LS_FULL_VOLUME, LS_FULL_VOLUME),
                              recall_number("muted", 1, 0) != 0};
    kept.ghost = recall_number("ghost", 1, 1) != 0;
    return kept;
}

static void keep_bindings(void *context, const ls_bindings *bindings) {
    (void)context;
    for (ls_device device = LS_KEYBOARD; device < LS_DEVICE_COUNT; device++) {
        for (size_t button = 0; button < LS_BUTTON_COUNT; button++) {
            const ls_binding *binding = &bindings->of[device][button];
            char key[KEY_SIZE];
            char names[LS_MOST_BINDINGS * LS_INPUT_NAME_SIZE] = "";
            for (int32_t i = 0; i < binding->count; i++) {
                const size_t used = strlen(names);
                snprintf(names + used, sizeof names - used, "%s%s", i == 0 ? "" : "\n", binding->names[i]);
            }
            binding_key(device, button, key);
            host_keep(key, names);
        }
    }
}

static void keep_character(void *context, const char *name) {
    (void)context;
    host_keep("character", name);
}

static void keep_volume(void *context, ls_volume volume) {
    (void)context;
    keep_number("music_volume", volume.music);
    keep_number("effects_volume", volume.effects);
    keep_number("muted", volume.muted);
}

static void keep_ghost(void *context, bool shown) {
    (void)context;
    keep_number("ghost", shown);
}

/// Returns `key`.
static const char *course_key(const char *kind, game_course course, char key[KEY_SIZE]) {
    snprintf(key, KEY_SIZE, "%s/%s/%s/%s", kind, course.stage->fingerprint, course.character->name,
             course.rules->name);
    return key;
}

static int32_t best_time(void *context, game_course course) {
    (void)context;
    char key[KEY_SIZE];
    return recall_number(course_key("time", course, key), LS_MAX_RUN_FRAMES, 0);
}

char *recall_best_run(game_course course) {
    char key[KEY_SIZE];
    return host_recall(course_key("run", course, key));
}

static ls_rival *best_rival(void *context, game_course course) {
    const player *p = context;
    char *script = recall_best_run(course);
    const bool read = script != NULL && host_read_script(script);
    free(script);
    return read ? race_fastest_of((ls_runs){p->script.runs, p->script.count}, course.stage->stage) : NULL;
}

static bool offer_run(void *context, game_course course, const ls_run *run) {
    player *p = context;
    char name[] = "run";
    ls_run named = *run;
    named.name = name;
    ls_buffer_empty(&p->finished);
    ls_run_write(&named, &p->finished);
    const int32_t best = best_time(p, course);
    if (best != 0 && best <= run->time) {
        return false;
    }
    char key[KEY_SIZE];
    keep_number(course_key("time", course, key), run->time);
    host_keep(course_key("run", course, key), p->finished.failed ? "" : p->finished.bytes);
    return true;
}

game_keeper browser_keeper(player *p) {
    return (game_keeper){p,          load_preferences, keep_bindings, keep_character, keep_volume,
                         keep_ghost, best_time,        best_rival,    offer_run,      NULL};
}
