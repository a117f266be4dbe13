// Each song is one pure note here, so the pitch that is heard tells which is playing.
#include "support/listening.h"

enum { STAGE = 220, LATER = 55, BOSS = 440, INVINCIBLE = 880, SUPER = 1760, DROWNING = 110 };
enum { CLEAR = 330, EXTRA_LIFE = 659, GAME_OVER = 165, SILENCE = 0 };

#define TUNE(part) "instrument i envelope 0.02 1 1 0.02 gate 1 volume 0.3\npattern p\ni " part "\norder p"

static listener pure_notes(void) {
    listener l = listener_new(NULL);
    set_song(&l, LS_SONG_STAGE, TUNE("A3:24 A1:4000")); // It changes after three seconds.
    set_song(&l, LS_SONG_BOSS, STEADY("A4"));
    set_song(&l, LS_SONG_INVINCIBLE, STEADY("A5"));
    set_song(&l, LS_SONG_SUPER, STEADY("A6"));
    set_song(&l, LS_SONG_DROWNING, STEADY("A2"));
    set_song(&l, LS_SONG_CLEAR, TUNE("E4:8"));
    set_song(&l, LS_SONG_EXTRA_LIFE, TUNE("E5:8"));
    set_song(&l, LS_SONG_GAME_OVER, STEADY("E3"));
    return l;
}

/// What is heard at the end of so many frames.
static double heard(listener *l, ls_world *world, int frames) {
    listen_to_world(l, world, 0, frames - 12);
    const passage p = listen_to_world(l, world, 0, 12);
    return peak_of(p) < 0.001 ? SILENCE : round(hertz_of(p));
}

#define CHANGE_PLAYER(world, field, value)                                                                   \
    do {                                                                                                     \
        ls_player changed = *ls_world_player(world);                                                         \
        changed.field = (value);                                                                             \
        ls_world_set_player(world, &changed);                                                                \
    } while (false)

TEST(invincibility_and_the_super_form_interrupt_the_stage_which_goes_on_from_where_it_was) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR);
    g_autoptr(ls_world) world = make_world(stage, "%s", "");
    g_auto(listener) l = pure_notes();
    CHECK_EQUAL(heard(&l, world, 120), STAGE);
    CHANGE_PLAYER(world, invincible, 300);
    CHECK_EQUAL(heard(&l, world, 298), INVINCIBLE);
    CHECK_EQUAL(heard(&l, world, 50), STAGE);
    CHECK_EQUAL(heard(&l, world, 50), LATER);
    CHANGE_PLAYER(world, rings, 50);
    CHANGE_PLAYER(world, super, true);
    CHECK_EQUAL(heard(&l, world, 60), SUPER);
}

TEST(shoes_make_the_music_a_fifth_faster_at_the_same_pitch) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR);
    g_autoptr(ls_world) world = make_world(stage, "%s", "");
    g_auto(listener) l = pure_notes();
    CHANGE_PLAYER(world, shoes, 1200);
    CHECK_EQUAL(heard(&l, world, 148), STAGE);
    CHECK_EQUAL(heard(&l, world, 24), LATER);
}

TEST(the_last_12_seconds_of_air_then_silence_then_the_stage_from_its_top_and_at_last_game_over) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", 'water': 100");
    g_autoptr(ls_world) world = make_world(stage, "%s", "");
    g_auto(listener) l = pure_notes();
    for (int life = 0; life < 3; life++) {
        CHECK_EQUAL(heard(&l, world, 60), STAGE);
        CHECK_EQUAL(heard(&l, world, 17 * 60 - 2), LATER);
        CHECK_EQUAL(heard(&l, world, 30), DROWNING);
        CHECK_EQUAL(heard(&l, world, 750), DROWNING);
        CHECK_EQUAL(heard(&l, world, 40), SILENCE);
        while (ls_world_player(world)->state != LS_PLAYER_NORMAL && !ls_world_act(world)->game_over) {
            listen_to_world(&l, world, 0, 1);
        }
    }
    CHECK_EQUAL(heard(&l, world, 60), GAME_OVER);
}

TEST(water_muffles_the_music) {
    g_autoptr(ls_stage) stage = make_stage(FLAT_FLOOR ", 'water': 100");
    g_autoptr(ls_world) world = make_world(stage, "%s", "");
    g_auto(listener) l = listener_new(NULL);
    set_song(&l, LS_SONG_STAGE, STEADY("A3+A7"));
    const passage p = between(listen_to_world(&l, world, 0, 60), 0.5, 1);
    CHECK_RANGE(level_at(p, 220), 0.29, 0.32);
    CHECK_RANGE(level_at(p, 3520), 0.01, 0.06);
}

TEST(the_hundredth_ring_has_a_jingle_and_the_goal_one_that_is_played_once) {
    g_autoptr(ls_stage) stage = make_stage(
        FLAT_FLOOR
        ", 'objects': [{'type': 'ring', 'x': 96, 'y': 580}, {'type': 'goal', 'x': 200, 'y': 576}]");
    g_autoptr(ls_world) world = make_world(stage, "%s", "");
    g_auto(listener) l = pure_notes();
    CHANGE_PLAYER(world, rings, 99);
    CHECK_EQUAL(heard(&l, world, 50), EXTRA_LIFE);
    CHECK_EQUAL(heard(&l, world, 50), STAGE);
    play_until(world, LS_BUTTON_RIGHT, LS_EVENT_FINISHED, 200);
    CHECK_EQUAL(heard(&l, world, 50), CLEAR);
    CHECK_EQUAL(heard(&l, world, 50), SILENCE);
}

TEST(a_boss_arena_has_the_boss_music) {
    ls_error error;
    g_autoptr(ls_stage) stage = ls_stage_load(SOURCE_DIR "/docs/new-boss/lair.stage.json", NULL, &error);
    g_autoptr(ls_world) world = make_world(stage, "%s", "");
    g_auto(listener) l = pure_notes();
    CHECK_EQUAL(heard(&l, world, 30), STAGE);
    play_until(world, LS_BUTTON_RIGHT, LS_EVENT_ARENA_LOCKED, 600);
    CHECK_EQUAL(heard(&l, world, 24), BOSS);
}
