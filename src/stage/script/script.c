#include "stage/script/script.h"

#include <math.h>
#include <string.h>

#include "loopsmith/trace.h"
#include "stage/document/document.h"
#include "stage/io/files.h"
#include "stage/io/json_write.h"
#include "stage/io/names.h"

static const char spaces[] = " \t\r\n";

static void free_run(gpointer item) {
    ls_run *run = item;
    g_free(run->name);
    g_array_unref(run->holds);
    g_free(run);
}

GPtrArray *ls_script_new(void) {
    return g_ptr_array_new_with_free_func(free_run);
}

ls_run *ls_script_add_run(GPtrArray *script, const char *name) {
    ls_run *run = g_new0(ls_run, 1);
    run->name = g_strdup(name);
    run->holds = g_array_new(FALSE, FALSE, sizeof(ls_hold));
    g_ptr_array_add(script, run);
    return run;
}

bool ls_run_add_frames(ls_run *run, ls_buttons buttons, int32_t frames) {
    if (frames > LS_MAX_RUN_FRAMES - run->frame_count) {
        return false;
    }
    run->frame_count += frames;
    ls_hold *last = run->holds->len == 0 ? NULL : &g_array_index(run->holds, ls_hold, run->holds->len - 1);
    if (last != NULL && last->buttons == buttons) {
        last->frames += frames;
    } else if (frames > 0) {
        g_array_append_vals(run->holds, &(ls_hold){buttons, frames}, 1);
    }
    return true;
}

/// Adds one WORD or WORD*N. Returns what is wrong with it, or NULL.
static const char *add_word(ls_run *run, const char *word) {
    const size_t letters = strcspn(word, "*");
    ls_buttons buttons;
    if (!ls_buttons_from_word(word, letters, &buttons)) {
        return "the buttons are U, D, L, R and J, or . for none";
    }
    guint64 frames = 1;
    if (word[letters] == '*') {
        const char *digits = word + letters + 1;
        if (*digits == '\0' || digits[strspn(digits, "0123456789")] != '\0') {
            return "expected a whole number of frames after the *";
        }
        frames = g_ascii_strtoull(digits, NULL, 10);
    }
    return frames <= LS_MAX_RUN_FRAMES && ls_run_add_frames(run, buttons, (int32_t)frames)
               ? NULL
               : "the run passes the limit of 10000000 frames";
}

static bool read_inputs(ls_field field, ls_run *run) {
    const char *at;
    if (!ls_read_text(field, &at)) {
        return false;
    }
    at += strspn(at, spaces);
    for (size_t number = 1; *at != '\0'; number++) {
        const size_t length = strcspn(at, spaces);
        g_autofree char *word = g_strndup(at, length);
        const char *cause = add_word(run, word);
        if (cause != NULL) {
            g_autofree char *quoted = ls_quote(word);
            return LS_REFUSE_FIELD(field, "word %zu, %s: %s", number, quoted, cause);
        }
        at += length + strspn(at + length, spaces);
    }
    return true;
}

/// The index of an optional choice, or SIZE_MAX. Frees `names`.
static bool read_option(ls_field field, const char **names, size_t *index) {
    int32_t choice = -1;
    const bool read = !ls_is_given(field) || ls_read_choice(field, names, &choice);
    *index = (size_t)choice;
    g_free((gpointer)names);
    return read;
}

static bool read_overrides(const ls_field *root, const ls_stage *stage, ls_run *run) {
    size_t rules;
    size_t character;
    if (!read_option(ls_member(root, "rules"), ls_rule_set_names(), &rules) ||
        !read_option(ls_member(root, "character"), ls_character_names(stage), &character)) {
        return false;
    }
    run->rules = ls_rules_at(rules);
    run->character = stage != NULL ? ls_stage_character(stage, character) : ls_character_at(character);
    const ls_field water = ls_member(root, "water");
    run->sets_water = water.json != NULL;
    run->water = LS_DRY;
    if (ls_is_given(water)) {
        double line;
        if (!ls_read_number(water, LS_LEAST_COORDINATE, LS_MOST_COORDINATE, &line)) {
            return false;
        }
        run->water = (int32_t)floor(line);
    }
    const ls_field start = ls_member(root, "start");
    return !ls_is_given(start) || ls_read_start(start, &run->start);
}

