#include <stdlib.h>
#include <time.h>

#include "bench.h"

static double nanoseconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

double nanoseconds_now(void) {
    return nanoseconds_on(CLOCK_MONOTONIC);
}

double nanoseconds_of_thread(void) {
    return nanoseconds_on(CLOCK_THREAD_CPUTIME_ID);
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double quantile(double *values, size_t count, double share) {
    qsort(values, count, sizeof *values, compare);
    return values[(size_t)((double)(count - 1) * share)];
}
