#include "engine/sound/hearing.h"

#include "engine/draw/tally.h"

enum { LAST_SECONDS = 12, TICK_FRAMES = 4, PAN_REACH = 320 /* pixels */ };

ls_song ls_song_for(const ls_world *world) {
    const ls_player *player = ls_world_player(world);
    const ls_act *act = ls_world_act(world);
    if (act->game_over) {
        return LS_SONG_GAME_OVER;
    }
    if (player->state == LS_PLAYER_FINISHED) {
        return LS_SONG_CLEAR;
    }
    if (player->state == LS_PLAYER_DEAD || player->state == LS_PLAYER_DROWNED) {
        return LS_SONG_NONE;
    }
    if (player->underwater && player->breath <= LAST_SECONDS) {
        return LS_SONG_DROWNING;
    }
    if (player->super || player->invincible > 0) {
        return player->super ? LS_SONG_SUPER : LS_SONG_INVINCIBLE;
    }
    static const ls_song songs[] = {
        [LS_MUSIC_STAGE] = LS_SONG_STAGE, [LS_MUSIC_BOSS] = LS_SONG_BOSS, [LS_MUSIC_NONE] = LS_SONG_NONE};
    return songs[act->music];
}

static float semitones_of(const ls_event *event) {
    switch (event->kind) {
    case LS_EVENT_CHARGED:
        return (float)event->value;
    case LS_EVENT_BREATH_ALARM:
        return floorf((float)(LAST_SECONDS - event->value) / 2); // In step with the bundled countdown.
    case LS_EVENT_SHIELD_MOVE:
        return (float)(event->value - LS_SHIELD_FIRE) * 3;
    case LS_EVENT_TRANSFORMED:
        return event->value != 0 ? 0 : -12;
    default:
        return 0;
    }
}

static void start_effects(ls_mixer *mixer, const ls_world *world) {
    size_t count;
    const ls_event *events = ls_world_events(world, &count);
    for (size_t i = 0; i < count; i++) {
        const int32_t across = ls_px(events[i].at.x) - ls_px(ls_world_player(world)->x);
        const float pan = 0.8F * (float)ls_clamp(across, -PAN_REACH, PAN_REACH) / PAN_REACH;
        ls_mixer_start(mixer, (int32_t)events[i].kind, semitones_of(&events[i]), pan);
    }
    const int32_t counted = ls_tally_frame(world);
    if (counted == LS_TALLY_FRAMES) {
        ls_mixer_start(mixer, LS_CUE_TOTAL, 0, 0);
    } else if (counted > 0 && counted % TICK_FRAMES == 0 && ls_tally_uncounted(world) > 0) {
        ls_mixer_start(mixer, LS_CUE_TICK, 0, 0);
    }
}

static void choose_music(ls_deck *deck, const ls_world *world) {
    const bool afresh = ls_world_act(world)->frame == 1 || ls_world_count_events(world, LS_EVENT_RESTARTED);
    for (ls_song song = 0; afresh && song < LS_SONG_COUNT; song++) {
        ls_deck_rewind(deck, song);
    }
    if (ls_world_act(world)->music != LS_MUSIC_BOSS) {
        ls_deck_rewind(deck, LS_SONG_BOSS);
    }
    const ls_song song = ls_song_for(world);
    const bool jingling =
        !afresh && deck->wanted == LS_SONG_EXTRA_LIFE && !ls_deck_has_finished(deck, LS_SONG_EXTRA_LIFE);
    const bool celebrates = jingling || ls_world_count_events(world, LS_EVENT_EXTRA_LIFE) != 0;
    ls_deck_play(deck, celebrates && ls_songs[song].loops ? LS_SONG_EXTRA_LIFE : song);
    deck->hurried = ls_world_player(world)->shoes > 0;
    deck->muffled = ls_world_player(world)->underwater && ls_songs[deck->wanted].loops;
}

void ls_mixer_hear(ls_mixer *mixer, const ls_world *world) {
    start_effects(mixer, world);
    choose_music(&mixer->deck, world);
}
