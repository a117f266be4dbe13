// What stays in memory over an hour's play at 1920 x 1080. Each stage has a process to itself.
#include <malloc.h>
#include <stdio.h>
#include <string.h>

// Before bench.h, whose `target` the sound headers would shadow.
#include "sounds/stage_sounds.h"

#include "bench.h"
#include "bundled.h"
#include "flights.h"
#include "pictures/art_files.h"
#include "stage/threads/crew.h"

enum {
    WIDTH = 1920,
    HEIGHT = 1080,
    MINUTE = 60 * LS_FRAMES_PER_SECOND,
    HOUR = 60 * MINUTE,
    SETTLED = 10 * MINUTE,
    FIRST_DRAWN_EVERY = 7, ///< Frames, in the first run, which must see all that there is.
    DRAWN_EVERY = 499,     ///< After it; a prime, so that each run shows other ones.
};

/// Megabytes.
typedef struct usage {
    double resident, allocated;
} usage;

static usage usage_now(void) {
    const struct mallinfo2 heap = mallinfo2();
    return (usage){megabytes_of("VmRSS:"), (double)(heap.uordblks + heap.hblkhd) / 1e6};
}

/// Plays the finishing run again and again, and gives the usage once it had settled, and at the end.
static void play_for_an_hour(const bundled *b, ls_renderer *renderer, ls_image image, usage found[2]) {
    const route way = {b->stage, b->script->pdata[0], .rushed = false};
    g_auto(flight) f = flight_start(way);
    int every = FIRST_DRAWN_EVERY;
    for (int frame = 0; frame < HOUR; frame++) {
        if (!flight_advance(&f)) {
            flight_clear(&f);
            f = flight_start(way);
            every = DRAWN_EVERY;
        }
        if (frame % every == 0) {
            flight_draw(&f, renderer, image);
        }
        if (frame == SETTLED || frame == HOUR - 1) {
            found[frame != SETTLED] = usage_now();
        }
    }
}

bool bench_memory_of(const char *stage_name) {
    g_auto(bundled) b = {0};
    g_autoptr(ls_art) art =
        bundled_load(&b, stage_name) ? ls_art_load_for(b.stage, ls_view_scale(HEIGHT), NULL) : NULL;
    if (art == NULL) {
        return false;
    }
    const ls_world_def def = ls_default_world_def(b.stage);
    ls_art_draw_for(art, &def.character);
    g_autoptr(ls_sound_bank) sounds = ls_sounds_load(b.stage, NULL);
    g_autoptr(ls_crew) crew = ls_crew_of_all_cores();
    g_autoptr(ls_renderer) renderer = ls_renderer_create(b.stage, art, WIDTH, HEIGHT, NULL);
    g_autofree ls_colour *pixels = g_new(ls_colour, (size_t)WIDTH * HEIGHT);
    ls_renderer_employ(renderer, ls_crew_workers(crew));
    usage found[2] = {0};
    play_for_an_hour(&b, renderer, (ls_image){pixels, WIDTH, HEIGHT, WIDTH}, found);
    printf("%f %f %f\n", MAX(megabytes_of("VmHWM:"), found[1].resident),
           found[1].resident - found[0].resident, found[1].allocated - found[0].allocated);
    return sounds != NULL && found[0].resident > 0;
}

static bool bench_stage(scoreboard *board, const char *name) {
    g_autofree char *printed = run_apart("memory", name);
    if (printed == NULL) {
        return false;
    }
    char *rest = printed;
    const double most = g_ascii_strtod(rest, &rest);
    const double resident = g_ascii_strtod(rest, &rest);
    const double allocated = g_ascii_strtod(rest, &rest);
    printf("| %s | %.0f | %+.1f | %+.3f |\n", name, most, resident, allocated);
    verdict(board, (target){"playing at 1080p", "most resident, MB", AT_MOST, 200}, most);
    verdict(board, (target){"an hour's play", "growth in allocated memory, MB", AT_MOST, 0}, allocated);
    return true;
}

bool bench_memory(scoreboard *board) {
    static const char *const stages[] = {"cascade-cove",       "sunken-cloister", "nightshift-foundry",
                                         "bellwether-heights", "pangolin-coast",  "playground"};
    puts("| stage | most resident, MB | growth: resident, MB | allocated, MB |\n| --- | --- | --- | --- |");
    bool sound = true;
    for (size_t i = 0; i < G_N_ELEMENTS(stages); i++) {
        sound &= bench_stage(board, stages[i]);
    }
    return sound;
}
