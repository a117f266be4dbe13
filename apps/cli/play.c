#include "cli/command.h"
#include "game/preferences.h"
#include "game/window.h"
#include "stage/game/lineup.h"
#include "stage/game/stage_list.h"
#include "stage/io/files.h"
#include "stage/io/names.h"

typedef struct request {
    const char *stage_path;
    char *record_path, *replay_path, *race_path, *rules, *character;
    gboolean full_screen, mute;
} request;

static bool is_same_file(const char *a, const char *b) {
    g_autofree char *first = g_canonicalize_filename(a, NULL);
    g_autofree char *second = g_canonicalize_filename(b, NULL);
    return g_str_equal(first, second);
}

static const ls_stage *first_stage(const ls_lineup *l) {
    return g_array_index(l->stages, game_stage, 0).stage;
}

static bool check_allowed(const request *r, const ls_lineup *l, int character, ls_error *error) {
    const ls_stage *stage = first_stage(l);
    const unsigned allowed = ls_stage_describe(stage).characters;
    if (character < 0 || (allowed >> (unsigned)character & 1U) != 0) {
        return true;
    }
    g_autoptr(GString) names = g_string_new(NULL);
    for (size_t i = 0; ls_stage_character(stage, i) != NULL; i++) {
        if (allowed >> i & 1U) {
            g_string_append_printf(names, "%s%s", names->len == 0 ? "" : ", ",
                                   ls_stage_character(stage, i)->name);
        }
    }
    ls_report report = report_on(r->stage_path, error);
    return LS_REFUSE(&report, NULL, "--character: %s may not play %s, which allows: %s", r->character,
                     l->list_name != NULL ? "the first stage" : "this stage", names->str);
}

/// `character` is -1 for the one last chosen.
static bool play(const request *r, const ls_lineup *l, const ls_rules *rules, int character,
                 ls_error *error) {
    if (!check_allowed(r, l, character, error)) {
        return false;
    }
    ls_report replay_report = report_on(r->replay_path, error);
    g_autoptr(GPtrArray) replay =
        r->replay_path == NULL ? NULL : ls_script_load_for(&replay_report, first_stage(l));
    ls_report record_report = report_on(r->record_path, error);
    if ((r->replay_path != NULL && replay == NULL) ||
        (r->record_path != NULL && !ls_check_writable(&record_report))) {
        return false;
    }
    ls_report race_report = report_on(r->race_path, error);
    g_autoptr(GPtrArray) race =
        r->race_path == NULL ? NULL : ls_script_load_for(&race_report, first_stage(l));
    if (r->race_path != NULL && race == NULL) {
        return false;
    }
    g_autofree char *settings_folder = preferences_folder();
    g_autofree char *records_folder = g_build_filename(g_get_user_state_dir(), "loopsmith", NULL);
    file_keeper files = {settings_folder, r->record_path, record_report.warnings,
                         ls_records_open(records_folder, record_report.warnings)};
    const game_def def = {
        .stages = &g_array_index(l->stages, game_stage, 0),
        .stage_count = l->stages->len,
        .list_name = l->list_name,
        .character = character < 0 ? NULL : ls_stage_character(first_stage(l), (size_t)character),
        .rules = rules,
        .replay = ls_runs_of(replay),
        .race = ls_runs_of(race),
        .keeper = file_keeper_interface(&files),
        .mute = r->mute,
    };
    const bool played = play_in_window(&def, &(window_def){l->title, r->full_screen, &files}, error);
    ls_records_close(&files.records);
    return played;
}

static int check_and_play(const command *self, const request *r) {
    if (r->replay_path != NULL && (r->record_path != NULL || r->rules != NULL || r->character != NULL)) {
        return usage_error(self, "--replay takes no --record or --rules, and no --character");
    }
    if (ls_is_stage_list(r->stage_path) && (r->record_path != NULL || r->replay_path != NULL)) {
        return usage_error(self,
                           "a script is of one stage, so --record and --replay take a stage, not a list");
    }
    if (ls_is_stage_list(r->stage_path) && r->race_path != NULL) {
        return usage_error(self, "a script is of one stage, so --race takes a stage, not a list");
    }
    if (r->record_path != NULL && r->race_path != NULL && is_same_file(r->record_path, r->race_path)) {
        return usage_error(self, "--record would overwrite the script of --race");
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
    const bool scripted = r->record_path != NULL || r->race_path != NULL || r->replay_path != NULL;
    g_autoptr(ls_pack) pack = NULL;
    const char *path =
        open_input(r->stage_path, scripted ? LS_WANT_STAGE : LS_WANT_STAGE_OR_LIST, &pack, &error);
    if (path == NULL) {
        return fail(&error);
    }
    g_auto(ls_lineup) l = {0};
    ls_report report = report_on(path, &error);
    if (!ls_lineup_load(&l, &report)) {
        return fail(&error);
    }
    g_autofree const char **characters = ls_character_names(first_stage(&l));
    const int character =
        r->character == NULL ? -1 : find_option_value(self, "--character", r->character, characters);
    if (r->character != NULL && character < 0) {
        return EXIT_USAGE;
    }
    return play(r, &l, rules, character, &error) ? EXIT_DONE : fail(&error);
}

int run_play(const command *self, int argc, char **argv) {
    request r = {0};
    const GOptionEntry options[] = {
        {"record", 0, 0, G_OPTION_ARG_FILENAME, &r.record_path, "Save each attempt as a run of this script",
         "FILE"},
        {"replay", 0, 0, G_OPTION_ARG_FILENAME, &r.replay_path, "Show this script's runs", "FILE"},
        {"race", 0, 0, G_OPTION_ARG_FILENAME, &r.race_path,
         "Race this script's fastest run, not your best one", "FILE"},
        {"rules", 0, 0, G_OPTION_ARG_FILENAME, &r.rules,
         "Play by s1, s2, s3k or modern, not the stage's rules", "NAME"},
        {"character", 0, 0, G_OPTION_ARG_FILENAME, &r.character,
         "Play as dasher, flyer, glider or one of the theme's, not the one last chosen", "NAME"},
        {"fullscreen", 0, 0, G_OPTION_ARG_NONE, &r.full_screen, "Start on the whole screen", NULL},
        {"mute", 0, 0, G_OPTION_ARG_NONE, &r.mute, "Start with the sound off", NULL},
        {0},
    };
    r.stage_path = parse_arguments(self, options, argc, argv);
    const int status = r.stage_path == NULL ? EXIT_USAGE : check_and_play(self, &r);
    g_free(r.record_path);
    g_free(r.replay_path);
    g_free(r.race_path);
    g_free(r.rules);
    g_free(r.character);
    return status;
}