static bool read_run(ls_report *report, const char *line, size_t length, const ls_stage *stage,
                     GPtrArray *script) {
    g_autoptr(json_t) json = ls_parse_json(report, line, length);
    const ls_field root = ls_root_field(report, json);
    if (json == NULL || !ls_expect_object(root)) {
        return false;
    }
    json_decref(ls_unknown_members(
        &root, (const char *[]){"name", "rules", "character", "water", "start", "inputs", NULL}));
    g_autofree char *number = g_strdup_printf("%u", script->len + 1);
    const char *name = number;
    if (ls_is_given(ls_member(&root, "name")) && !ls_read_text(ls_member(&root, "name"), &name)) {
        return false;
    }
    ls_run *run = ls_script_add_run(script, name);
    return read_overrides(&root, stage, run) && read_inputs(ls_member(&root, "inputs"), run);
}

GPtrArray *ls_script_parse_for(ls_report *report, const char *text, const ls_stage *stage) {
    g_autoptr(GPtrArray) script = ls_script_new();
    bool read = true;
    for (report->line = 1; read && *text != '\0'; report->line++) {
        const size_t length = strcspn(text, "\r\n");
        read = strspn(text, " \t") == length || read_run(report, text, length, stage, script);
        text += length;
        text += *text == '\r';
        text += *text == '\n';
    }
    report->line = 0;
    if (read && script->len == 0) {
        read = LS_REFUSE(report, NULL, "the script has no run; a line such as {\"inputs\": \"R*60\"} is one");
    }
    return read ? g_steal_pointer(&script) : NULL;
}

GPtrArray *ls_script_parse(ls_report *report, const char *text) {
    return ls_script_parse_for(report, text, NULL);
}

GPtrArray *ls_script_load(ls_report *report) {
    return ls_script_load_for(report, NULL);
}

GPtrArray *ls_script_load_for(ls_report *report, const ls_stage *stage) {
    g_autofree char *text = ls_read_text_file(report);
    return text == NULL ? NULL : ls_script_parse_for(report, text, stage);
}

static void write_run(GString *out, const ls_run *run) {
    ls_write_key(out, "{", "name");
    ls_write_text(out, run->name);
    if (run->rules != NULL) {
        ls_write_key(out, ", ", "rules");
        ls_write_text(out, run->rules->name);
    }
    if (run->character != NULL) {
        ls_write_key(out, ", ", "character");
        ls_write_text(out, run->character->name);
    }
    g_string_append(out, ", \"inputs\": \"");
    for (guint i = 0; i < run->holds->len; i++) {
        const ls_hold hold = g_array_index(run->holds, ls_hold, i);
        char word[LS_TRACE_TEXT_SIZE];
        ls_buttons_to_word(hold.buttons, word);
        g_string_append_printf(out, "%s%s", i == 0 ? "" : " ", word);
        if (hold.frames > 1) {
            g_string_append_printf(out, "*%d", hold.frames);
        }
    }
    g_string_append(out, "\"}\n");
}

char *ls_script_to_text(const GPtrArray *script) {
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < script->len; i++) {
        write_run(out, script->pdata[i]);
    }
    return g_string_free(out, FALSE);
}

ls_world *ls_run_create_world(const ls_run *run, const ls_stage *stage, ls_error *error) {
    ls_world_def def = ls_default_world_def(stage);
    if (run->rules != NULL) {
        def.rules = *run->rules;
    }
    if (run->character != NULL) {
        def.character = *run->character;
    }
    if (run->sets_water) {
        def.water = run->water;
    }
    ls_world *world = ls_world_create(stage, &def, error);
    if (world != NULL) {
        ls_apply_start(&run->start, stage, &def, world);
    }
    return world;
}

bool ls_run_next(ls_run_cursor *cursor, ls_buttons *buttons) {
    if (cursor->hold == cursor->run->holds->len) {
        return false;
    }
    const ls_hold hold = g_array_index(cursor->run->holds, ls_hold, cursor->hold);
    *buttons = hold.buttons;
    if (++cursor->frames_used == hold.frames) {
        cursor->hold++;
        cursor->frames_used = 0;
    }
    return true;
}
