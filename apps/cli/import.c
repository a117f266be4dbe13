#include <stdio.h>
#include <string.h>

#include "cli/command.h"
#include "convert/export.h"
#include "convert/tiles/trace.h"
#include "stage/io/files.h"

static void list_choices(const ls_import_job *job) {
    for (guint i = 0; job->choices != NULL && i < job->choices->len; i++) {
        g_autofree char *name = g_utf8_make_valid(job->choices->pdata[i], -1);
        for (char *at = name; *at != '\0'; at++) {
            putchar(g_ascii_iscntrl(*at) ? ' ' : *at);
        }
        putchar('\n');
    }
    fflush(stdout);
}

static int write_stage(ls_document *document, const char *output) {
    ls_error error;
    ls_report report = report_on(output, &error);
    document->folder = g_path_get_dirname(output);
    g_autofree char *text = ls_document_to_text(document);
    if (!ls_write_stage_text(&report, text)) {
        return fail(&error);
    }
    // A stage that names files of its own may have been written away from them, and is still whole.
    g_autoptr(ls_stage) stage = ls_bake(document, &report);
    if (stage != NULL) {
        ls_check_stage(document, stage, &report);
    } else {
        fprintf(stderr, "warning: %s\n", error.message);
    }
    const guint tiles = document->tiles.set == NULL ? 0 : MAX(document->tiles.set->len, 1) - 1;
    printf("%s: %d x %d pixels, %u shape%s, %u tile%s, %u object%s\n", output, document->width,
           document->height, document->shapes->len, plural(document->shapes->len), tiles, plural(tiles),
           document->objects->len, plural(document->objects->len));
    return finish_output();
}

static int import(ls_import_job *job, const char *output, bool trace) {
    ls_error *error = job->report->error;
    ls_report on_output = report_on(output, error);
    if (output != NULL && !check_output(&on_output, job->report->file)) {
        return fail(error);
    }
    g_autoptr(ls_document) document = ls_import_file(job);
    list_choices(job);
    if (document == NULL || output == NULL) {
        return output == NULL && job->question == LS_ASKS_LEVEL ? finish_output() : fail(error);
    }
    if (trace) {
        ls_trace_tiles_to_shapes(&document->tiles, document->shapes);
        ls_tiles_clear(&document->tiles);
    }
    return write_stage(document, output);
}

/// The option that was given for another kind of file, or NULL.
static const char *misplaced_option(const ls_import_job *job, ls_source_kind kind) {
    if (job->scale != 0 && kind != LS_SOURCE_SVG) {
        return "--scale is for an SVG";
    }
    if (job->solid_layers != NULL && kind != LS_SOURCE_TILED) {
        return "--solid-layer is for a Tiled map";
    }
    return job->level != NULL && kind != LS_SOURCE_CLASSIC ? "--level is for a SonLVL project" : NULL;
}

int run_import(const command *self, int argc, char **argv) {
    g_autofree char *output = NULL;
    g_autofree char *scale = NULL;
    g_autofree char *level = NULL;
    g_auto(GStrv) layers = NULL;
    gboolean trace = FALSE;
    // Names are taken as bytes, as files' names are, so that they work in any locale.
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The stage to write", "STAGE"},
        {"scale", 0, 0, G_OPTION_ARG_STRING, &scale, "Pixels of the stage for each of an SVG's; 1", "N"},
        {"solid-layer", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &layers,
         "A layer of a Tiled map that is solid; may be repeated", "NAME"},
        {"level", 0, 0, G_OPTION_ARG_FILENAME, &level,
         "The level of a SonLVL project; with none, they are listed", "NAME"},
        {"trace", 0, 0, G_OPTION_ARG_NONE, &trace, "Turn classic tiles into editable curves", NULL},
        {0},
    };
    const char *path = parse_arguments(self, options, argc, argv);
    if (path == NULL) {
        return EXIT_USAGE;
    }
    ls_error error;
    ls_report report = report_on(path, &error);
    char *end = NULL;
    g_auto(ls_import_job) job = {&report, scale == NULL ? 0 : g_ascii_strtod(scale, &end),
                                 (const char *const *)layers, .level = level, .only_lists = output == NULL};
    if (scale != NULL && (*end != '\0' || !(job.scale > 0 && isfinite(job.scale)))) {
        return usage_error(self, "--scale must be a number above 0");
    }
    const ls_source_kind kind = ls_source_kind_of(path);
    if (kind != LS_SOURCE_UNKNOWN && misplaced_option(&job, kind) != NULL) {
        return usage_error(self, "%s", misplaced_option(&job, kind));
    }
    if (output == NULL && (kind != LS_SOURCE_CLASSIC || level != NULL)) {
        return usage_error(self, "-o STAGE is required");
    }
    return import(&job, output, trace);
}
