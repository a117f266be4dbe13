// What stays in memory over an hour's play at 1920 x 1080. Each stage has a process to itself.
#include <stdio.h>
#include <string.h>

#include "bench.h"
#include "bundled.h"
#include "flights.h"
#include "pictures/art_files.h"
#include "sounds/stage_sounds.h"
#include "stage/threads/crew.h"

enum {
    WIDTH = 1920,
    HEIGHT = 1080,
    MINUTE = 60 * LS_FRAMES_PER_SECOND,
    HOUR = 60 * MINUTE,
    SETTLED = 10 * MINUTE,
    DRAWN_EVERY = 31, ///< Frames; a prime, so that each run shows other ones.
    MOST_MEGABYTES = 200,
};

static const double most_growth = 0.5; // Megabytes: a few slots of the cache that had so far held only sky.

/// A line of Linux's account of this process.
static double megabytes_of(const char *label) {
    g_autofree char *status = NULL;
    const char *line =
        g_file_get_contents("/proc/self/status", &status, NULL, NULL) ? strstr(status, label) : NULL;
    return line == NULL ? 0 : g_ascii_strtod(line + strlen(label), NULL) * 1024 / 1e6;
}

/// Plays the finishing run again and again, and gives what was resident once it had settled.
static double play_for_an_hour(const bundled *b, ls_renderer *renderer, ls_image image) {
    const route way = {b->stage, b->script->pdata[0], .rushed = false};
    g_auto(flight) f = flight_start(way);
    double settled = 0;
    for (int frame = 0; frame < HOUR; frame++) {
        if (!flight_advance(&f)) {
            flight_clear(&f);
            f = flight_start(way);
        }
        if (frame % DRAWN_EVERY == 0) {
            flight_draw(&f, renderer, image);
        }
        settled = frame == SETTLED ? megabytes_of("VmRSS:") : settled;
    }
    return settled;
}

bool bench_memory_of(const char *stage_name) {
    g_auto(bundled) b = {0};
    g_autoptr(ls_art) art =
        bundled_load(&b, stage_name) ? ls_art_load_for(b.stage, ls_view_scale(HEIGHT), NULL) : NULL;
    if (art == NULL) {
        return false;
    }
    ls_art_draw_all(art);
    g_autoptr(ls_sound_bank) sounds = ls_sounds_load(b.stage, NULL);
    g_autoptr(ls_crew) crew = ls_crew_of_all_cores();
    g_autoptr(ls_renderer) renderer = ls_renderer_create(b.stage, art, WIDTH, HEIGHT, NULL);
    g_autofree ls_colour *pixels = g_new(ls_colour, (size_t)WIDTH * HEIGHT);
    ls_renderer_employ(renderer, ls_crew_workers(crew));
    const double settled = play_for_an_hour(&b, renderer, (ls_image){pixels, WIDTH, HEIGHT, WIDTH});
    const double end = megabytes_of("VmRSS:");
    const double most = MAX(megabytes_of("VmHWM:"), end);
    printf("| %s | %.0f, %s | %.1f | %.1f | %+.1f, %s |\n", stage_name, most,
           most <= MOST_MEGABYTES ? "met" : "missed", settled, end, end - settled,
           end - settled <= most_growth ? "met" : "missed");
    return sounds != NULL && settled > 0;
}

bool bench_memory(void) {
    static const char *const stages[] = {"cascade-cove",       "sunken-cloister", "nightshift-foundry",
                                         "bellwether-heights", "pangolin-coast",  "playground"};
    printf("| stage | most resident, MB; target: 200 | after 10 minutes | after an hour | growth; target: "
           "none |\n"
           "| --- | --- | --- | --- | --- |\n");
    bool sound = true;
    for (size_t i = 0; i < G_N_ELEMENTS(stages); i++) {
        int status = 1;
        sound &= g_spawn_sync(NULL, (char *[]){"/proc/self/exe", "memory", (char *)stages[i], NULL}, NULL,
                              G_SPAWN_DEFAULT, NULL, NULL, NULL, NULL, &status, NULL) &&
                 status == 0;
    }
    return sound;
}
