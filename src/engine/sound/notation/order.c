// The order of a tune: which patterns are played together, one section after another.
#include <string.h>

#include "engine/base/arithmetic.h"
#include "engine/base/error.h"
#include "engine/sound/notation/reader.h"

enum { MOST_SHIFT = 48 };

typedef struct layer {
    const ls_written_pattern *pattern;
    int32_t shift; ///< Semitones.
} layer;

static bool read_layer(ls_tune_reader *reader, const char **text, layer *found) {
    const size_t length = strcspn(*text, "+^");
    *found = (layer){0};
    for (const ls_written_pattern *p = reader->patterns; p < reader->patterns + reader->pattern_count; p++) {
        found->pattern =
            strlen(p->name) == length && strncmp(p->name, *text, length) == 0 ? p : found->pattern;
    }
    if (found->pattern == NULL || found->pattern->length == 0) {
        ls_set_error(reader->error, "no pattern above is called \"%.*s\" and has notes or rests", (int)length,
                     *text);
        return false;
    }
    *text += length;
    if (**text == '^' && (++*text, !ls_scan_whole(text, -MOST_SHIFT, MOST_SHIFT, &found->shift) ||
                                       (**text != '+' && **text != '\0'))) {
        return LS_FAIL(reader->error, "\"%s\": expected semitones from -%d to %d after ^", reader->word,
                       MOST_SHIFT, MOST_SHIFT);
    }
    return true;
}

static bool check_parts_fit(ls_tune_reader *reader, const ls_written_pattern *pattern, int32_t length) {
    for (int32_t i = 0; i < reader->instrument_count; i++) {
        if (pattern->part_lengths[i] != 0 && length % pattern->part_lengths[i] != 0) {
            const int32_t order_line = reader->line;
            reader->line = pattern->part_lines[i];
            return LS_FAIL(
                reader->error,
                "\"%s\" has %d steps in \"%s\", which do not repeat evenly in the %d of its section "
                "on line %d",
                reader->instrument_names[i], pattern->part_lengths[i], pattern->name, length, order_line);
        }
    }
    return true;
}

static bool write_layer(ls_tune_reader *reader, layer l, int32_t length) {
    ls_tune *tune = reader->tune;
    for (int32_t i = 0; i < l.pattern->note_count; i++) {
        const ls_written_note *written = &reader->notes[l.pattern->first_note + i];
        const int32_t shift = written->stroke ? 0 : l.shift;
        ls_note note = written->note;
        note.key = (int16_t)(note.key + shift);
        note.last_key = (int16_t)(note.last_key + shift);
        for (note.start += tune->length; note.start < tune->length + length;
             note.start += l.pattern->part_lengths[note.instrument]) {
            if (tune->note_count == LS_MOST_NOTES) {
                return LS_FAIL(reader->error, "a tune may have at most %d notes", LS_MOST_NOTES);
            }
            tune->notes[tune->note_count++] = note;
        }
    }
    return true;
}

static bool read_section(ls_tune_reader *reader) {
    layer layers[LS_WORD_SIZE / 2];
    size_t count = 0;
    int32_t length = 0;
    const char *text = reader->word;
    do {
        layer l;
        if (!read_layer(reader, &text, &l)) {
            return false;
        }
        layers[count++] = l;
        length = ls_max(length, l.pattern->length);
    } while (*text++ == '+');
    for (size_t i = 0; i < count; i++) {
        if (!check_parts_fit(reader, layers[i].pattern, length) || !write_layer(reader, layers[i], length)) {
            return false;
        }
    }
    reader->tune->length += length;
    return reader->tune->length <= LS_MOST_STEPS ||
           LS_FAIL(reader->error, "a tune may have at most %d steps", LS_MOST_STEPS);
}

bool ls_read_order(ls_tune_reader *reader) {
    while (ls_tune_next_word(reader)) {
        if (!ls_tune_word_is(reader, "loop")) {
            if (!read_section(reader)) {
                return false;
            }
        } else if (reader->has_loop) {
            return LS_FAIL(reader->error, "the order has \"loop\" twice");
        } else {
            reader->has_loop = true;
            reader->tune->loop_start = reader->tune->length;
        }
    }
    return true;
}
