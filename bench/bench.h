// Each benchmark prints a Markdown table, and returns false if it could not run or its answers disagree.
#ifndef BENCH_H
#define BENCH_H

#include <glib.h>
#include <stdbool.h>

enum { ROUNDS = 7 };

bool bench_sensors(void);
bool bench_game(void);
bool bench_frames(void);
bool bench_memory(void);
bool bench_sleepers(void);
bool bench_drags(void);
bool bench_solver(void);
bool bench_ghosts(void);
bool bench_page(void);

/// The part of bench_memory() that runs in a process of its own.
bool bench_memory_of(const char *stage_name);

double nanoseconds_now(void);

/// Leaves out the time for which other programs had the processor.
double nanoseconds_of_thread(void);

/// Sorts `values`, and returns the one that `share` of them lie below.
double quantile(double *values, size_t count, double share);

#endif
