// A long search on the command line: its line of progress, and Ctrl-C.
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "solver/solve.h"

typedef struct progress {
    gint64 began;
    double last_said;
    bool quiet, on_terminal, interrupted;
    guint signals[2];
} progress;

/// Starts its clock.
progress progress_new(bool quiet);

/// Between these two it stays where it is, and a signal to stop only sets `interrupted`.
void progress_begin(progress *p);
void progress_end(progress *p);

double progress_seconds(const progress *p);

/// A `goes_on` of ls_solve_def: false once interrupted.
bool progress_show(void *own, const ls_solution *so_far);

#endif
