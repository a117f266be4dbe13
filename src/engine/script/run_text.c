// A run's words, read and written.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/script/run.h"
#include "loopsmith/trace.h"

static const char spaces[] = " \t\r\n";

/// Adds one WORD or WORD*N. Returns what is wrong with it, or NULL.
static const char *add_word(ls_run *run, const char *word, size_t length) {
    const char *star = memchr(word, '*', length);
    const size_t letters = star != NULL ? (size_t)(star - word) : length;
    ls_buttons buttons;
    if (!ls_buttons_from_word(word, letters, &buttons)) {
        return "the buttons are U, D, L, R and J, or . for none";
    }
    const size_t digits = star != NULL ? strspn(star + 1, "0123456789") : 0;
    if (star != NULL && (digits == 0 || letters + 1 + digits != length)) {
        return "expected a whole number of frames after the *";
    }
    const unsigned long long frames = star != NULL ? strtoull(star + 1, NULL, 10) : 1;
    return frames <= LS_MAX_RUN_FRAMES && ls_run_add_frames(run, buttons, (int32_t)frames)
               ? NULL
               : "the run passes the limit of 10000000 frames";
}

bool ls_run_add_inputs(ls_run *run, const char *inputs, ls_bad_word *bad) {
    const char *at = inputs + strspn(inputs, spaces);
    for (size_t number = 1; *at != '\0'; number++) {
        const size_t length = strcspn(at, spaces);
        *bad = (ls_bad_word){number, at, length, add_word(run, at, length)};
        if (bad->cause != NULL) {
            return false;
        }
        at += length + strspn(at + length, spaces);
    }
    return true;
}

static void write_text(ls_buffer *out, const char *key, const char *text) {
    ls_buffer_add_text(out, key);
    ls_buffer_add_text(out, "\"");
    for (const char *at = text; *at != '\0'; at++) {
        char spelt[8];
        if ((unsigned char)*at < ' ') {
            snprintf(spelt, sizeof spelt, "\\u%04x", (unsigned char)*at);
        } else {
            snprintf(spelt, sizeof spelt, "%s%c", *at == '"' || *at == '\\' ? "\\" : "", *at);
        }
        ls_buffer_add_text(out, spelt);
    }
    ls_buffer_add_text(out, "\"");
}

static void write_unless_zero(ls_buffer *out, const char *key, int32_t number) {
    if (number != 0) {
        ls_buffer_add_text(out, key);
        ls_buffer_add_number(out, number);
    }
}

void ls_run_write(const ls_run *run, ls_buffer *out) {
    write_text(out, "{\"name\": ", run->name);
    if (run->rules != NULL) {
        write_text(out, ", \"rules\": ", run->rules->name);
    }
    if (run->character != NULL) {
        write_text(out, ", \"character\": ", run->character->name);
    }
    write_unless_zero(out, ", \"lives\": ", run->lives);
    write_unless_zero(out, ", \"score\": ", run->score);
    write_unless_zero(out, ", \"time\": ", run->time);
    ls_buffer_add_text(out, ", \"inputs\": \"");
    for (size_t i = 0; i < run->hold_count; i++) {
        char word[LS_TRACE_TEXT_SIZE];
        ls_buttons_to_word(run->holds[i].buttons, word);
        ls_buffer_add_text(out, i == 0 ? "" : " ");
        ls_buffer_add_text(out, word);
        write_unless_zero(out, "*", run->holds[i].frames > 1 ? run->holds[i].frames : 0);
    }
    ls_buffer_add_text(out, "\"}\n");
}

void ls_run_write_csv_name(const ls_run *run, ls_buffer *out) {
    const char *quote = strpbrk(run->name, ",;\"\t\r\n") != NULL ? "\"" : "";
    ls_buffer_add_text(out, quote);
    if (run->name[0] != '\0' && strchr("=+-@\t\r", run->name[0]) != NULL) {
        ls_buffer_add_text(out, "'");
    }
    for (const char *at = run->name; *at != '\0'; at++) {
        ls_buffer_add(out, at, 1);
        ls_buffer_add_text(out, *at == '"' ? "\"" : "");
    }
    ls_buffer_add_text(out, quote);
}
