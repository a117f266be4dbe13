// Plays one piece of music at a time, and fades from each to the next. Start from {0}.
#ifndef LS_DECK_H
#define LS_DECK_H

#include "engine/sound/bank.h"
#include "engine/sound/space.h"

typedef struct ls_deck {
    // The owner sets these.
    bool paused, hurried, muffled;

    ls_song wanted, playing;
    bool begun[LS_SONG_COUNT]; ///< Has a place to go on from.
    ls_playback places[LS_SONG_COUNT];
    float gain, fade_in_seconds;
    float depth; ///< Follows `muffled` from 0 to 1.
    ls_filter water[LS_SIDES];
    ls_space space;
} ls_deck;

/// Changes to `song`, unless it is on already, and ends a pause.
void ls_deck_play(ls_deck *deck, ls_song song);

/// Has `song` start from its top when it is next heard.
void ls_deck_rewind(ls_deck *deck, ls_song song);

/// Whether `song` has been played to its end.
bool ls_deck_has_finished(const ls_deck *deck, ls_song song);

ls_block ls_deck_render(ls_deck *deck, const ls_sound_bank *bank);

#endif
