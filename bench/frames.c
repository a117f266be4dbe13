// A 1920 x 1080 frame of the game, against a plain copy of its pixels and against Cairo.
#include <stdio.h>
#include <string.h>

#include "bench.h"
#include "bundled.h"
#include "cairo_peer.h"
#include "flights.h"
#include "pictures/art_files.h"
#include "stage/threads/crew.h"

enum {
    WIDTH = 1920,
    HEIGHT = 1080,
    PIXELS = WIDTH * HEIGHT,
    MOST_FRAMES = 900,
    AWKWARD_FRAMES = 200,
    PASSES = 3,
    COPIES = 51,
    CAIRO_FRAMES = 15,
    ROUNDING = 8,                ///< Of 255, over all the layers of a pixel.
    MOST_STRAYS = PIXELS / 2000, ///< Cairo keeps the outermost pixels of a turned sprite, which we drop.
};

typedef struct studio {
    const ls_art *art;
    route way;
    size_t most_frames;
    ls_image ours, other;
} studio;

/// Nanoseconds.
typedef struct figures {
    size_t count;
    double median, slowest; ///< The last is the 99th percentile.
} figures;

/// One after another, so that the pixels stay in whatever cache can hold them.
static double time_copies(const studio *s) {
    double times[COPIES];
    for (int i = 0; i < COPIES; i++) {
        const double start = nanoseconds_now();
        memcpy(s->other.pixels, s->ours.pixels, PIXELS * sizeof(ls_colour));
        times[i] = nanoseconds_now() - start;
    }
    return quantile(times, COPIES, 0.5);
}

/// From an empty cache, to the route's end. Returns the count of frames.
static size_t time_pass(const studio *s, ls_workers workers, double times[][PASSES], int pass) {
    g_autoptr(ls_renderer) renderer = ls_renderer_create(s->way.stage, s->art, WIDTH, HEIGHT, NULL);
    ls_renderer_employ(renderer, workers);
    g_auto(flight) f = flight_start(s->way);
    double (*const now)(void) = workers.count > 1 ? nanoseconds_now : nanoseconds_of_thread;
    size_t count = 0;
    for (; count < s->most_frames && flight_advance(&f); count++) {
        const double start = now();
        flight_draw(&f, renderer, s->ours);
        times[count][pass] = now() - start;
    }
    return count;
}

/// A frame does the same work in each pass, so the median of its times keeps our own stutter and drops that
/// of other programs.
static figures time_frames(const studio *s, ls_workers workers) {
    double times[MOST_FRAMES][PASSES];
    size_t count = 0;
    for (int pass = 0; pass < PASSES; pass++) {
        count = time_pass(s, workers, times, pass);
    }
    double frames[MOST_FRAMES];
    for (size_t i = 0; i < count; i++) {
        frames[i] = quantile(times[i], PASSES, 0.5);
    }
    return (figures){count, quantile(frames, count, 0.5), quantile(frames, count, 0.99)};
}

typedef struct contest {
    ls_image image;
    double all[CAIRO_FRAMES], dry[CAIRO_FRAMES];
    size_t count;
} contest;

static void let_cairo_draw(void *watcher, const ls_draw_list *list) {
    contest *c = watcher;
    const cairo_times times = draw_with_cairo(list, c->image);
    c->all[c->count] += times.all;
    c->dry[c->count] += times.all - times.water;
}

static bool look_alike(const studio *s) {
    int strays = 0;
    for (int i = 0; i < PIXELS; i++) {
        int most = 0;
        for (unsigned shift = 0; shift < 24; shift += 8) {
            most = MAX(most, abs((int)(s->ours.pixels[i] >> shift & 255U) -
                                 (int)(s->other.pixels[i] >> shift & 255U)));
        }
        strays += most > ROUNDING;
    }
    if (strays > MOST_STRAYS) {
        fprintf(stderr, "Cairo's picture differs in %d pixels.\n", strays);
    }
    return strays <= MOST_STRAYS;
}

