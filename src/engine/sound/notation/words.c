// The words and numbers of a tune. Nothing here depends on the locale.
#include <string.h>

#include "engine/sound/notation/reader.h"

/// The length of the space at `text`, if any. Text pasted from a web page has no-break spaces.
static size_t space_at(const char *text) {
    if (strncmp(text, "\xC2\xA0", 2) == 0) {
        return 2;
    }
    return *text == ' ' || *text == '\t';
}

static bool ends_line(char c) {
    return c == '\0' || c == '\n' || c == '\r';
}

static char plain_letter(char c) {
    if ((unsigned char)c < ' ' || c == '\x7F') {
        return '?'; // It may be quoted on a terminal.
    }
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

bool ls_tune_next_word(ls_tune_reader *reader) {
    while (space_at(reader->at) != 0) {
        reader->at += space_at(reader->at);
    }
    if (ends_line(*reader->at) || *reader->at == '#') {
        return false;
    }
    const char *start = reader->at++;
    while (*start != '|' && *reader->at != '|' && !ends_line(*reader->at) && space_at(reader->at) == 0) {
        reader->at++;
    }
    size_t length = (size_t)(reader->at - start);
    const bool too_long = length >= LS_WORD_SIZE;
    length = too_long ? LS_WORD_SIZE / 4 : length;
    while (too_long && length > 0 && ((unsigned char)start[length] & 0xC0U) == 0x80) {
        length--;
    }
    for (size_t i = 0; i < length; i++) {
        reader->word[i] = plain_letter(start[i]);
    }
    const char *ending = too_long ? "\xE2\x80\xA6" : "";
    memcpy(reader->word + length, ending, strlen(ending) + 1);
    return true;
}

bool ls_tune_next_line(ls_tune_reader *reader) {
    reader->at += strcspn(reader->at, "\r\n");
    if (*reader->at == '\0') {
        return false;
    }
    reader->at += strncmp(reader->at, "\r\n", 2) == 0 ? 2 : 1;
    reader->line++;
    return true;
}

bool ls_tune_word_is(const ls_tune_reader *reader, const char *word) {
    return strcmp(reader->word, word) == 0;
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

bool ls_scan_number(const char **text, float *number) {
    const char *at = *text + (**text == '-' || **text == '+');
    double value = 0;
    double scale = 1;
    bool has_digits = false;
    for (bool past_point = false; is_digit(*at) || (*at == '.' && !past_point); at++) {
        if (*at == '.') {
            past_point = true;
        } else {
            value = value * 10 + (*at - '0');
            scale *= past_point ? 10 : 1;
            has_digits = true;
        }
    }
    if (!has_digits || value / scale > 1e9) {
        return false;
    }
    *number = (float)((**text == '-' ? -value : value) / scale);
    *text = at;
    return true;
}

bool ls_scan_whole(const char **text, int32_t least, int32_t most, int32_t *number) {
    float value;
    if (!ls_scan_number(text, &value) || value < (float)least || value > (float)most) {
        return false;
    }
    *number = (int32_t)value;
    return (float)*number == value;
}

bool ls_scan_key(const char **text, int32_t *key) {
    static const int8_t semitones_from_c[] = {9, 11, 0, 2, 4, 5, 7};
    const char *at = *text;
    if (*at < 'a' || *at > 'g') {
        return false;
    }
    const int32_t accidental = (at[1] == '#') - (at[1] == 'b');
    const char *octave = at + 1 + (accidental != 0);
    if (!is_digit(*octave)) {
        return false;
    }
    *key = semitones_from_c[*at - 'a'] + accidental + 12 * (*octave - '0' + 1);
    *text = octave + 1;
    return true;
}
