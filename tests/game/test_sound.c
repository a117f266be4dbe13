#include <math.h>

#include "engine/sound/mixer.h"
#include "support/play.h"

/// The loudest sample of the next frame.
static int render_peak(ls_mixer *mixer, ls_music music) {
    int16_t samples[LS_SAMPLES_PER_FRAME];
    ls_mixer_render(mixer, music, samples);
    int loudest = 0;
    for (int i = 0; i < LS_SAMPLES_PER_FRAME; i++) {
        loudest = MAX(loudest, ABS(samples[i]));
    }
    return loudest;
}

/// Steps once, and returns the peak of that frame's effects.
static int loudness(ls_mixer *mixer, ls_world *world) {
    ls_world_step(world, 0);
    ls_mixer_hear(mixer, world);
    return render_peak(mixer, LS_MUSIC_NONE);
}

TEST(w14_a_chime_sounds_at_25_20_and_15_and_an_alarm_from_12) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", 'water': 100");
    g_autoptr(ls_world) world = make_world(stage, "%s", "");
    ls_mixer mixer = {0};
    for (int frame = 1; frame < 1860; frame++) {
        const int loudest = loudness(&mixer, world);
        const int breath = 30 - frame / 60;
        const bool sounds = breath == 25 || breath == 20 || breath == 15 || breath <= 12;
        if (!sounds) {
            CHECK_EQUAL(loudest, 0);
        } else if (frame % 60 == 0 || (breath <= 12 && frame % 60 == 45)) {
            CHECK_RANGE(loudest, 1000, 20000);
        }
    }
}

TEST(each_event_of_the_moves_objects_and_enemies_has_a_sound) {
    for (ls_event_kind kind = LS_EVENT_FLEW; kind <= LS_EVENT_SCORED; kind++) {
        CHECK(ls_effect_for(kind) != NULL && ls_effect_for(kind)->notes[0].milliseconds > 0);
    }
}

TEST(the_score_ticks_while_it_is_counted_and_the_music_has_stopped) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", 'objects': [{'type': 'goal', 'x': 200, 'y': 576}]");
    g_autoptr(ls_world) world = make_world(stage, "%s", "");
    CHECK_EQUAL(ls_music_for(world), LS_MUSIC_STAGE);
    play_until(world, LS_BUTTON_RIGHT, LS_EVENT_FINISHED, 200);
    CHECK_EQUAL(ls_music_for(world), LS_MUSIC_NONE);
    ls_mixer mixer = {0};
    int ticks = 0;
    for (int frame = 0, last = 0; frame < 400; frame++) {
        const int loudest = loudness(&mixer, world);
        ticks += last == 0 && loudest > 0;
        last = loudest;
    }
    CHECK_RANGE(ticks, 20, 24);
}

TEST(every_cell_of_the_tunes_is_well_written) {
    for (ls_music music = LS_MUSIC_STAGE; music < LS_MUSIC_NONE; music++) {
        const ls_tune *tune = ls_tune_for(music);
        for (int i = 0; i < tune->bar_count * LS_PART_COUNT; i++) {
            const char *line = tune->bars[i / LS_PART_COUNT].parts[i % LS_PART_COUNT];
            CHECK(g_regex_match_simple(i % LS_PART_COUNT == LS_PART_DRUMS
                                           ? "^([ksh.]   ){7}[ksh.]$"
                                           : "^([A-G]\\d  |[A-G]#\\d |[-.]   ){7}([A-G]#?\\d|[-.])$",
                                       line, 0, 0));
        }
    }
}

/// How much of a frequency the first tenth of a second of a tune has.
static double strength(ls_music music, double hertz) {
    ls_mixer mixer = {0};
    int16_t samples[LS_SAMPLES_PER_FRAME];
    double sine = 0;
    double cosine = 0;
    for (int i = 0; i < LS_SAMPLE_RATE / 10; i++) {
        if (i % LS_SAMPLES_PER_FRAME == 0) {
            ls_mixer_render(&mixer, music, samples);
        }
        sine += samples[i % LS_SAMPLES_PER_FRAME] * sin(2 * G_PI * hertz * i / LS_SAMPLE_RATE);
        cosine += samples[i % LS_SAMPLES_PER_FRAME] * cos(2 * G_PI * hertz * i / LS_SAMPLE_RATE);
    }
    return hypot(sine, cosine);
}

TEST(the_tunes_open_in_tune_on_a_and_on_c) {
    CHECK(strength(LS_MUSIC_STAGE, 440) >
          4 * MAX(strength(LS_MUSIC_STAGE, 415.3), strength(LS_MUSIC_STAGE, 466.2)));
    CHECK(strength(LS_MUSIC_BOSS, 523.3) >
          4 * MAX(strength(LS_MUSIC_BOSS, 493.9), strength(LS_MUSIC_BOSS, 554.4)));
}

TEST(the_tunes_loop_under_the_level_of_a_ring_and_stop_when_told) {
    const double ring = ls_effect_for(LS_EVENT_RING_COLLECTED)->volume * INT16_MAX;
    ls_mixer mixer = {0};
    for (ls_music music = LS_MUSIC_STAGE; music < LS_MUSIC_NONE; music++) {
        const ls_tune *tune = ls_tune_for(music);
        for (int bar = 0; bar < tune->bar_count + 2; bar++) {
            int loudest = 0;
            for (int frame = 0; frame < LS_BAR_STEPS * tune->step_frames; frame++) {
                const int peak = render_peak(&mixer, music);
                loudest = MAX(loudest, peak);
            }
            CHECK_RANGE(loudest, ring / 4, ring);
        }
    }
    render_peak(&mixer, LS_MUSIC_NONE);
    CHECK_RANGE(render_peak(&mixer, LS_MUSIC_NONE), 0, 2);
}
