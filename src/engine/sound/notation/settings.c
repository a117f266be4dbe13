// The settings of a tune and of its instruments: a name, and one number or more.
#include <stddef.h>

#include "engine/base/arithmetic.h"
#include "engine/base/error.h"
#include "engine/sound/notation/reader.h"

enum { MOST_NUMBERS = 4 };

typedef struct number {
    const char *meaning;
    size_t offset;
    float least, most;
} number;

/// Numbers after the first may be left out.
typedef struct setting {
    const char *name;
    number numbers[MOST_NUMBERS];
} setting;

#define TUNE(field) offsetof(ls_tune, field)
#define OF(field) offsetof(ls_instrument, field)
#define MODULATOR(i)                                                                                         \
    {                                                                                                        \
        {"a ratio", OF(modulators[i].ratio), 0.01F, 32}, {"a depth", OF(modulators[i].depth), 0, 20},        \
            {"a decay", OF(modulators[i].decay), 0.002F, 30}, {                                              \
            "a sustain", OF(modulators[i].sustain), 0, 1                                                     \
        }                                                                                                    \
    }

static const setting tune_settings[] = {
    {"tempo", {{"beats a minute", TUNE(tempo), 20, 600}}},
    {"steps", {{"steps to a beat", TUNE(steps_per_beat), 1, 24}}},
    {"swing", {{"a part of a step", TUNE(swing), 0, 0.5F}}},
    {"echo", {{"steps", TUNE(echo_steps), 0, 64}, {"a feedback", TUNE(echo_feedback), 0, 0.8F}}},
    {"room", {{"a size", TUNE(room), 0, 1}}},
};

static const setting instrument_settings[] = {
    {"volume", {{"a level", OF(volume), 0, 1}}},
    {"pan", {{"a place", OF(pan), -1, 1}}},
    {"send", {{"a level", OF(send), 0, 1}}},
    {"width", {{"a part of a cycle", OF(width), 0.05F, 0.95F}}},
    {"detune", {{"cents", OF(detune), 0, 100}}},
    {"hiss", {{"a level", OF(hiss), 0, 4}}},
    {"gate", {{"a part of the note", OF(gate), 0.05F, 1}}},
    {"fm", MODULATOR(0)},
    {"fm2", MODULATOR(1)},
    {"envelope",
     {{"an attack", OF(attack), 0.001F, 10},
      {"a decay", OF(decay), 0.005F, 30},
      {"a sustain", OF(sustain), 0, 1},
      {"a release", OF(release), 0.005F, 4}}},
    {"vibrato",
     {{"semitones", OF(vibrato), 0, 24},
      {"hertz", OF(vibrato_hertz), 0.1F, 100},
      {"a delay", OF(vibrato_delay), 0, 10}}},
    {"bend", {{"semitones", OF(bend), -60, 60}, {"a time", OF(bend_time), 0.002F, 10}}},
    {"lowpass", {{"hertz", OF(lowpass), 20, 20000}, {"a resonance", OF(resonance), 0, 1}}},
    {"sweep", {{"octaves", OF(sweep), -8, 8}, {"a time", OF(sweep_time), 0.002F, 30}}},
    {"highpass", {{"hertz", OF(highpass), 20, 20000}}},
};

ls_instrument ls_plain_instrument(void) {
    const ls_modulator silent = {.ratio = 1, .decay = 1};
    return (ls_instrument){
        .key = 60,
        .width = 0.5F,
        .modulators = {silent, silent},
        .attack = 0.004F,
        .decay = 0.5F,
        .sustain = 0.6F,
        .release = 0.05F,
        .gate = 0.95F,
        .vibrato_hertz = 5.5F,
        .bend_time = 0.1F,
        .sweep_time = 0.2F,
        .volume = 0.1F,
    };
}

static const setting *find(const ls_tune_reader *reader, const setting *settings, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (ls_tune_word_is(reader, settings[i].name)) {
            return &settings[i];
        }
    }
    return NULL;
}

static bool refuse_number(ls_tune_reader *reader, const setting *s, const number *n, const char *found) {
    return LS_FAIL(reader->error, "%s: expected %s from %g to %g, not \"%s\"", s->name, n->meaning,
                   (double)n->least, (double)n->most, found);
}

static bool read_numbers(ls_tune_reader *reader, const setting *s, void *owner) {
    for (const number *n = s->numbers; n < s->numbers + MOST_NUMBERS && n->meaning != NULL; n++) {
        const char *before = reader->at;
        const bool has_word = ls_tune_next_word(reader);
        if (n > s->numbers && (!has_word || (reader->word[0] >= 'a' && reader->word[0] <= 'z'))) {
            reader->at = before;
            break;
        }
        const char *text = reader->word;
        float value;
        if (!has_word || !ls_scan_number(&text, &value) || *text != '\0' || value < n->least ||
            value > n->most) {
            return refuse_number(reader, s, n, has_word ? reader->word : "");
        }
        *(float *)((char *)owner + n->offset) = value;
    }
    return true;
}

bool ls_is_tune_setting(const ls_tune_reader *reader) {
    return ls_tune_word_is(reader, "bar") || find(reader, tune_settings, LS_COUNT(tune_settings)) != NULL;
}

bool ls_read_tune_settings(ls_tune_reader *reader) {
    static const setting bar = {"bar", {{"steps", 0, 1, 256}}};
    do {
        if (!ls_is_tune_setting(reader)) {
            return LS_FAIL(
                reader->error,
                "\"%s\" is none of tempo, steps, bar, swing, echo, room, instrument, pattern and order",
                reader->word);
        }
        const setting *s = find(reader, tune_settings, LS_COUNT(tune_settings));
        if (!(s == NULL ? read_numbers(reader, &bar, &reader->bar) : read_numbers(reader, s, reader->tune))) {
            return false;
        }
    } while (ls_tune_next_word(reader));
    return true;
}

static bool read_instrument_setting(ls_tune_reader *reader, ls_instrument *instrument) {
    static const char *const waves[] = {"sine", "triangle", "pulse", "saw", "noise"};
    for (size_t i = 0; i < LS_COUNT(waves); i++) {
        if (ls_tune_word_is(reader, waves[i])) {
            instrument->wave = (ls_wave)i;
            return true;
        }
    }
    if (ls_tune_word_is(reader, "note")) {
        const char *text = reader->word;
        return (ls_tune_next_word(reader) && ls_scan_key(&text, &instrument->key) && *text == '\0') ||
               LS_FAIL(reader->error, "note: expected one such as C4, F#2 or Bb5");
    }
    const setting *s = find(reader, instrument_settings, LS_COUNT(instrument_settings));
    return s != NULL
               ? read_numbers(reader, s, instrument)
               : LS_FAIL(reader->error, "\"%s\" is not a wave or a setting of an instrument", reader->word);
}

bool ls_read_instrument_settings(ls_tune_reader *reader, ls_instrument *instrument) {
    do {
        if (!read_instrument_setting(reader, instrument)) {
            return false;
        }
    } while (ls_tune_next_word(reader));
    return true;
}
