// Loading files past each limit, and ever larger ones within them. Each load has a process to itself.
#include <stdio.h>
#include <string.h>

#include "bench.h"
#include "bulky_files.h"
#include "loopsmith/stage_file.h"
#include "stage/io/temporary_folder.h"

enum { TRIES = 3 };

typedef struct cost {
    double seconds, megabytes;
} cost;

bool bench_limits_of(const char *path) {
    const double before = megabytes_of("VmHWM:");
    const double start = nanoseconds_now();
    ls_error error = {""};
    ls_stage_destroy(ls_stage_load(path, NULL, &error));
    printf("%f %f %s", (nanoseconds_now() - start) / 1e9, megabytes_of("VmHWM:") - before, error.message);
    return true;
}

/// Takes `text`. The load must fail with `refusal` in its message, or succeed if that is NULL.
static bool load(const char *path, GString *text, const char *refusal, cost *found) {
    bool sound = g_file_set_contents(path, text->str, (gssize)text->len, NULL);
    g_string_free(text, TRUE);
    double seconds[TRIES] = {0};
    for (int i = 0; sound && i < TRIES; i++) {
        g_autofree char *printed = run_apart("limits", path);
        char *rest = printed != NULL ? printed : "";
        seconds[i] = g_ascii_strtod(rest, &rest);
        found->megabytes = g_ascii_strtod(rest, &rest);
        sound =
            printed != NULL && (refusal != NULL ? strstr(rest, refusal) != NULL : *g_strchug(rest) == '\0');
        if (!sound) {
            fprintf(stderr, "Expected %s, but: %s\n", refusal != NULL ? refusal : "no error", rest);
        }
    }
    found->seconds = quantile(seconds, TRIES, 0.5);
    return sound;
}

static bool bench_refusals(scoreboard *board, const char *path) {
    static const struct {
        const char *name;
        bulky_file *make;
        size_t count;
        const char *refusal;
    } cases[] = {
        {"one path of 30,000,000 edges", file_of_stairs, 30000000, "the limit is 2000000"},
        {"1,900,000 triangles", file_of_triangles, 1900000, "the limit is 2000000"},
        {"20,000 circles", file_of_circles, 20000, "the limit is 2000000"},
        {"1,500,000 circles", file_of_circles, 1500000, "the limit is 2000000"},
        {"3,000,000 rings", file_of_rings, 3000000, "the limit is 200000"},
        {"40,000,000 empty objects", file_of_braces, 40000000, "the limit is 4000000"},
        {"a lattice of 16,000,000 crossings", file_of_lattice, 16000000, "too tangled"},
        {"a scribble of 16,000,000 crossings", file_of_scribble, 16000000, "too tangled"},
    };
    puts("| refused | file, MB | seconds | memory, MB |\n| --- | --- | --- | --- |");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        GString *text = cases[i].make(cases[i].count);
        const double size = (double)text->len / 1e6;
        cost found;
        if (!load(path, text, cases[i].refusal, &found)) {
            return false;
        }
        printf("| %s | %.1f | %.2f | %.0f |\n", cases[i].name, size, found.seconds, found.megabytes);
        verdict(board, (target){"refusing a file past a limit", "seconds", AT_MOST, 1}, found.seconds);
        verdict(board, (target){"refusing a file past a limit", "memory, MB", AT_MOST, 1000},
                found.megabytes);
    }
    return true;
}

static bool bench_growth(scoreboard *board, const char *path) {
    static const struct {
        const char *name;
        bulky_file *make;
        size_t count;
    } cases[] = {
        {"copies of Cascade Cove", file_of_coves, 1},
        {"triangles", file_of_triangles, 60000},
        {"rings", file_of_rings, 20000},
        {"crossings in a lattice", file_of_lattice, 24000},
        {"crossings in a scribble", file_of_scribble, 24000},
    };
    puts("\n| loaded | seconds | with ten times as many | ratio | memory, MB | with ten times as many | "
         "ratio |\n"
         "| --- | --- | --- | --- | --- | --- | --- |");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        cost one;
        cost ten;
        if (!load(path, cases[i].make(cases[i].count), NULL, &one) ||
            !load(path, cases[i].make(10 * cases[i].count), NULL, &ten)) {
            return false;
        }
        const cost ratio = {ten.seconds / one.seconds, ten.megabytes / one.megabytes};
        printf("| %s: %zu | %.3f | %.3f | %.1f | %.0f | %.0f | %.1f |\n", cases[i].name, cases[i].count,
               one.seconds, ten.seconds, ratio.seconds, one.megabytes, ten.megabytes, ratio.megabytes);
        verdict(board, (target){"loading ten times as much", "times the time", AT_MOST, 12}, ratio.seconds);
        verdict(board, (target){"loading ten times as much", "times the memory", AT_MOST, 12},
                ratio.megabytes);
    }
    return true;
}

bool bench_limits(scoreboard *board) {
    ls_temporary_folder folder;
    if (!ls_temporary_folder_make(&folder, "limits", &(ls_report){.file = ""})) {
        return false;
    }
    g_autofree char *path = g_build_filename(folder.path, "bulky.stage.json", NULL);
    const bool sound = bench_refusals(board, path) && bench_growth(board, path);
    ls_temporary_folder_remove(&folder);
    return sound;
}
