// Builds a script's runs from the values that the browser finds in its JSON, and checks each.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/error.h"
#include "engine/base/names.h"
#include "loopsmith/trace.h"
#include "web/module/player.h"

typedef struct value {
    value_kind kind;
    double number; ///< Of a flag too.
    const char *text;
} value;

bool script_begin(player *p, int32_t stage) {
    page_script *script = &p->script;
    while (script->count > 0) {
        ls_run_destroy(script->runs[--script->count]);
    }
    if (stage >= (int32_t)p->contents.stage_count) {
        return LS_FAIL(&p->error, "the page's stages go from 0 to %zu", p->contents.stage_count - 1);
    }
    script->stage = p->stages[stage < 0 ? p->game.flow.stage : (size_t)stage].stage;
    return true;
}

bool script_add_run(player *p, const char *name) {
    page_script *script = &p->script;
    ls_run **grown = realloc((void *)script->runs, (script->count + 1) * sizeof(ls_run *));
    script->runs = grown != NULL ? grown : script->runs;
    ls_run *run = grown != NULL ? ls_run_create(name) : NULL;
    if (run == NULL) {
        return LS_FAIL(&p->error, "out of memory");
    }
    script->runs[script->count++] = run;
    return true;
}

static bool is_number(value v, bool whole, int32_t least, int32_t most, ls_error *error) {
    return (v.kind == VALUE_NUMBER && v.number >= least && v.number <= most &&
            (!whole || v.number == floor(v.number))) ||
           LS_FAIL(error, "expected a %snumber from %d to %d", whole ? "whole " : "", least, most);
}

static bool read_choice(value v, const char *const *names, int32_t *index, ls_error *error) {
    for (*index = 0; names[*index] != NULL; ++*index) {
        if (v.kind == VALUE_TEXT && ls_same_name(v.text, names[*index])) {
            return true;
        }
    }
    ls_buffer list = {0};
    for (size_t i = 0; names[i] != NULL; i++) {
        ls_buffer_add_text(&list, i == 0 ? "" : ", ");
        ls_buffer_add_text(&list, names[i]);
    }
    ls_set_error(error, "expected one of %s", list.failed ? "its names" : list.bytes);
    free(list.bytes);
    return false;
}

static bool read_field(value v, const ls_start_field *field, int32_t *result, ls_error *error) {
    ls_buttons buttons = 0;
    switch (field->kind) {
    case LS_FIELD_PIXELS:
    case LS_FIELD_WHOLE:
        if (!is_number(v, field->kind == LS_FIELD_WHOLE, field->least, field->most, error)) {
            return false;
        }
        *result = field->kind == LS_FIELD_WHOLE ? (int32_t)v.number : ls_to_fixed(v.number);
        return true;
    case LS_FIELD_FLAG:
        *result = v.number == 1;
        return v.kind == VALUE_FLAG || is_number(v, true, 0, 1, NULL) ||
               LS_FAIL(error, "expected true, false, 1 or 0");
    case LS_FIELD_CHOICE:
        return read_choice(v, field->choices, result, error);
    case LS_FIELD_STATE:
        return read_choice(v, ls_player_state_names(), result, error);
    default:
        if (v.kind != VALUE_TEXT || !ls_buttons_from_word(v.text, strlen(v.text), &buttons)) {
            return LS_FAIL(error, "expected buttons such as \"RJ\", or \".\" for none");
        }
        *result = buttons;
        return true;
    }
}

static bool set_start(ls_start *start, const char *key, value v, ls_error *error) {
    for (unsigned i = 0; i < LS_START_FIELDS; i++) {
        if (v.kind != VALUE_NULL && strcmp(key, ls_start_fields[i].key) == 0) {
            start->given |= 1U << i;
            return read_field(v, &ls_start_fields[i], &start->values[i], error);
        }
    }
    return true;
}

static bool set_inputs(ls_run *run, value v, ls_error *error) {
    ls_bad_word bad;
    if (v.kind != VALUE_TEXT) {
        return LS_FAIL(error, "expected text in quotes");
    }
    return ls_run_add_inputs(run, v.text, &bad) || LS_FAIL(error, "word %zu: %s", bad.number, bad.cause);
}

static bool set_water(ls_run *run, value v, ls_error *error) {
    run->sets_water =
        v.kind == VALUE_NULL || is_number(v, false, LS_LEAST_COORDINATE, LS_MOST_COORDINATE, error);
    run->water = run->sets_water && v.kind != VALUE_NULL ? (int32_t)floor(v.number) : LS_DRY;
    return run->sets_water;
}

static bool set_rules(ls_run *run, value v, ls_error *error) {
    const char *names[16] = {0};
    for (size_t i = 0; i + 1 < LS_COUNT(names) && ls_rules_at(i) != NULL; i++) {
        names[i] = ls_rules_at(i)->name;
    }
    int32_t index;
    const bool known = read_choice(v, names, &index, error);
    run->rules = ls_rules_at((size_t)index);
    return known;
}

static bool set_character(ls_run *run, const ls_stage *stage, value v, ls_error *error) {
    const char *names[LS_MAX_CHARACTERS + 1] = {0};
    for (size_t i = 0; ls_stage_character(stage, i) != NULL; i++) {
        names[i] = ls_stage_character(stage, i)->name;
    }
    int32_t index;
    const bool known = read_choice(v, names, &index, error);
    run->character = ls_stage_character(stage, (size_t)index);
    return known;
}

bool script_set(player *p, bool in_start, const char *key, value_kind kind, double number, const char *text) {
    ls_run *run = p->script.runs[p->script.count - 1];
    ls_error *error = &p->error;
    const value v = {kind, number, text};
    if (in_start) {
        return set_start(&run->start, key, v, error);
    }
    if (strcmp(key, "inputs") == 0) {
        return set_inputs(run, v, error);
    }
    if (strcmp(key, "water") == 0) {
        return set_water(run, v, error);
    }
    if (strcmp(key, "rules") == 0) {
        return kind == VALUE_NULL || set_rules(run, v, error);
    }
    if (strcmp(key, "character") == 0) {
        return kind == VALUE_NULL || set_character(run, p->script.stage, v, error);
    }
    if (strcmp(key, "lives") == 0 && is_number(v, true, 0, LS_MOST_LIVES, NULL)) {
        run->lives = (int32_t)number;
    } else if (strcmp(key, "score") == 0 && is_number(v, true, 0, LS_MOST_SCORE, NULL)) {
        run->score = (int32_t)number;
    }
    return true;
}
