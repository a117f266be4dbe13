// The solver: how it scales, where its time goes, and how soon it solves each bundled stage.
#include <math.h>
#include <stdio.h>

#include "bench.h"
#include "solver/solve.h"
#include "stage/bake/bake.h"

enum { STEPS = 3000000, PAIRS = 5, TIME_LIMIT = 60, MEMORY = 1 << 30 };

static const char *const names[] = {"cascade-cove",       "sunken-cloister", "nightshift-foundry",
                                    "bellwether-heights", "pangolin-coast",  "playground"};

typedef struct stopwatch {
    double began; ///< At the first round, so that making the guide is left out.
    double in_steps, in_clock;
} stopwatch;

static bool has_steps_left(void *context, const ls_solution *so_far) {
    stopwatch *watch = context;
    watch->began = watch->began == 0 ? nanoseconds_now() : watch->began;
    return so_far->steps < STEPS;
}

static bool is_unsolved(void *began, const ls_solution *so_far) {
    return so_far->verdict != LS_SOLVED && nanoseconds_now() - *(double *)began < TIME_LIMIT * 1e9;
}

/// Reads the clock a third time, to learn what reading it costs.
static void timed_step(void *context, ls_world *world, ls_buttons held) {
    stopwatch *watch = context;
    const double before = nanoseconds_now();
    const double start = nanoseconds_now();
    ls_world_step(world, held);
    watch->in_steps += nanoseconds_now() - start - (start - before);
    watch->in_clock += 3 * (start - before);
}

/// Gives the nanoseconds, and the run that was found in `*text`.
static double time_search(const ls_stage *stage, int threads, stopwatch *probe, char **text) {
    stopwatch watch = {0};
    const ls_solve_def def = {.threads = threads,
                              .memory = MEMORY,
                              .goes_on = has_steps_left,
                              .context = &watch,
                              .stepper = {probe == NULL ? NULL : timed_step, probe}};
    g_auto(ls_solution) solution = {0};
    ls_solve(stage, &def, &solution, NULL);
    *text = solution.script == NULL ? NULL : ls_script_to_text(solution.script);
    return nanoseconds_now() - watch.began;
}

static bool bench_threads(scoreboard *board, const ls_stage *stage) {
    double rates[PAIRS];
    double gains[PAIRS];
    double shares[PAIRS];
    bool agree = true;
    for (int i = 0; i < PAIRS; i++) {
        g_auto(GStrv) texts = g_new0(char *, 4);
        stopwatch probe = {0};
        const double alone = time_search(stage, 1, NULL, &texts[0]);
        rates[i] = STEPS / alone * 1e3;
        gains[i] = alone / time_search(stage, 2, NULL, &texts[1]);
        const double probed = time_search(stage, 1, &probe, &texts[2]);
        shares[i] = probe.in_steps / (probed - probe.in_clock);
        agree &= texts[0] != NULL && g_strcmp0(texts[0], texts[1]) == 0 && g_strcmp0(texts[0], texts[2]) == 0;
    }
    printf("The solver takes %.2f million steps a second on one thread.\n\n", quantile(rates, PAIRS, 0.5));
    verdict(board, (target){"the solver", "two threads' steps / one's", AT_LEAST, 1.7},
            quantile(gains, PAIRS, 0.5));
    verdict(board, (target){"the solver", "share of its time in the step", AT_LEAST, 0.5},
            quantile(shares, PAIRS, 0.5));
    return agree;
}

static bool bench_first_runs(scoreboard *board, const char *name, const ls_stage *stage) {
    bool solved = true;
    printf("| %s |", name);
    for (size_t i = 0; i < LS_BUNDLED_CHARACTERS; i++) {
        double began = nanoseconds_now();
        g_auto(ls_solution) solution = {0};
        ls_solve(
            stage,
            &(ls_solve_def){ls_character_at(i), .memory = MEMORY, .goes_on = is_unsolved, .context = &began},
            &solution, NULL);
        const double seconds = (nanoseconds_now() - began) / 1e9;
        printf(solution.verdict == LS_SOLVED ? " %.1f |" : " not in %.1f |", seconds);
        verdict(board, (target){"the solver", "seconds to a bundled stage's first run", AT_MOST, TIME_LIMIT},
                solution.verdict == LS_SOLVED ? seconds : INFINITY);
        solved &= solution.verdict == LS_SOLVED;
    }
    putchar('\n');
    return solved;
}

bool bench_solver(scoreboard *board) {
    bool sound = true;
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *path = g_strdup_printf(SOURCE_DIR "/data/stages/%s.stage.json", names[i]);
        g_autoptr(ls_stage) stage = ls_stage_load(path, NULL, NULL);
        if (stage != NULL && i == 0) {
            sound = bench_threads(board, stage);
            puts("| seconds to a first run | dasher | flyer | glider |\n| --- | --- | --- | --- |");
        }
        sound &= stage != NULL && bench_first_runs(board, names[i], stage);
    }
    return sound;
}
