#include "convert/export.h"

#include <stdio.h>

#include "cli/command.h"

static char *export_stage(const ls_export_job *job, ls_report *report) {
    g_autoptr(ls_document) document = ls_document_load(report);
    return document == NULL ? NULL : ls_export_file(document, job, report);
}

static int export(const char *given_path, const ls_export_job *job) {
    ls_error error;
    g_autoptr(ls_pack) pack = NULL;
    const bool takes_list = job->kind == LS_EXPORT_PAGE && !job->tiles;
    const char *path =
        open_input(given_path, takes_list ? LS_WANT_STAGE_OR_LIST : LS_WANT_STAGE, &pack, &error);
    ls_report report = report_on(path, &error);
    ls_report on_output = report_on(job->output, &error);
    if (path == NULL || (job->kind != LS_EXPORT_CLASSIC && !check_output(&on_output, given_path))) {
        return fail(&error);
    }
    g_autofree char *summary = takes_list ? ls_export_page(job->output, &report) : export_stage(job, &report);
    if (summary == NULL) {
        return fail(&error);
    }
    fputs(summary, stdout);
    return finish_output();
}

int run_export(const command *self, int argc, char **argv) {
    g_autofree char *output = NULL;
    g_autofree char *classic = NULL;
    gboolean tiles = FALSE;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The .html, .svg or .tmj to write (required)",
         "FILE"},
        {"tiles", 0, 0, G_OPTION_ARG_NONE, &tiles,
         "Turn the shapes into classic tiles; FILE may then be a stage", NULL},
        {"classic", 0, 0, G_OPTION_ARG_STRING, &classic,
         "Write a game's collision files and layout; FILE is then a folder", "s1|s2|s3k"},
        {0},
    };
    const char *path = parse_arguments(self, options, argc, argv);
    if (path == NULL) {
        return EXIT_USAGE;
    }
    if (output == NULL) {
        return usage_error(self, "-o FILE is required");
    }
    ls_export_job job = {output, ls_export_kind_of(output), .tiles = tiles};
    if (classic != NULL) {
        const int game = find_option_value(self, "--classic", classic, ls_classic_game_names);
        if (game < 0) {
            return EXIT_USAGE;
        }
        job = (ls_export_job){output, LS_EXPORT_CLASSIC, true, (ls_classic_game)game};
    }
    if (job.kind == LS_EXPORT_STAGE && !tiles) {
        return usage_error(self, "FILE must end in .html, .svg or .tmj; or give --tiles or --classic");
    }
    return export(path, &job);
}
