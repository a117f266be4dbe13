#include "solver/solve.h"

#include <stdio.h>

#include "cli/command.h"
#include "cli/progress.h"
#include "stage/io/files.h"
#include "stage/io/names.h"

enum {
    UNSET = G_MININT,
    USUAL_SECONDS = 60,
    USUAL_SHORTENING = 5,
    USUAL_MEGABYTES = 1024,
    LEAST_MEGABYTES = 64,
    OWN_MEGABYTES = 48,
    MOST_THREADS = 256
};

typedef struct request {
    char *output, *character, *rules;
    double seconds;
    gint64 steps, seed;
    int threads, megabytes;
    gboolean first, quiet;
} request;

typedef struct budget {
    const request *request;
    progress progress;
    double solved_at; ///< Seconds, or 0.
} budget;

static bool goes_on(void *context, const ls_solution *so_far) {
    budget *b = context;
    const request *r = b->request;
    const double seconds = progress_seconds(&b->progress);
    const bool solved = so_far->verdict == LS_SOLVED;
    b->solved_at = solved && b->solved_at == 0 ? seconds : b->solved_at;
    if (!progress_show(&b->progress, so_far) || (solved && r->first) ||
        (r->steps != UNSET && so_far->steps >= r->steps)) {
        return false;
    }
    if (r->seconds != UNSET || r->steps != UNSET) {
        return r->seconds == UNSET || seconds < r->seconds;
    }
    return seconds < USUAL_SECONDS && (!solved || seconds < b->solved_at + USUAL_SHORTENING);
}

static int give_answer(const char *path, const char *output, const progress *p, const ls_solution *solution) {
    ls_error error;
    ls_report report = report_on(path, &error);
    if (solution->verdict == LS_IMPOSSIBLE) {
        ls_report_error(&report, NULL, "impossible: %s", solution->why);
        return fail(&error);
    }
    if (solution->verdict == LS_NOT_FOUND) {
        ls_report_error(&report, NULL,
                        "not found %s %.1f seconds and %" G_GINT64_FORMAT
                        " steps; the furthest place reached is (%d, %d)",
                        p->interrupted ? "when stopped, after" : "in", progress_seconds(p), solution->steps,
                        solution->furthest.x / 256, solution->furthest.y / 256);
        return fail(&error);
    }
    g_autofree char *text = ls_script_to_text(solution->script);
    report.file = output;
    if (!ls_write_file(&report, text, strlen(text))) {
        return fail(&error);
    }
    g_autofree char *shown = ls_shown_path(path);
    g_autofree char *clock = ls_clock_text(solution->frames);
    printf("%s: solved: a run of %s (%d frames), after %.1f seconds and %" G_GINT64_FORMAT " steps\n", shown,
           clock, solution->frames, progress_seconds(p), solution->steps);
    return finish_output();
}

bool choose_player(const command *self, const ls_stage *stage, const char *character, const char *rules,
                   ls_solve_def *def) {
    g_autofree const char **characters = ls_character_names(stage);
    g_autofree const char **rule_sets = ls_rule_set_names();
    const int who = character == NULL ? 0 : find_option_value(self, "--character", character, characters);
    const int how = rules == NULL || who < 0 ? 0 : find_option_value(self, "--rules", rules, rule_sets);
    def->character = character == NULL || who < 0 ? NULL : ls_stage_character(stage, (size_t)who);
    def->rules = rules == NULL || how < 0 ? NULL : ls_rules_at((size_t)how);
    return who >= 0 && how >= 0;
}

static int solve(const command *self, const char *given_path, const request *r) {
    budget b = {r, .progress = progress_new(r->quiet)};
    ls_error error;
    ls_report output = report_on(r->output, &error);
    g_autoptr(ls_pack) pack = NULL;
    const char *path = open_input(given_path, LS_WANT_STAGE, &pack, &error);
    g_autoptr(ls_stage) stage = path == NULL ? NULL : ls_stage_load(path, output.warnings, &error);
    if (stage == NULL || !check_output(&output, given_path)) {
        return fail(&error);
    }
    ls_solve_def def = {.seed = (uint64_t)r->seed,
                        .threads = r->threads,
                        .memory = (size_t)(r->megabytes - OWN_MEGABYTES) << 20U,
                        .goes_on = goes_on,
                        .context = &b};
    if (!choose_player(self, stage, r->character, r->rules, &def)) {
        return EXIT_USAGE;
    }
    g_auto(ls_solution) solution = {0};
    progress_begin(&b.progress);
    const bool ran = ls_solve(stage, &def, &solution, &error);
    progress_end(&b.progress);
    return ran ? give_answer(path, r->output, &b.progress, &solution) : fail(&error);
}

/// Megabytes from such as `512`, `512M` or `1.5GB`; 0 if it is none.
static int megabytes_of(const char *text) {
    char *unit;
    const double number = g_ascii_strtod(text, &unit);
    const int index = ls_find_name(unit + strspn(unit, " "),
                                   (const char *[]){"", "m", "mb", "mib", "g", "gb", "gib", NULL});
    return index < 0 || !(number > 0) ? 0 : (int)MIN(number * (index < 4 ? 1 : 1024), 1 << 20);
}

static const char *conflict(const request *r) {
    if (r->output == NULL) {
        return "-o SCRIPT is required";
    }
    if ((r->seconds != UNSET && !(r->seconds > 0)) || (r->steps != UNSET && r->steps <= 0)) {
        return "--seconds and --steps must be above 0";
    }
    if (r->threads < 0 || r->threads > MOST_THREADS) {
        return "--threads goes from 1 to 256, or is 0 for one on each core";
    }
    return r->megabytes < LEAST_MEGABYTES ? "--memory is a size of 64M or more, such as 512M or 2G" : NULL;
}

int run_solve(const command *self, int argc, char **argv) {
    request r = {.seconds = UNSET, .steps = UNSET};
    g_autofree char *memory = NULL;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &r.output, "The script to write (required)", "SCRIPT"},
        {"seconds", 0, 0, G_OPTION_ARG_DOUBLE, &r.seconds,
         "Search, and then shorten the run, for up to this long", "N"},
        {"steps", 0, 0, G_OPTION_ARG_INT64, &r.steps,
         "The same by steps, which gives the same answer every time", "N"},
        {"first", 0, 0, G_OPTION_ARG_NONE, &r.first, "Stop at the first run that finishes", NULL},
        {"character", 0, 0, G_OPTION_ARG_STRING, &r.character, "Who runs; the stage's first", "NAME"},
        {"rules", 0, 0, G_OPTION_ARG_STRING, &r.rules, "s1, s2, s3k or modern; the stage's", "NAME"},
        {"seed", 0, 0, G_OPTION_ARG_INT64, &r.seed, "For other luck; 0", "N"},
        {"threads", 0, 0, G_OPTION_ARG_INT, &r.threads, "How many; one for each core", "N"},
        {"memory", 0, 0, G_OPTION_ARG_STRING, &memory, "The most to use, in megabytes or such as 2G; 1G",
         "SIZE"},
        {"quiet", 'q', 0, G_OPTION_ARG_NONE, &r.quiet, "Show no progress", NULL},
        {0},
    };
    const char *path = parse_arguments(self, options, argc, argv);
    r.megabytes = memory == NULL ? USUAL_MEGABYTES : megabytes_of(memory);
    int status = EXIT_USAGE;
    if (path != NULL) {
        status = conflict(&r) != NULL ? usage_error(self, "%s", conflict(&r)) : solve(self, path, &r);
    }
    g_free(r.output);
    g_free(r.character);
    g_free(r.rules);
    return status;
}
