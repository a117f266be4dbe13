// Each benchmark prints a Markdown table, and returns false if it could not run or its answers disagree.
#ifndef BENCH_H
#define BENCH_H

#include <glib.h>
#include <stdbool.h>

#include "scoreboard.h"

enum { ROUNDS = 7 };

bool bench_sensors(scoreboard *board);
bool bench_steps(scoreboard *board);
bool bench_frames(scoreboard *board);
bool bench_memory(scoreboard *board);
bool bench_sleepers(scoreboard *board);
bool bench_bakes(scoreboard *board);
bool bench_drags(scoreboard *board);
bool bench_overviews(scoreboard *board);
bool bench_editing_memory(scoreboard *board);
bool bench_solver(scoreboard *board);
bool bench_ghosts(scoreboard *board);
bool bench_page(scoreboard *board);
bool bench_limits(scoreboard *board);

// The parts of benchmarks that run in a process of their own.
bool bench_memory_of(const char *stage_name);
bool bench_editing_memory_of(const char *name);
bool bench_limits_of(const char *path);

/// What one of those prints, or NULL if it fails. Free it with g_free().
char *run_apart(const char *benchmark, const char *argument);

double nanoseconds_now(void);

/// A line of Linux's account of this process, such as "VmRSS:".
double megabytes_of(const char *label);

/// Leaves out the time for which other programs had the processor.
double nanoseconds_of_thread(void);

/// Sorts `values`, and returns the one that `share` of them lie below.
double quantile(double *values, size_t count, double share);

#endif
