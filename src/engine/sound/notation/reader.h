// The reading of a .tune file, shared by the files of this folder. A function that returns false has put the
// cause in the reader's error.
#ifndef LS_TUNE_READER_H
#define LS_TUNE_READER_H

#include "engine/sound/tune.h"

enum { LS_WORD_SIZE = 96, LS_MOST_PATTERNS = 128, LS_MOST_STEPS = 1000000 };

typedef char ls_word[LS_WORD_SIZE];

typedef struct ls_written_note {
    ls_note note;
    bool stroke; ///< Of a drum, and so never transposed.
} ls_written_note;

typedef struct ls_written_pattern {
    ls_word name;
    int32_t first_note, note_count, length;
    int32_t part_lengths[LS_MOST_INSTRUMENTS], part_lines[LS_MOST_INSTRUMENTS];
    int32_t held_from[LS_MOST_INSTRUMENTS], held_to[LS_MOST_INSTRUMENTS]; ///< The notes that "-" lengthens.
} ls_written_pattern;

typedef struct ls_tune_reader {
    const char *at;
    int32_t line;
    ls_word word; ///< The last one read, in lower case. One that is too long is cut short, with an ellipsis.
    ls_error *error;

    ls_tune *tune;
    float bar;
    ls_word instrument_names[LS_MOST_INSTRUMENTS];
    ls_written_pattern patterns[LS_MOST_PATTERNS];
    ls_written_note notes[LS_MOST_NOTES];
    int32_t instrument_count, pattern_count, note_count;
    bool has_loop;
} ls_tune_reader;

// words.c

/// Reads the line's next word. Returns false, with no error, at its end or at a comment.
bool ls_tune_next_word(ls_tune_reader *reader);

/// Returns false, with no error, at the end of the text.
bool ls_tune_next_line(ls_tune_reader *reader);

bool ls_tune_word_is(const ls_tune_reader *reader, const char *word);

/// Each moves `*text` past what it reads, or returns false with no error.
bool ls_scan_number(const char **text, float *number);
bool ls_scan_whole(const char **text, int32_t least, int32_t most, int32_t *number);
bool ls_scan_key(const char **text, int32_t *key);

// settings.c

ls_instrument ls_plain_instrument(void);

/// Whether the word is one of the tune's own settings, such as "tempo".
bool ls_is_tune_setting(const ls_tune_reader *reader);

/// Each reads settings from the word to the end of the line.
bool ls_read_tune_settings(ls_tune_reader *reader);
bool ls_read_instrument_settings(ls_tune_reader *reader, ls_instrument *instrument);

// parts.c

/// Reads the rest of the line onto the end of an instrument's part in the newest pattern.
bool ls_read_part(ls_tune_reader *reader, int32_t instrument);

// order.c

/// Reads the rest of the line, and writes the notes of the patterns that it names into the tune.
bool ls_read_order(ls_tune_reader *reader);

#endif
