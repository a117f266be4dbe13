#include "stage/script/script.h"

#include <math.h>
#include <string.h>

#include "stage/io/files.h"
#include "stage/io/names.h"

static void free_run(gpointer run) {
    ls_run_destroy(run);
}

GPtrArray *ls_script_new(void) {
    return g_ptr_array_new_with_free_func(free_run);
}

ls_run *ls_script_add_run(GPtrArray *script, const char *name) {
    ls_run *run = ls_run_create(name);
    if (run == NULL) {
        g_error("out of memory");
    }
    g_ptr_array_add(script, run);
    return run;
}

static bool read_inputs(ls_field field, ls_run *run) {
    const char *inputs;
    ls_bad_word bad;
    if (!ls_read_text(field, &inputs)) {
        return false;
    }
    if (ls_run_add_inputs(run, inputs, &bad)) {
        return true;
    }
    g_autofree char *word = g_strndup(bad.start, bad.length);
    g_autofree char *quoted = ls_quote(word);
    return LS_REFUSE_FIELD(field, "word %zu, %s: %s", bad.number, quoted, bad.cause);
}

/// Scripts may use these keys for notes of their own, so anything but a count is only a warning.
static int32_t read_count(ls_field field, int32_t most) {
    int32_t count = 0;
    const ls_field quiet = {&(ls_report){.file = ""}, field.json, field.place};
    if (ls_is_given(field) && !ls_read_integer(quiet, 0, most, &count)) {
        ls_report_warning(field.report, ls_place_of(&field),
                          "has no effect, as it is not a whole number from 0 to %d", most);
    }
    return count;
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
    run->lives = read_count(ls_member(root, "lives"), LS_MOST_LIVES);
    run->score = read_count(ls_member(root, "score"), LS_MOST_SCORE);
    run->time = read_count(ls_member(root, "time"), LS_MAX_RUN_FRAMES);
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
    json_decref(ls_unknown_members(&root, (const char *[]){"name", "rules", "character", "water", "lives",
                                                           "score", "time", "start", "inputs", NULL}));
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

char *ls_runs_to_text(ls_runs runs) {
    ls_buffer out = {0};
    ls_buffer_empty(&out);
    for (size_t i = 0; i < runs.count; i++) {
        ls_run_write(runs.at[i], &out);
    }
    if (out.failed) {
        g_error("out of memory");
    }
    return out.bytes;
}
