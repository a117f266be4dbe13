#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "bench.h"

double nanoseconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double quantile(double *values, size_t count, double share) {
    qsort(values, count, sizeof *values, compare);
    return values[(size_t)((double)(count - 1) * share)];
}

int main(void) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    const bool sensors = bench_sensors();
    putchar('\n');
    return bench_game() && sensors ? EXIT_SUCCESS : EXIT_FAILURE;
}
