#include "sounds/sound_file.h"
#include "sounds/stage_sounds.h"
#include "support/listening.h"

static void fail_on_warning(void *context G_GNUC_UNUSED, const char *message) {
    FAIL("%s", message);
}

static listener bundled(void) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR);
    return listener_new(ls_sounds_load(stage, &(ls_warning_sink){.warn = fail_on_warning}));
}

TEST(every_kind_of_event_in_the_header_has_an_effect_of_its_name) {
    g_autofree char *header = NULL;
    CHECK(g_file_get_contents(SOURCE_DIR "/include/loopsmith/event.h", &header, NULL, NULL));
    g_auto(GStrv) pieces = g_regex_split_simple("\n    LS_EVENT_(\\w+),", header, 0, 0);
    CHECK_EQUAL(g_strv_length(pieces), 2 * LS_CUE_MOVE + 1);
    for (size_t kind = 0; kind < LS_CUE_MOVE; kind++) {
        g_autofree char *name = g_ascii_strdown(pieces[2 * kind + 1], -1);
        assert_string_equal(ls_effect_names[kind], name);
    }
}

TEST(every_effect_is_in_the_manual_and_is_heard_and_ends_in_silence) {
    g_autofree char *manual = NULL;
    CHECK(g_file_get_contents(SOURCE_DIR "/docs/sound.md", &manual, NULL, NULL));
    g_auto(listener) l = bundled();
    for (int32_t effect = 0; effect < LS_EFFECT_COUNT; effect++) {
        g_autofree char *quoted = g_strdup_printf("`%s`", ls_effect_names[effect]);
        CHECK_CONTAINS(manual, quoted);
        ls_mixer_start(l.mixer, effect, 0, 0);
        const passage p = listen_for(&l, 5);
        CHECK_RANGE(peak_of(between(p, 0, 0.25)), 0.04, 0.8);
        CHECK_EQUAL(peak_of(between(p, 4.9, 5)), 0);
    }
}

TEST(all_effects_at_once_over_the_boss_do_not_clip) {
    g_auto(listener) l = bundled();
    ls_deck_play(&l.mixer->deck, LS_SONG_BOSS);
    for (int32_t frame = 0; frame < 300; frame++) {
        for (int32_t i = 0; i < LS_EFFECT_COUNT; i++) {
            ls_mixer_start(l.mixer, (i + frame) % LS_EFFECT_COUNT, 0, 0);
        }
        listen_for(&l, 1.0 / 60);
    }
    CHECK_RANGE(peak_of(whole_tape(&l)), 0.85, 0.892);
    CHECK_RANGE(peak_of(right_side(whole_tape(&l))), 0.85, 0.892);
}

/// Plays it once and a little more, and returns its length.
static double check_music(const char *file, bool loops) {
    g_auto(listener) l = listener_new(NULL);
    g_autofree char *path = g_strconcat(SOURCE_DIR "/data/", file, NULL);
    ls_error error;
    ls_sound *sound = &l.bank->songs[LS_SONG_STAGE];
    if (!ls_sound_read(&(ls_report){.file = file, .error = &error},
                       (ls_sound_request){path, 0, 1, .loops = loops}, sound)) {
        FAIL("%s", error.message);
    }
    const double length = ls_sound_seconds(sound);
    ls_deck_play(&l.mixer->deck, LS_SONG_STAGE);
    for (int frame = 0; frame < (length + 4) * 60; frame++) {
        listen_for(&l, 1.0 / 60);
        // The first free voice is taken, so while the last is free no note has been left out.
        CHECK(l.mixer->deck.places[LS_SONG_STAGE].voices[LS_VOICES - 1].instrument == NULL);
    }
    const passage p = whole_tape(&l);
    const passage once = between(p, 0, length);
    CHECK_RANGE(fmax(peak_of(p), peak_of(right_side(p))), 0.2, 0.7); // The limiter is left for the effects.
    CHECK_RANGE(20 * log10(rms_of(once)), -25, -19);
    CHECK_RANGE(rms_of(right_side(once)) / rms_of(once), 0.85, 1.18);
    CHECK_RANGE(mean_of(p), -0.0002, 0.0002);
    if (loops) {
        // The second time round is the first over again, but for what still rings.
        const double start = sound->tune->loop_start * ls_tune_step_seconds(sound->tune);
        CHECK_RANGE(rms_of(between(p, length, length + 4)) / rms_of(between(p, start, start + 4)), 0.95,
                    1.05);
        CHECK_RANGE(sharpest_turn(between(p, length - 0.01, length + 0.01)), 0,
                    1.5 * sharpest_turn(between(p, start, start + 0.1)));
    } else {
        CHECK_RANGE(peak_of(between(p, length + 3.5, length + 4)), 0, 0.0005);
    }
    return length;
}

TEST(each_theme_has_a_long_tune_that_loops_cleanly_at_the_same_loudness) {
    CHECK_RANGE(check_music("themes/coast/music/stage.tune", true), 45, 80);
    CHECK_RANGE(check_music("themes/ruins/music/stage.tune", true), 45, 80);
    CHECK_RANGE(check_music("themes/factory/music/stage.tune", true), 45, 80);
}

TEST(the_other_music_is_as_clean_and_the_countdown_lasts_until_drowning) {
    for (ls_song song = LS_SONG_BOSS; song < LS_SONG_COUNT; song++) {
        g_autofree char *file = g_strdup_printf("sound/music/%s.tune", ls_songs[song].name);
        const double length = check_music(file, ls_songs[song].loops);
        CHECK(song != LS_SONG_DROWNING || length == 13);
    }
}

TEST(w14_a_chime_sounds_at_25_20_and_15_and_an_alarm_from_12) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", 'water': 100");
    g_autoptr(ls_world) world = make_world(stage, "%s", "");
    g_auto(listener) l = bundled();
    l.mixer->volume.music = 0;
    listen_to_world(&l, world, 0, 59);
    for (int breath = 29; breath >= 0; breath--) {
        const double peak = peak_of(listen_to_world(&l, world, 0, 60));
        const bool sounds = breath == 25 || breath == 20 || breath == 15 || breath <= 12;
        CHECK_RANGE(peak, sounds ? 0.1 : 0, sounds ? 0.6 : 0.01);
    }
}

TEST(the_score_ticks_while_it_is_counted) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", 'objects': [{'type': 'goal', 'x': 200, 'y': 576}]");
    g_autoptr(ls_world) world = make_world(stage, "%s", "");
    play_until(world, LS_BUTTON_RIGHT, LS_EVENT_FINISHED, 200);
    g_auto(listener) l = bundled();
    l.mixer->volume.music = 0;
    listen_for(&l, 0.1);
    int ticks = 0;
    bool was_loud = false;
    for (int frame = 0; frame < 400; frame++) {
        const bool loud = peak_of(listen_to_world(&l, world, 0, 1)) > 0.03;
        ticks += loud && !was_loud;
        was_loud = loud;
    }
    CHECK_RANGE(ticks, 20, 24);
}
