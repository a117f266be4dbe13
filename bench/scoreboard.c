#include "scoreboard.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct row {
    target goal;
    double least, most;
    int cases, misses;
} row;

struct scoreboard {
    GArray *rows;
};

scoreboard *scoreboard_create(void) {
    scoreboard *board = g_new(scoreboard, 1);
    board->rows = g_array_new(FALSE, FALSE, sizeof(row));
    return board;
}

void scoreboard_destroy(scoreboard *board) {
    g_array_unref(board->rows);
    g_free(board);
}

static row *row_for(scoreboard *board, target goal) {
    for (guint i = 0; i < board->rows->len; i++) {
        row *r = &g_array_index(board->rows, row, i);
        if (strcmp(r->goal.work, goal.work) == 0 && strcmp(r->goal.measure, goal.measure) == 0) {
            return r;
        }
    }
    const row fresh = {goal, .least = INFINITY, .most = -INFINITY};
    g_array_append_val(board->rows, fresh);
    return &g_array_index(board->rows, row, board->rows->len - 1);
}

void verdict(scoreboard *board, target goal, double measured) {
    row *r = row_for(board, goal);
    r->least = fmin(r->least, measured);
    r->most = fmax(r->most, measured);
    r->cases++;
    r->misses += !(goal.bound == AT_MOST ? measured <= goal.limit : measured >= goal.limit);
}

static void print_figure(double figure) {
    printf("%.*f", fabs(figure) < 10 ? 2 : fabs(figure) < 100 ? 1 : 0, figure);
}

void scoreboard_print(const scoreboard *board) {
    if (board->rows->len > 0) {
        puts("| work | measure | target | measured | |\n| --- | --- | --- | --- | --- |");
    }
    for (guint i = 0; i < board->rows->len; i++) {
        const row *r = &g_array_index(board->rows, row, i);
        printf("| %s | %s | at %s %g | ", r->goal.work, r->goal.measure,
               r->goal.bound == AT_MOST ? "most" : "least", r->goal.limit);
        print_figure(r->least);
        if (r->most > r->least) {
            fputs(" to ", stdout);
            print_figure(r->most);
        }
        if (r->misses == 0 || r->misses == r->cases) {
            printf(" | %s |\n", r->misses == 0 ? "met" : "**missed**");
        } else {
            printf(" | **missed** in %d of %d |\n", r->misses, r->cases);
        }
    }
}
