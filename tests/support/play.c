#include "support/play.h"

#include <string.h>

char *json_text(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_strdelimit(text, "'", '"');
}

static void fail_on_warning(void *context, const char *message) {
    (void)context;
    FAIL("%s", message);
}

static const ls_warning_sink no_warnings = {.warn = fail_on_warning};

ls_stage *parse_stage(const char *text) {
    ls_error error;
    ls_stage *stage = ls_stage_parse(text, strlen(text), "test stage", &no_warnings, &error);
    if (stage == NULL) {
        FAIL("%s", error.message);
    }
    return stage;
}

ls_stage *make_stage(const char *keys_format, ...) {
    va_list arguments;
    va_start(arguments, keys_format);
    g_autofree char *keys = g_strdup_vprintf(keys_format, arguments);
    va_end(arguments);
    g_autofree char *text =
        json_text("{%s%s%s%s'format': 'loopsmith-stage', 'version': 1}", keys, keys[0] == '\0' ? "" : ", ",
                  strstr(keys, "'size'") == NULL ? "'size': [8192, 2048], " : "",
                  strstr(keys, "'start'") == NULL ? "'start': [96, 580], " : "");
    return parse_stage(text);
}

static GPtrArray *make_script(const ls_stage *stage, const char *keys, const char *inputs) {
    g_autofree char *text = json_text("{%s%s'inputs': '%s'}", keys, keys[0] == '\0' ? "" : ", ", inputs);
    ls_error error;
    GPtrArray *script = ls_script_parse_for(
        &(ls_report){.file = "test script", .warnings = &no_warnings, .error = &error}, text, stage);
    if (script == NULL) {
        FAIL("%s", error.message);
    }
    return script;
}

ls_world *make_world(const ls_stage *stage, const char *keys_format, ...) {
    va_list arguments;
    va_start(arguments, keys_format);
    g_autofree char *keys = g_strdup_vprintf(keys_format, arguments);
    va_end(arguments);
    g_autoptr(GPtrArray) script = make_script(stage, keys, "");
    ls_error error;
    ls_world *world = ls_run_create_world(script->pdata[0], stage, &error);
    if (world == NULL) {
        FAIL("%s", error.message);
    }
    return world;
}

const ls_player *play(ls_world *world, const char *inputs) {
    g_autoptr(GPtrArray) script = make_script(NULL, "", inputs);
    ls_run_cursor cursor = {.run = script->pdata[0]};
    for (ls_buttons held; ls_run_next(&cursor, &held);) {
        ls_world_step(world, held);
    }
    return ls_world_player(world);
}

int play_until(ls_world *world, ls_buttons held, ls_event_kind kind, int most) {
    for (int frame = 1; frame <= most; frame++) {
        ls_world_step(world, held);
        if (ls_world_count_events(world, kind) != 0) {
            return frame;
        }
    }
    FAIL("no event of kind %d in %d frames", (int)kind, most);
}

static void keep_object(void *context, const ls_object_state *object) {
    g_array_append_vals(context, object, 1);
}

GArray *objects_of(const ls_world *world, const char *type) {
    CHECK(ls_object_type_named(type) != NULL);
    GArray *objects = g_array_new(FALSE, FALSE, sizeof(ls_object_state));
    ls_world_visit_objects(world, ls_object_type_named(type), keep_object, objects);
    return objects;
}
