#include <stdio.h>

#include "cli/command.h"
#include "engine/base/time_text.h"
#include "loopsmith/trace.h"
#include "stage/io/names.h"

typedef struct tracer {
    const ls_object_type *objects; ///< NULL to trace the player.
    bool last_only, verifies;
    const char *run_field;
    const ls_world *world;
} tracer;

static void print_row(const tracer *t, const char *row) {
    fputs(t->run_field, stdout);
    putchar(',');
    puts(row);
}

static void print_object(void *context, const ls_object_state *object) {
    const tracer *t = context;
    char row[LS_TRACE_TEXT_SIZE];
    ls_object_trace_row(t->world, object, row);
    print_row(t, row);
}

static void print_frame(tracer *t) {
    if (t->objects != NULL) {
        ls_world_visit_objects(t->world, t->objects, print_object, t);
    } else {
        char row[LS_TRACE_TEXT_SIZE];
        ls_trace_row(t->world, row);
        print_row(t, row);
    }
}

static bool trace_run(tracer t, const ls_stage *stage, const ls_run *run, ls_error *error) {
    g_autoptr(ls_world) world = ls_run_create_world(run, stage, error);
    if (world == NULL) {
        return false;
    }
    ls_buffer name = {0};
    ls_run_write_csv_name(run, &name);
    g_autofree char *run_field = name.bytes;
    t.run_field = run_field;
    t.world = world;
    ls_run_cursor cursor = {.run = run};
    for (ls_buttons held; ls_run_next(&cursor, &held) && !ferror(stdout);) {
        ls_world_step(world, held);
        if (!t.last_only || ls_world_act(world)->frame == run->frame_count) {
            print_frame(&t);
        }
    }
    return true;
}

/// Frames on the clock at the goal; 0 if the run does not get there, or -1 after an error.
static int32_t time_of(const ls_stage *stage, const ls_run *run, ls_error *error) {
    g_autoptr(ls_world) world = ls_run_create_world(run, stage, error);
    ls_run_cursor cursor = {.run = run};
    for (ls_buttons held; world != NULL && ls_run_next(&cursor, &held);) {
        ls_world_step(world, held);
        if (ls_world_count_events(world, LS_EVENT_FINISHED) != 0) {
            return MAX(ls_world_act(world)->time, 1);
        }
    }
    return world != NULL ? 0 : -1;
}

static bool verify_run(const ls_stage *stage, const ls_run *run, ls_report *report) {
    const int32_t time = time_of(stage, run, report->error);
    g_autofree char *name = ls_quote(run->name);
    char clock[LS_TIME_TEXT_SIZE];
    ls_format_time(time, clock);
    if (time <= 0) {
        return time == 0 && LS_REFUSE(report, NULL, "the run %s does not reach the goal", name);
    }
    if (run->start.given != 0 || run->sets_water) {
        return LS_REFUSE(report, NULL, "the run %s sets its own start or water, so its time is no record",
                         name);
    }
    if (run->time != 0 && run->time != time) {
        return LS_REFUSE(report, NULL, "the run %s claims a time of %d frames, and takes %d (%s)", name,
                         run->time, time, clock);
    }
    const ls_world_def usual = ls_default_world_def(stage);
    printf("%s reaches the goal in %s (%d frames) as %s, by the rules %s\n", name, clock, time,
           run->character != NULL ? run->character->name : usual.character.name,
           run->rules != NULL ? run->rules->name : usual.rules.name);
    return true;
}

static int trace_script(tracer t, const char *stage_path, const char *script_path) {
    ls_error error;
    ls_report report = report_on(script_path, &error);
    ls_pack *pack = NULL;
    const char *path = open_input(stage_path, LS_WANT_STAGE, &pack, &error);
    g_autoptr(ls_stage) stage = path == NULL ? NULL : ls_stage_load(path, report.warnings, &error);
    ls_pack_unref(pack); // Now, since a reader that stops early ends the program.
    g_autoptr(GPtrArray) script = stage == NULL ? NULL : ls_script_load_for(&report, stage);
    if (script == NULL) {
        return fail(&error);
    }
    if (!t.verifies) {
        printf("run,%s\n", t.objects != NULL ? ls_object_trace_columns() : ls_trace_columns());
    }
    for (guint i = 0; i < script->len; i++) {
        const ls_run *run = script->pdata[i];
        if (!(t.verifies ? verify_run(stage, run, &report) : trace_run(t, stage, run, &error))) {
            return fail(&error);
        }
    }
    return finish_output();
}

int run_sim(const command *self, int argc, char **argv) {
    g_autofree char *script_path = NULL;
    g_autofree char *type_name = NULL;
    gboolean last_only = FALSE;
    gboolean verifies = FALSE;
    const GOptionEntry options[] = {
        {"script", 0, 0, G_OPTION_ARG_FILENAME, &script_path, "The runs, one to a line (required)", "FILE"},
        {"objects", 0, 0, G_OPTION_ARG_FILENAME, &type_name, "Trace each live object of this type instead",
         "TYPE"},
        {"last", 0, 0, G_OPTION_ARG_NONE, &last_only, "Print only each run's last frame", NULL},
        {"verify", 0, 0, G_OPTION_ARG_NONE, &verifies,
         "Print instead each run's time; fail unless it finishes in the time that it claims", NULL},
        {0},
    };
    const char *stage_path = parse_arguments(self, options, argc, argv);
    if (stage_path == NULL) {
        return EXIT_USAGE;
    }
    if (script_path == NULL) {
        return usage_error(self, "--script FILE is required");
    }
    if (verifies && (last_only || type_name != NULL)) {
        return usage_error(self, "--verify prints no trace, so it takes no --last or --objects");
    }
    tracer t = {.last_only = last_only, .verifies = verifies};
    if (type_name != NULL) {
        g_autofree const char **names = ls_object_type_names(false);
        const int index = find_option_value(self, "--objects", type_name, names);
        if (index < 0) {
            return EXIT_USAGE;
        }
        t.objects = ls_object_type_named(names[index]);
    }
    return trace_script(t, stage_path, script_path);
}
