// The mixer's sound on tape, and measures of it that share no code with the synthesizer.
#ifndef TEST_LISTENING_H
#define TEST_LISTENING_H

#include "engine/sound/hearing.h"
#include "support/scratch.h"

/// A tune that holds one pure note for ever.
#define STEADY(note)                                                                                         \
    "instrument i sine envelope 0.1 1 1 0.3 gate 1 volume 0.3\npattern p\ni " note ":4096\norder p"

typedef struct listener {
    ls_sound_bank *bank;
    ls_mixer *mixer;
    GArray *tape; ///< Of int16_t, left and right in turn.
} listener;

/// Takes the bank; with NULL every sound is silence.
listener listener_new(ls_sound_bank *bank);
void listener_clear(listener *l);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(listener, listener_clear)

/// Each puts a tune in the bank. Any error fails the test.
void set_song(listener *l, ls_song song, const char *text);
void set_effect(listener *l, int32_t effect, const char *text);

/// Part of one side of a tape, good until more is added to that.
typedef struct passage {
    const int16_t *samples; ///< Every other one.
    size_t count;
} passage;

/// Each returns the left side of what it added.
passage listen_for(listener *l, double seconds);
passage listen_to_world(listener *l, ls_world *world, ls_buttons held, int frames);

passage whole_tape(const listener *l);
passage right_side(passage left);
passage between(passage p, double from_seconds, double to_seconds);

// Levels are shares of full scale.
double peak_of(passage p);
double rms_of(passage p);
double mean_of(passage p);

/// The greatest second difference. A sine of level A has A (2 pi hertz / rate)^2, and a click its own height.
double sharpest_turn(passage p);

/// By counting upward crossings of zero.
double hertz_of(passage p);

/// The level of one frequency, by a Fourier sum under a Hann window.
double level_at(passage p, double hertz);

#endif
