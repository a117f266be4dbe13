// The targets that benchmarks report on, for the one table that follows theirs.
#ifndef BENCH_SCOREBOARD_H
#define BENCH_SCOREBOARD_H

#include <glib.h>
#include <stdbool.h>

typedef struct scoreboard scoreboard;

typedef struct target {
    const char *work;    ///< What is done, such as "a sensor".
    const char *measure; ///< The ratio or the unit, such as "Box2D's time / ours".
    enum { AT_MOST, AT_LEAST } bound;
    double limit;
} target;

scoreboard *scoreboard_create(void);
void scoreboard_destroy(scoreboard *board);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(scoreboard, scoreboard_destroy)

/// Notes one case. Cases with the same work and measure share a row, which shows their range.
/// The target's texts must outlive the board.
void verdict(scoreboard *board, target goal, double measured);

void scoreboard_print(const scoreboard *board);

#endif
