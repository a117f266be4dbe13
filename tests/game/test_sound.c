#include "engine/sound/mixer.h"
#include "support/play.h"

/// Steps once, and returns the loudest sample of that frame.
static int loudness(ls_mixer *mixer, ls_world *world) {
    int16_t samples[LS_SAMPLES_PER_FRAME];
    ls_world_step(world, 0);
    ls_mixer_hear(mixer, world);
    ls_mixer_render(mixer, samples);
    int loudest = 0;
    for (int i = 0; i < LS_SAMPLES_PER_FRAME; i++) {
        loudest = MAX(loudest, ABS(samples[i]));
    }
    return loudest;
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
