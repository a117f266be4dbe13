#include "support/listening.h"

/// Plays one instrument's part as the stage's music.
static listener playing(const char *settings, const char *part) {
    listener l = listener_new(NULL);
    g_autofree char *text =
        g_strdup_printf("instrument i envelope 0.01 1 1 0.02 gate 1 volume 0.25 %s\npattern p\ni %s\norder p",
                        settings, part);
    set_song(&l, LS_SONG_STAGE, text);
    ls_deck_play(&l.mixer->deck, LS_SONG_STAGE);
    return l;
}

TEST(every_wave_is_within_a_cent_of_equal_temperament) {
    static const char *const waves[] = {"sine", "triangle", "pulse width 0.2", "saw"};
    static const double hertz[] = {55, 116.541, 261.626, 440, 739.989, 4186.01};
    for (size_t wave = 0; wave < G_N_ELEMENTS(waves); wave++) {
        g_auto(listener) l = playing(waves[wave], "A1:8 Bb2:8 C4:8 A4:8 F#5:8 C8:8");
        for (size_t i = 0; i < G_N_ELEMENTS(hertz); i++) {
            CHECK_RANGE(1200 * log2(hertz_of(between(listen_for(&l, 1), 0.3, 0.9)) / hertz[i]), -1, 1);
        }
    }
}

TEST(fm_has_the_sidebands_that_bessel_functions_give) {
    g_auto(listener) l = playing("fm 0.25 1 1 1", "A5:16");
    const passage p = between(listen_for(&l, 1), 0.2, 1);
    static const double bessel_of_1[] = {0.7652, 0.4401, 0.1149};
    for (int i = 0; i < 3; i++) {
        CHECK_RANGE(level_at(p, 880 + 220 * i) / 0.25, bessel_of_1[i] - 0.005, bessel_of_1[i] + 0.005);
    }
}

TEST(high_notes_alias_far_less_than_plain_waves_would) {
    // The 13th harmonic of 3520 Hz folds down to 2240. Unchecked it is 1/13 of the first, or 1/169.
    static const struct {
        const char *wave;
        double plain;
    } cases[] = {{"saw", 1.0 / 13}, {"pulse", 1.0 / 13}, {"triangle", 1.0 / 169}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(listener) l = playing(cases[i].wave, "A7:16");
        const passage p = between(listen_for(&l, 1), 0.2, 1);
        CHECK_RANGE(level_at(p, 2240) / level_at(p, 3520), 0, cases[i].plain / 30);
    }
}

TEST(the_filters_are_3_db_down_at_their_cutoffs_and_fall_12_db_an_octave) {
    g_auto(listener) low = playing("lowpass 440", "A4+A6:16");
    const passage dull = between(listen_for(&low, 1), 0.2, 1);
    CHECK_RANGE(level_at(dull, 440) / 0.25, 0.70, 0.715);
    CHECK_RANGE(level_at(dull, 1760) / 0.25, 0.06, 0.065);
    g_auto(listener) high = playing("highpass 1760", "A4+A6:16");
    const passage thin = between(listen_for(&high, 1), 0.2, 1);
    CHECK_RANGE(level_at(thin, 1760) / 0.25, 0.70, 0.715);
    CHECK_RANGE(level_at(thin, 440) / 0.25, 0.06, 0.065);
}

TEST(a_glide_is_half_way_at_the_middle_and_a_pan_leaves_one_side_silent) {
    g_auto(listener) l = playing("pan -1", "A4>A6:16");
    const passage p = listen_for(&l, 2);
    CHECK_RANGE(hertz_of(between(p, 0.98, 1.02)), 875, 885);
    CHECK_EQUAL(peak_of(right_side(p)), 0);
}

TEST(an_echo_comes_back_on_time_at_the_left_and_then_the_right) {
    g_auto(listener) l = playing("send 1\necho 4 0.5", "A4 .:31");
    const passage p = listen_for(&l, 2);
    CHECK_RANGE(peak_of(between(p, 0.3, 0.49)), 0, 0.001);
    CHECK_RANGE(level_at(between(p, 0.51, 0.62), 440), 0.2, 0.25);
    CHECK_RANGE(level_at(right_side(between(p, 0.51, 0.62)), 440), 0, 0.001);
    CHECK_RANGE(level_at(right_side(between(p, 1.01, 1.12)), 440), 0.1, 0.2);
}

