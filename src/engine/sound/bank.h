// Every piece of music and every effect that a stage has, and their names.
#ifndef LS_BANK_H
#define LS_BANK_H

#include "engine/sound/playback.h"
#include "loopsmith/event.h"

typedef enum ls_song {
    LS_SONG_NONE,
    LS_SONG_STAGE,
    LS_SONG_BOSS,
    LS_SONG_INVINCIBLE,
    LS_SONG_SUPER,
    LS_SONG_TITLE,
    LS_SONG_DROWNING,
    LS_SONG_CLEAR,
    LS_SONG_EXTRA_LIFE,
    LS_SONG_GAME_OVER,
    LS_SONG_COUNT,
} ls_song;

typedef struct ls_song_facts {
    const char *name; ///< NULL for LS_SONG_NONE.
    bool loops;
    bool resumes; ///< From where another interrupted it.
} ls_song_facts;

extern const ls_song_facts ls_songs[LS_SONG_COUNT];

/// An effect's number is an ls_event_kind, or one of these, which no event causes.
enum { LS_CUE_MOVE = LS_EVENT_SCORED + 1, LS_CUE_CHOOSE, LS_CUE_TICK, LS_CUE_TOTAL, LS_EFFECT_COUNT };

extern const char *const ls_effect_names[LS_EFFECT_COUNT];

typedef struct ls_sound_bank {
    ls_sound songs[LS_SONG_COUNT];
    ls_sound effects[LS_EFFECT_COUNT];
} ls_sound_bank;

/// The songs, and then the effects.
static inline ls_sound *ls_bank_sound(ls_sound_bank *bank, size_t index) {
    return index < LS_SONG_COUNT ? &bank->songs[index] : &bank->effects[index - LS_SONG_COUNT];
}

#endif
