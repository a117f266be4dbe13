// An instrument's line in a pattern: notes, chords, rests and drum strokes.
#include <math.h>
#include <string.h>

#include "engine/base/error.h"
#include "engine/sound/notation/reader.h"

enum { LONGEST_NOTE = 4096 };

static const float accented = 1.35F;
static const float soft = 0.5F;

typedef struct part {
    ls_tune_reader *reader;
    ls_written_pattern *pattern;
    int32_t instrument;
} part;

static bool add_note(part p, int32_t key, int32_t last_key, bool stroke) {
    if (p.reader->note_count == LS_MOST_NOTES) {
        return LS_FAIL(p.reader->error, "a tune may have at most %d notes", LS_MOST_NOTES);
    }
    const ls_note note = {
        p.pattern->part_lengths[p.instrument], 0, (int16_t)key, (int16_t)last_key, p.instrument, 1};
    p.reader->notes[p.reader->note_count++] = (ls_written_note){note, stroke};
    p.pattern->note_count++;
    return true;
}

/// Holds the notes from `first` to the newest, which may be none, in place of those held before.
static void take_hold(part p, int32_t first, float strength) {
    p.pattern->held_from[p.instrument] = first;
    p.pattern->held_to[p.instrument] = p.reader->note_count;
    for (int32_t i = first; i < p.reader->note_count; i++) {
        p.reader->notes[i].note.strength = strength;
    }
}

static bool pass_time(part p, int32_t steps) {
    for (int32_t i = p.pattern->held_from[p.instrument]; i < p.pattern->held_to[p.instrument]; i++) {
        p.reader->notes[i].note.length += steps;
    }
    p.pattern->part_lengths[p.instrument] += steps;
    return p.pattern->part_lengths[p.instrument] <= LS_MOST_STEPS ||
           LS_FAIL(p.reader->error, "a part may have at most %d steps", LS_MOST_STEPS);
}

static bool refuse_word(part p) {
    return LS_FAIL(p.reader->error,
                   "\"%s\" is not a note, such as C4, F#2:4 or C4+E4, nor strokes, such as x..o",
                   p.reader->word);
}

static float strength_of(char mark) {
    if (mark == '!') {
        return accented;
    }
    return mark == 'o' || mark == '?' ? soft : 1;
}

/// Reads up to the word's end or its length, and leaves the last step for the caller to pass.
static bool read_strokes(part p, const char **text) {
    const int32_t key = p.reader->tune->instruments[p.instrument].key;
    for (size_t left = strspn(*text, "xo!.-"); left > 0; left--) {
        const char mark = *(*text)++;
        const int32_t first = p.reader->note_count;
        if (mark != '.' && mark != '-' && !add_note(p, key, key, true)) {
            return false;
        }
        if (mark != '-') {
            take_hold(p, first, strength_of(mark));
        }
        if (left > 1 && !pass_time(p, 1)) {
            return false;
        }
    }
    return true;
}

static bool read_chord(part p, const char **text) {
    const int32_t first = p.reader->note_count;
    for (bool more = true; more; *text += more) {
        int32_t key;
        if (!ls_scan_key(text, &key)) {
            return refuse_word(p);
        }
        int32_t last_key = key;
        if (**text == '>' && (++*text, !ls_scan_key(text, &last_key))) {
            return refuse_word(p);
        }
        if (!add_note(p, key, last_key, false)) {
            return false;
        }
        more = **text == '+';
    }
    const bool marked = **text == '!' || **text == '?';
    take_hold(p, first, marked ? strength_of(*(*text)++) : 1);
    return true;
}

static bool read_word(part p) {
    const char *text = p.reader->word;
    if (*text == '|') {
        const int32_t length = p.pattern->part_lengths[p.instrument];
        const float over = fmodf((float)length, p.reader->bar);
        return over == 0 ||
               LS_FAIL(p.reader->error, "a bar has %g steps, but this | comes %g steps into bar %d",
                       (double)p.reader->bar, (double)over, (int)((float)length / p.reader->bar) + 1);
    }
    if (!(strchr("xo!.-", *text) != NULL ? read_strokes(p, &text) : read_chord(p, &text))) {
        return false;
    }
    int32_t steps = 1;
    if (*text == ':' && (++text, !ls_scan_whole(&text, 1, LONGEST_NOTE, &steps))) {
        return LS_FAIL(p.reader->error, "\"%s\": a length is a whole number of steps from 1 to %d",
                       p.reader->word, LONGEST_NOTE);
    }
    return *text == '\0' ? pass_time(p, steps) : refuse_word(p);
}

bool ls_read_part(ls_tune_reader *reader, int32_t instrument) {
    const part p = {reader, &reader->patterns[reader->pattern_count - 1], instrument};
    p.pattern->part_lines[instrument] = reader->line;
    while (ls_tune_next_word(reader)) {
        if (!read_word(p)) {
            return false;
        }
    }
    if (p.pattern->part_lengths[instrument] > p.pattern->length) {
        p.pattern->length = p.pattern->part_lengths[instrument];
    }
    return true;
}
