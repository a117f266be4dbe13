#include "play/pacer.h"
#include "support/test.h"

TEST(any_display_rate_gives_60_steps_a_second) {
    static const double rates[] = {24, 30, 50, 59.94, 60, 75, 120, 144, 165, 240, 1000};
    for (size_t i = 0; i < G_N_ELEMENTS(rates); i++) {
        pacer p = {0};
        int steps = 0;
        for (int frame = 0; frame < rates[i] * 100; frame++) {
            steps += pacer_steps_due(&p, frame / rates[i]);
        }
        CHECK_RANGE(steps, 5997, 6001);
    }
}

TEST(jitter_on_a_60_hz_display_never_skips_or_doubles_a_step) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    pacer p = {0};
    for (int frame = 0; frame < 1000; frame++) {
        CHECK_EQUAL(pacer_steps_due(&p, frame / 60.0 + g_rand_double_range(random, -0.003, 0.003)), 1);
    }
}

TEST(a_long_stall_is_dropped_rather_than_raced_through) {
    pacer p = {0};
    CHECK_EQUAL(pacer_steps_due(&p, 30), 1);
    CHECK_EQUAL(pacer_steps_due(&p, 30.001), 0);
    CHECK_RANGE(pacer_wait(&p, 30.001), 0.015, 0.016);
}