/// On frames spread evenly among `count`. Returns whether the pictures agreed.
static bool time_cairo(const studio *s, size_t count, cairo_times *median) {
    g_autoptr(ls_renderer) renderer = ls_renderer_create(s->way.stage, s->art, WIDTH, HEIGHT, NULL);
    g_auto(flight) f = flight_start(s->way);
    contest c = {.image = s->other};
    ls_renderer_watch(renderer, let_cairo_draw, &c);
    bool alike = true;
    for (size_t i = 0; c.count < CAIRO_FRAMES && flight_advance(&f); i++) {
        if (i == (2 * c.count + 1) * count / 2 / CAIRO_FRAMES) {
            flight_draw(&f, renderer, s->ours);
            alike &= look_alike(s);
            c.count++;
        }
    }
    median->all = quantile(c.all, c.count, 0.5);
    median->water = median->all - quantile(c.dry, c.count, 0.5);
    return alike && c.count == CAIRO_FRAMES;
}

/// How the scoreboard names the work of one thread, and of all.
static const char *const bundled_work[] = {"a frame, on one thread", "a frame, on all cores"};
static const char *const awkward_work[] = {"a frame of awkward terrain, on one thread",
                                           "a frame of awkward terrain, on all cores"};

static bool bench_route(scoreboard *board, const char *const work[2], const char *name, route way) {
    ls_error error;
    g_autoptr(ls_art) art = ls_art_load_for(way.stage, ls_view_scale(HEIGHT), &error);
    if (art == NULL) {
        fprintf(stderr, "%s\n", error.message);
        return false;
    }
    ls_art_draw_all(art);
    g_autoptr(ls_crew) crew = ls_crew_of_all_cores();
    g_autofree ls_colour *pixels = g_new0(ls_colour, (size_t)2 * PIXELS);
    const studio s = {art,
                      way,
                      way.run != NULL ? MOST_FRAMES : AWKWARD_FRAMES,
                      {pixels, WIDTH, HEIGHT, WIDTH},
                      {pixels + PIXELS, WIDTH, HEIGHT, WIDTH}};
    const ls_workers workers[] = {{.count = 1}, ls_crew_workers(crew)};
    const figures alone = time_frames(&s, workers[0]);
    const double copy = time_copies(&s);
    cairo_times cairo;
    const bool alike = time_cairo(&s, alone.count, &cairo);
    const figures ours[] = {alone, time_frames(&s, workers[1])};
    for (size_t i = 0; i < G_N_ELEMENTS(ours); i++) {
        const figures f = ours[i];
        printf("| %s | %d | %.2f | %.2f | %.2f | %.1f (%.1f) | %.1f | %.1f | %.2f |\n", name,
               workers[i].count, f.median / 1e6, f.slowest / 1e6, copy / 1e6, cairo.all / 1e6,
               cairo.water / 1e6, cairo.all / f.median, f.median / copy, f.slowest / f.median);
        verdict(board, (target){work[i], "Cairo's time / ours", AT_LEAST, 4}, cairo.all / f.median);
        verdict(board, (target){work[i], "times a plain copy", AT_MOST, 6}, f.median / copy);
        verdict(board, (target){work[i], "99th percentile / median", AT_MOST, 2}, f.slowest / f.median);
    }
    return alike;
}

static bool bench_bundled(scoreboard *board, const char *name) {
    g_auto(bundled) b = {0};
    return bundled_load(&b, name) &&
           bench_route(board, bundled_work, name, (route){b.stage, b.script->pdata[0], .rushed = true});
}

static bool bench_awkward(scoreboard *board, const char *name, route way) {
    const bool sound = bench_route(board, awkward_work, name, way);
    ls_stage_destroy((ls_stage *)way.stage);
    return sound;
}

bool bench_frames(scoreboard *board) {
    puts("| view | threads | median, ms | 99th percentile, ms | a copy, ms | Cairo (its water), ms "
         "| Cairo / median | median / copy | 99th / median |\n"
         "| --- | --- | --- | --- | --- | --- | --- | --- | --- |");
    bool sound = bench_bundled(board, "cascade-cove");
    sound &= bench_bundled(board, "sunken-cloister");
    sound &= bench_bundled(board, "nightshift-foundry");
    sound &= bench_awkward(board, "crowded edges", route_past_crowded_edges());
    sound &= bench_awkward(board, "long diagonals", route_down_long_diagonals());
    return sound;
}
