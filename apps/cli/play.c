#include "cli/command.h"
#include "game/game.h"
#include "stage/io/files.h"
#include "stage/io/names.h"

typedef struct request {
    const char *stage_path;
    char *record_path, *replay_path, *rules;
    gboolean full_screen, mute;
} request;

static bool is_same_file(const char *a, const char *b) {
    g_autofree char *first = g_canonicalize_filename(a, NULL);
    g_autofree char *second = g_canonicalize_filename(b, NULL);
    return g_str_equal(first, second);
}

static bool play(const request *r, const ls_rules *rules, ls_error *error) {
    g_autoptr(ls_document) document = NULL;
    g_autoptr(ls_stage) stage = load_checked_stage(r->stage_path, &document, error);
    if (stage == NULL) {
        return false;
    }
    ls_report replay_report = report_on(r->replay_path, error);
    g_autoptr(GPtrArray) replay = r->replay_path == NULL ? NULL : ls_script_load(&replay_report);
    ls_report record_report = report_on(r->record_path, error);
    if ((r->replay_path != NULL && replay == NULL) ||
        (r->record_path != NULL && !ls_check_writable(&record_report))) {
        return false;
    }
    g_autofree char *file_name = g_filename_display_basename(r->stage_path);
    const game_def def = {
        .stage = stage,
        .title = document->name != NULL ? document->name : file_name,
        .rules = rules,
        .replay = replay,
        .record_path = r->record_path,
        .full_screen = r->full_screen,
        .mute = r->mute,
    };
    return game_run(&def, error);
}

static int check_and_play(const command *self, const request *r) {
    if (r->replay_path != NULL && (r->record_path != NULL || r->rules != NULL)) {
        return usage_error(self, "--replay takes no --record or --rules");
    }
    if (r->record_path != NULL && is_same_file(r->record_path, r->stage_path)) {
        return usage_error(self, "--record would overwrite the stage");
    }
    const ls_rules *rules = NULL;
    if (r->rules != NULL) {
        g_autofree const char **names = ls_rule_set_names();
        const int index = find_option_value(self, "--rules", r->rules, names);
        if (index < 0) {
            return EXIT_USAGE;
        }
        rules = ls_rules_at((size_t)index);
    }
    ls_error error;
    return play(r, rules, &error) ? EXIT_DONE : fail(&error);
}

int run_play(const command *self, int argc, char **argv) {
    request r = {0};
    const GOptionEntry options[] = {
        {"record", 0, 0, G_OPTION_ARG_FILENAME, &r.record_path, "Save each attempt as a run of this script",
         "FILE"},
        {"replay", 0, 0, G_OPTION_ARG_FILENAME, &r.replay_path, "Show this script's runs", "FILE"},
        {"rules", 0, 0, G_OPTION_ARG_FILENAME, &r.rules,
         "Play by s1, s2, s3k or modern, not the stage's rules", "NAME"},
        {"fullscreen", 0, 0, G_OPTION_ARG_NONE, &r.full_screen, "Start on the whole screen", NULL},
        {"mute", 0, 0, G_OPTION_ARG_NONE, &r.mute, "Start with the sound off", NULL},
        {0},
    };
    r.stage_path = parse_arguments(self, options, argc, argv);
    const int status = r.stage_path == NULL ? EXIT_USAGE : check_and_play(self, &r);
    g_free(r.record_path);
    g_free(r.replay_path);
    g_free(r.rules);
    return status;
}
