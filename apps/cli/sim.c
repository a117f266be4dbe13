#include <stdio.h>
#include <string.h>

#include "cli/command.h"
#include "loopsmith/trace.h"
#include "stage/io/names.h"

typedef struct tracer {
    const ls_object_type *objects; ///< NULL to trace the player.
    bool last_only;
    const char *run_field;
    const ls_world *world;
} tracer;

/// A name as a CSV field that a spreadsheet shows as text, and never runs as a formula.
static char *csv_field(const char *name) {
    GString *field = g_string_new(name);
    if (name[0] != '\0' && strchr("=+-@\t\r", name[0]) != NULL) {
        g_string_prepend_c(field, '\'');
    }
    if (strpbrk(name, ",;\"\t\r\n") != NULL) {
        g_string_replace(field, "\"", "\"\"", 0);
        g_string_append_c(g_string_prepend_c(field, '"'), '"');
    }
    return g_string_free(field, FALSE);
}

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
    g_autofree char *run_field = csv_field(run->name);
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
    printf("run,%s\n", t.objects != NULL ? ls_object_trace_columns() : ls_trace_columns());
    for (guint i = 0; i < script->len; i++) {
        if (!trace_run(t, stage, script->pdata[i], &error)) {
            return fail(&error);
        }
    }
    return finish_output();
}

int run_sim(const command *self, int argc, char **argv) {
    g_autofree char *script_path = NULL;
    g_autofree char *type_name = NULL;
    gboolean last_only = FALSE;
    const GOptionEntry options[] = {
        {"script", 0, 0, G_OPTION_ARG_FILENAME, &script_path, "The runs, one to a line (required)", "FILE"},
        {"objects", 0, 0, G_OPTION_ARG_FILENAME, &type_name, "Trace each live object of this type instead",
         "TYPE"},
        {"last", 0, 0, G_OPTION_ARG_NONE, &last_only, "Print only each run's last frame", NULL},
        {0},
    };
    const char *stage_path = parse_arguments(self, options, argc, argv);
    if (stage_path == NULL) {
        return EXIT_USAGE;
    }
    if (script_path == NULL) {
        return usage_error(self, "--script FILE is required");
    }
    tracer t = {.last_only = last_only};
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