TEST(a_tune_goes_round_to_its_loop_point_with_no_click_and_no_drift) {
    g_auto(listener) l = listener_new(NULL);
    set_song(&l, LS_SONG_STAGE,
             "tempo 137\ninstrument i envelope 0.02 1 1 0.05 gate 1 volume 0.3\n"
             "pattern a\ni A2:4\npattern b\ni A3:4 E4:4\norder a loop b");
    ls_deck_play(&l.mixer->deck, LS_SONG_STAGE);
    const passage p = listen_for(&l, 60);
    const double beat = 60.0 / 137;
    CHECK_RANGE(hertz_of(between(p, beat / 4, beat)), 109, 111);
    for (int i = 1; i < 136; i++) {
        const double expected = i % 2 == 1 ? 220 : 329.63;
        CHECK_RANGE(hertz_of(between(p, (i + 0.3) * beat, (i + 0.99) * beat)), expected - 1, expected + 1);
    }
    CHECK_RANGE(sharpest_turn(p), 0, 0.002);
}

TEST(the_limiter_turns_a_loud_chord_down_and_does_not_distort_it) {
    g_auto(listener) l = playing("volume 1", "A3+A3+A3+A3:32");
    const passage p = listen_for(&l, 2);
    CHECK_RANGE(peak_of(p), 0.85, 0.892);
    CHECK_RANGE(level_at(between(p, 1, 2), 660), 0, 0.005); // Clipping would give a third of the first.
}

TEST(changes_of_song_pause_water_volume_and_bank_make_no_click) {
    g_auto(listener) l = listener_new(NULL);
    g_auto(listener) other = listener_new(NULL);
    set_song(&l, LS_SONG_STAGE, STEADY("A3"));
    set_song(&l, LS_SONG_BOSS, STEADY("C3"));
    set_song(&other, LS_SONG_STAGE, STEADY("E3"));
    set_effect(&l, LS_EVENT_JUMPED, "instrument i envelope 0.01 1 1 0.1\npattern p\ni G3:8\norder p");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    ls_deck *deck = &l.mixer->deck;
    for (int i = 0; i < 600; i++) {
        const int change = g_rand_int_range(random, 0, 20);
        if (change < 6) {
            ls_deck_play(deck, (ls_song)(change % 3));
        } else if (change == 6) {
            ls_mixer_set_bank(l.mixer, g_rand_boolean(random) ? l.bank : other.bank);
        } else if (change == 7) {
            ls_deck_rewind(deck, LS_SONG_STAGE);
        } else if (change < 12) {
            ls_mixer_start(l.mixer, LS_EVENT_JUMPED, 0, 0);
        }
        deck->paused ^= change == 12;
        deck->muffled ^= change == 13;
        deck->hurried ^= change == 14;
        l.mixer->volume = (ls_volume){change == 15 ? 30 : 100, change == 16 ? 0 : 100, change == 17};
        listen_for(&l, g_rand_double_range(random, 0.001, 0.15));
    }
    CHECK_RANGE(peak_of(whole_tape(&l)), 0.3, 0.6);
    CHECK_RANGE(sharpest_turn(whole_tape(&l)), 0, 0.002);
}

TEST(music_and_effects_have_their_own_volumes_and_mute_silences_both) {
    g_auto(listener) l = playing("", "A4:64");
    set_effect(&l, LS_CUE_MOVE, STEADY("A5"));
    ls_mixer_start(l.mixer, LS_CUE_MOVE, 0, 0);
    l.mixer->volume = (ls_volume){50, 100, false};
    passage p = between(listen_for(&l, 1), 0.2, 1);
    CHECK_RANGE(level_at(p, 440), 0.062, 0.063);
    CHECK_RANGE(level_at(p, 880), 0.299, 0.301);
    l.mixer->volume = (ls_volume){100, 0, false};
    p = between(listen_for(&l, 1), 0.2, 1);
    CHECK_RANGE(level_at(p, 440), 0.249, 0.251);
    CHECK_RANGE(level_at(p, 880), 0, 0.0001);
    l.mixer->volume = (ls_volume){100, 100, true};
    CHECK_EQUAL(peak_of(between(listen_for(&l, 1), 0.2, 1)), 0);
}
