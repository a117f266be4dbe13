// A tune line by line: each begins an instrument or a pattern, adds to the last of those, or stands alone.
#include <stdlib.h>
#include <string.h>

#include "engine/base/error.h"
#include "engine/sound/notation/reader.h"

typedef enum within { NOTHING, INSTRUMENT, PATTERN } within;

static int32_t find_instrument(const ls_tune_reader *reader) {
    for (int32_t i = 0; i < reader->instrument_count; i++) {
        if (ls_tune_word_is(reader, reader->instrument_names[i])) {
            return i;
        }
    }
    return -1;
}

static bool read_name(ls_tune_reader *reader, const char *what) {
    if (!ls_tune_next_word(reader)) {
        return LS_FAIL(reader->error, "the %s needs a name", what);
    }
    const bool reserved = ls_is_tune_setting(reader) || ls_tune_word_is(reader, "instrument") ||
                          ls_tune_word_is(reader, "pattern") || ls_tune_word_is(reader, "order") ||
                          ls_tune_word_is(reader, "loop");
    return (!reserved && strpbrk(reader->word, "+^|") == NULL) ||
           LS_FAIL(reader->error, "\"%s\" cannot be a name: it is a word of the format, or holds +, ^ or |",
                   reader->word);
}

static bool begin_instrument(ls_tune_reader *reader) {
    if (reader->instrument_count == LS_MOST_INSTRUMENTS) {
        return LS_FAIL(reader->error, "a tune may have at most %d instruments", LS_MOST_INSTRUMENTS);
    }
    if (!read_name(reader, "instrument")) {
        return false;
    }
    if (find_instrument(reader) >= 0) {
        return LS_FAIL(reader->error, "there is already an instrument called \"%s\"", reader->word);
    }
    memcpy(reader->instrument_names[reader->instrument_count], reader->word, LS_WORD_SIZE);
    ls_instrument *instrument = &reader->tune->instruments[reader->instrument_count++];
    *instrument = ls_plain_instrument();
    return !ls_tune_next_word(reader) || ls_read_instrument_settings(reader, instrument);
}

static bool begin_pattern(ls_tune_reader *reader) {
    if (reader->pattern_count == LS_MOST_PATTERNS) {
        return LS_FAIL(reader->error, "a tune may have at most %d patterns", LS_MOST_PATTERNS);
    }
    if (!read_name(reader, "pattern")) {
        return false;
    }
    for (int32_t i = 0; i < reader->pattern_count; i++) {
        if (ls_tune_word_is(reader, reader->patterns[i].name)) {
            return LS_FAIL(reader->error, "there is already a pattern called \"%s\"", reader->word);
        }
    }
    ls_written_pattern *pattern = &reader->patterns[reader->pattern_count++];
    memcpy(pattern->name, reader->word, LS_WORD_SIZE);
    pattern->first_note = reader->note_count;
    return !ls_tune_next_word(reader) ||
           LS_FAIL(reader->error, "a pattern's name is one word, and its parts go on the lines below");
}

static bool read_line(ls_tune_reader *reader, within *block) {
    if (ls_tune_word_is(reader, "instrument")) {
        *block = INSTRUMENT;
        return begin_instrument(reader);
    }
    if (ls_tune_word_is(reader, "pattern")) {
        *block = PATTERN;
        return begin_pattern(reader);
    }
    if (ls_tune_word_is(reader, "order")) {
        *block = NOTHING;
        return ls_read_order(reader);
    }
    if (*block == NOTHING || ls_is_tune_setting(reader)) {
        return ls_read_tune_settings(reader);
    }
    if (*block == INSTRUMENT) {
        return ls_read_instrument_settings(reader, &reader->tune->instruments[reader->instrument_count - 1]);
    }
    const int32_t instrument = find_instrument(reader);
    return instrument >= 0 ? ls_read_part(reader, instrument)
                           : LS_FAIL(reader->error, "no instrument above is called \"%s\"", reader->word);
}

static bool read_tune(ls_tune_reader *reader) {
    const ls_tune *tune = reader->tune;
    within block = NOTHING;
    do {
        if (ls_tune_next_word(reader) && !read_line(reader, &block)) {
            return false;
        }
    } while (ls_tune_next_line(reader));
    reader->line = 0;
    if (tune->loop_start == tune->length) {
        return LS_FAIL(reader->error, reader->has_loop ? "the order has no pattern after \"loop\""
                                                       : "there is no order, such as \"order verse chorus\"");
    }
    const double seconds = tune->length * ls_tune_step_seconds(tune);
    return seconds <= LS_LONGEST_SOUND ||
           LS_FAIL(reader->error, "it lasts %.0f seconds; the limit is %d", seconds, LS_LONGEST_SOUND);
}

/// Notes that start together are in a fixed order too, so that any C library gives the same sound.
static int by_start(const void *first, const void *second) {
    const ls_note *a = first;
    const ls_note *b = second;
    if (a->start != b->start) {
        return a->start - b->start;
    }
    return a->instrument != b->instrument ? a->instrument - b->instrument : a->key - b->key;
}

ls_tune *ls_tune_parse(const char *text, int32_t *line, ls_error *error) {
    ls_tune_reader *reader = calloc(1, sizeof *reader);
    ls_tune *tune = malloc(sizeof *tune + LS_MOST_NOTES * sizeof(ls_note));
    bool read = false;
    *line = 0;
    if (reader == NULL || tune == NULL) {
        ls_set_error(error, "out of memory");
    } else {
        *tune = (ls_tune){.tempo = 120, .steps_per_beat = 4, .echo_feedback = 0.3F};
        reader->at = text;
        reader->line = 1;
        reader->error = error;
        reader->tune = tune;
        reader->bar = 16;
        read = read_tune(reader);
        *line = reader->line;
    }
    free(reader);
    if (!read) {
        free(tune);
        return NULL;
    }
    qsort(tune->notes, (size_t)tune->note_count, sizeof(ls_note), by_start);
    ls_tune *fitted = realloc(tune, sizeof *tune + (size_t)tune->note_count * sizeof(ls_note));
    return fitted != NULL ? fitted : tune;
}
