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
    FRAMES = 1800,
    CAIRO_FRAMES = 25,
    ROUNDING = 8,                ///< Of 255, over all the layers of a pixel.
    MOST_STRAYS = PIXELS / 2000, ///< Cairo keeps the outermost pixels of a turned sprite, which we drop.
};

static const double cairo_target = 4;
static const double copy_target = 6;
static const double stutter_target = 2;

typedef struct studio {
    const ls_art *art;
    ls_crew *crew;
    ls_image ours, other;
} studio;

typedef struct figures {
    size_t count;
    double copy, median, slowest; ///< The last is the 99th percentile.
} figures;

static figures time_frames(const studio *s, route way, bool shared) {
    g_autoptr(ls_renderer) renderer = ls_renderer_create(way.stage, s->art, WIDTH, HEIGHT, NULL);
    if (shared) {
        ls_renderer_employ(renderer, ls_crew_workers(s->crew));
    }
    double (*const now)(void) = shared ? nanoseconds_now : nanoseconds_of_thread;
    g_auto(flight) f = flight_start(way);
    double frames[FRAMES];
    double copies[FRAMES];
    size_t count = 0;
    for (; count < FRAMES && flight_advance(&f); count++) {
        const double start = now();
        flight_draw(&f, renderer, s->ours);
        const double drawn = now();
        memcpy(s->other.pixels, s->ours.pixels, PIXELS * sizeof(ls_colour));
        copies[count] = now() - drawn;
        frames[count] = drawn - start;
    }
    return (figures){count, quantile(copies, count, 0.5), quantile(frames, count, 0.5),
                     quantile(frames, count, 0.99)};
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
static bool time_cairo(const studio *s, route way, size_t count, cairo_times *median) {
    g_autoptr(ls_renderer) renderer = ls_renderer_create(way.stage, s->art, WIDTH, HEIGHT, NULL);
    g_auto(flight) f = flight_start(way);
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

static const char *verdict(bool met) {
    return met ? "met" : "missed";
}

static void print_row(const char *name, int threads, figures f, cairo_times cairo) {
    printf("| %s | %d | %.2f | %.2f | %.1f, %s | %.2f | %.2f, %s | %.1f (%.1f) | %.1f, %s |\n", name, threads,
           f.copy / 1e6, f.median / 1e6, f.median / f.copy, verdict(f.median <= copy_target * f.copy),
           f.slowest / 1e6, f.slowest / f.median, verdict(f.slowest <= stutter_target * f.median),
           cairo.all / 1e6, cairo.water / 1e6, cairo.all / f.median,
           verdict(cairo.all >= cairo_target * f.median));
}

static bool bench_route(const char *name, const ls_art *art, route way) {
    g_autoptr(ls_crew) crew = ls_crew_of_all_cores();
    g_autofree ls_colour *pixels = g_new0(ls_colour, (size_t)2 * PIXELS);
    const studio s = {art, crew, {pixels, WIDTH, HEIGHT, WIDTH}, {pixels + PIXELS, WIDTH, HEIGHT, WIDTH}};
    const figures alone = time_frames(&s, way, false);
    const figures shared = time_frames(&s, way, true);
    cairo_times cairo;
    const bool alike = time_cairo(&s, way, alone.count, &cairo);
    print_row(name, 1, alone, cairo);
    print_row(name, ls_crew_workers(crew).count, shared, cairo);
    return alike;
}

static ls_art *art_for(const ls_stage *stage) {
    ls_error error;
    ls_art *art = ls_art_load_for(stage, ls_view_scale(HEIGHT), &error);
    if (art == NULL) {
        g_error("%s", error.message);
    }
    ls_art_draw_all(art);
    return art;
}

static bool bench_bundled(const char *name) {
    g_auto(bundled) b = {0};
    if (!bundled_load(&b, name)) {
        return false;
    }
    g_autoptr(ls_art) art = art_for(b.stage);
    g_autofree char *rushed = g_strconcat(name, ", rushed", NULL);
    g_autofree char *played = g_strconcat(name, ", as played", NULL);
    const bool sound = bench_route(rushed, art, (route){b.stage, b.script->pdata[0], .rushed = true});
    return bench_route(played, art, (route){b.stage, b.script->pdata[0], .rushed = false}) && sound;
}

static bool bench_awkward(const char *name, route way) {
    g_autoptr(ls_stage) stage = (ls_stage *)way.stage;
    g_autoptr(ls_art) art = art_for(stage);
    return bench_route(name, art, way);
}

bool bench_frames(void) {
    printf("| view | threads | a copy, ms | median, ms | in copies; target: 6 | 99th percentile, ms | in "
           "medians; "
           "target: 2 | Cairo (its water), ms | Cairo / median; target: 4 |\n"
           "| --- | --- | --- | --- | --- | --- | --- | --- | --- |\n");
    bool sound = bench_bundled("cascade-cove");
    sound &= bench_bundled("sunken-cloister");
    sound &= bench_bundled("nightshift-foundry");
    sound &= bench_awkward("crowded edges, rushed", route_past_crowded_edges());
    sound &= bench_awkward("long diagonals, rushed", route_down_long_diagonals());
    return sound;
}
