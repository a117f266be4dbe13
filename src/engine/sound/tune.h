// Music and effects as plain data: instruments, and the notes that they play. docs/sound.md describes each
// setting, and the text that they are read from.
#ifndef LS_TUNE_H
#define LS_TUNE_H

#include "loopsmith/base.h"

enum { LS_MOST_INSTRUMENTS = 32, LS_MOST_NOTES = 65536, LS_LONGEST_SOUND = 600 /* seconds */ };

typedef enum ls_wave { LS_WAVE_SINE, LS_WAVE_TRIANGLE, LS_WAVE_PULSE, LS_WAVE_SAW, LS_WAVE_NOISE } ls_wave;

typedef struct ls_modulator {
    float ratio, depth; ///< `depth` is in radians.
    float decay, sustain;
} ls_modulator;

/// Times are in seconds, and pitches in semitones.
typedef struct ls_instrument {
    ls_wave wave;
    int32_t key; ///< Played by a drum stroke.
    float width, detune, hiss;
    ls_modulator modulators[2];
    float attack, decay, sustain, release, gate;
    float vibrato, vibrato_hertz, vibrato_delay;
    float bend, bend_time;
    float lowpass, resonance, sweep, sweep_time, highpass;
    float volume, pan, send;
} ls_instrument;

typedef struct ls_note {
    int32_t start, length; ///< In steps.
    int16_t key, last_key; ///< As in MIDI: 69 is 440 Hz. It glides from the one to the other.
    int32_t instrument;
    float strength;
} ls_note;

typedef struct ls_tune {
    float tempo, steps_per_beat, swing;
    float echo_steps, echo_feedback, room;
    int32_t length, loop_start; ///< In steps.
    ls_instrument instruments[LS_MOST_INSTRUMENTS];
    int32_t note_count;
    ls_note notes[]; ///< In order of their starts.
} ls_tune;

static inline double ls_tune_step_seconds(const ls_tune *tune) {
    return 60.0 / tune->tempo / tune->steps_per_beat;
}

/// Reads the UTF-8 text of a .tune file. Release the result with free().
/// @return NULL on failure, with the cause in `error` and its line, or 0 for the whole text, in `line`.
ls_tune *ls_tune_parse(const char *text, int32_t *line, ls_error *error);

#endif
