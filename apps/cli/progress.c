#include "cli/progress.h"

#include <glib-unix.h>
#include <stdio.h>

static const double terminal_interval = 0.2; // Seconds between lines.
static const double log_interval = 2;

progress progress_new(bool quiet) {
    return (progress){.began = g_get_monotonic_time(), .quiet = quiet, .on_terminal = isatty(STDERR_FILENO)};
}

static gboolean on_signal(gpointer p) {
    ((progress *)p)->interrupted = true;
    return G_SOURCE_CONTINUE;
}

void progress_begin(progress *p) {
    p->signals[0] = g_unix_signal_add(SIGINT, on_signal, p);
    p->signals[1] = g_unix_signal_add(SIGTERM, on_signal, p);
}

void progress_end(progress *p) {
    g_source_remove(p->signals[0]);
    g_source_remove(p->signals[1]);
    fputs(p->on_terminal && !p->quiet ? "\033[K" : "", stderr);
}

double progress_seconds(const progress *p) {
    return (double)(g_get_monotonic_time() - p->began) / G_USEC_PER_SEC;
}

bool progress_show(void *own, const ls_solution *so_far) {
    progress *p = own;
    g_main_context_iteration(NULL, FALSE);
    const double seconds = progress_seconds(p);
    if (!p->quiet && seconds >= p->last_said + (p->on_terminal ? terminal_interval : log_interval)) {
        p->last_said = seconds;
        g_autofree char *clock = ls_clock_text(so_far->frames);
        g_autofree char *best =
            so_far->verdict == LS_SOLVED
                ? g_strdup_printf("a run of %s so far", clock)
                : g_strdup_printf("as far as (%d, %d)", so_far->furthest.x / 256, so_far->furthest.y / 256);
        fprintf(stderr, "%.0f s, %.1f million steps: %s%s", seconds, (double)so_far->steps / 1e6, best,
                p->on_terminal ? "\033[K\r" : "\n");
    }
    return !p->interrupted;
}
