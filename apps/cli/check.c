#include <stdio.h>

#include "cli/command.h"
#include "pictures/art_files.h"
#include "sounds/stage_sounds.h"
#include "stage/game/stage_list.h"

void check_media(const ls_stage *stage, ls_report *report) {
    ls_check_pictures(stage, report);
    ls_sounds_free(ls_sounds_load(stage, report->warnings));
}

static int check_stage(const char *path) {
    ls_error error;
    g_autoptr(ls_document) document = NULL;
    g_autoptr(ls_stage) stage = load_checked_stage(path, &document, &error);
    if (stage == NULL) {
        return fail(&error);
    }
    ls_report report = report_on(path, &error);
    check_media(stage, &report);
    const ls_stage_info info = ls_stage_describe(stage);
    g_autofree char *shown = ls_shown_path(path);
    printf("%s: ok: %d x %d pixels, %u shape%s, %zu edge%s, %zu object%s\n", shown, info.width, info.height,
           document->shapes->len, plural(document->shapes->len), info.edge_count, plural(info.edge_count),
           info.object_count, plural(info.object_count));
    return finish_output();
}

/// Goes on past a broken stage, so that one run shows all that is wrong.
static int check_list(const char *path) {
    ls_error error;
    ls_report report = report_on(path, &error);
    g_autoptr(ls_stage_list) list = ls_stage_list_load(&report);
    if (list == NULL) {
        return fail(&error);
    }
    int status = EXIT_DONE;
    for (guint i = 0; i < list->paths->len; i++) {
        if (check_stage(list->paths->pdata[i]) != EXIT_DONE) {
            ls_report_error(&report, LS_AT_INDEX(LS_AT_KEY(NULL, "stages"), i),
                            "this stage cannot be played");
            status = fail(&error);
        }
    }
    if (status != EXIT_DONE) {
        return status;
    }
    g_autofree char *shown = ls_shown_path(path);
    printf("%s: ok: %u stage%s\n", shown, list->paths->len, plural(list->paths->len));
    return finish_output();
}

int run_check(const command *self, int argc, char **argv) {
    const char *path = parse_arguments(self, NULL, argc, argv);
    if (path == NULL) {
        return EXIT_USAGE;
    }
    if (is_theme_path(path)) {
        return check_theme(path);
    }
    ls_error error;
    g_autoptr(ls_pack) pack = NULL;
    path = open_input(path, LS_WANT_STAGE_OR_LIST, &pack, &error);
    if (path == NULL) {
        return fail(&error);
    }
    return ls_is_stage_list(path) ? check_list(path) : check_stage(path);
}
