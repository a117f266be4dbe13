#include <stdlib.h>

#include "support/listening.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_tune, free)

#define OPENING "instrument a note D2\ninstrument b\npattern p\n"

/// Each note as "start+length:key", with its strength if that is not 1.
static void check_notes(const char *text, const char *expected) {
    int32_t line;
    ls_error error;
    g_autoptr(ls_tune) tune = ls_tune_parse(text, &line, &error);
    if (tune == NULL) {
        FAIL("line %d: %s", line, error.message);
    }
    g_autoptr(GString) notes = g_string_new(NULL);
    for (const ls_note *note = tune->notes; note < tune->notes + tune->note_count; note++) {
        const char *loud = note->strength > 1 ? "!" : "";
        g_string_append_printf(notes, "%d+%d:%d%s ", note->start, note->length, note->key,
                               note->strength < 1 ? "?" : loud);
    }
    g_string_append_printf(notes, "from %d to %d", tune->loop_start, tune->length);
    assert_string_equal(notes->str, expected);
}

TEST(notes_chords_rests_and_ties_have_their_midi_keys_and_times) {
    check_notes(OPENING "a C4 C#4:2 . Bb3+B3!:2 -:3\na - A4? # a comment\norder p",
                "0+1:60 1+2:61 4+6:58! 4+6:59! 10+1:69? from 0 to 11");
}

TEST(short_parts_repeat_and_only_notes_are_transposed) {
    check_notes(OPENING "a x-.o\nb C4:8\npattern q\nb G4:4\norder q loop p^-2+q",
                "0+4:67 4+2:38 4+8:58 4+4:67 7+1:38? 8+2:38 8+4:67 11+1:38? from 4 to 12");
}

TEST(letter_case_tabs_and_line_endings_do_not_matter) {
    check_notes("BAR 2\r\nINSTRUMENT Lead\r\n\tSAW\rPattern A\r\n\tLEAD\xC2\xA0"
                "bB3:2|c4 X|\r\nOrder a",
                "0+2:58 2+1:60 3+1:60 from 0 to 4");
}

TEST(a_mistake_is_named_with_its_line) {
    static const struct {
        const char *text;
        int32_t line;
        const char *cause;
    } cases[] = {
        {"", 0, "there is no order"},
        {"\r\n\r\ntempo 9000", 3, "tempo: expected beats a minute from 20 to 600, not \"9000\""},
        {"tempo", 1, "tempo: expected"},
        {"swing 0,2", 1, "not \"0,2\""},
        {"temp 90", 1, "\"temp\" is none of tempo"},
        {"instrument a\n square", 2, "\"square\" is not a wave or a setting"},
        {"instrument a\ninstrument A", 2, "already an instrument"},
        {"instrument room", 1, "cannot be a name"},
        {OPENING "c C4", 4, "no instrument above is called \"c\""},
        {OPENING "a H4", 4, "\"h4\" is not a note"},
        {OPENING "a C4+", 4, "is not a note"},
        {OPENING "a C4:0", 4, "a length is a whole number"},
        {OPENING "a C4:16 | C4:15 |", 4, "a bar has 16 steps, but this | comes 15 steps into bar 2"},
        {OPENING "a C4:3\nb C4:4\norder p", 4, "\"a\" has 3 steps in \"p\""},
        {OPENING "a C4\norder p q", 5, "\"q\""},
        {OPENING "a C4\norder p^99", 5, "expected semitones"},
        {OPENING "a C4\norder loop p loop p", 5, "twice"},
        {OPENING "a C4\norder p loop", 0, "no pattern after \"loop\""},
        {OPENING "a C4:4096\norder p p", 0, "it lasts 1024 seconds; the limit is 600"},
        {OPENING "a C4+D4+E4+F4+G4+A4\nb .:4096\norder p p p", 6, "at most 65536 notes"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        int32_t line;
        ls_error error;
        CHECK(ls_tune_parse(cases[i].text, &line, &error) == NULL);
        CHECK_CONTAINS(error.message, cases[i].cause);
        CHECK_EQUAL(line, cases[i].line);
    }
}

TEST(a_mistyped_tune_is_refused_or_plays_within_range) {
    g_autofree char *original = NULL;
    gsize size;
    CHECK(g_file_get_contents(SOURCE_DIR "/data/sound/music/clear.tune", &original, &size, NULL));
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    static const char slips[] = "0199 \n.-+^|:>!xb#";
    int played = 0;
    for (int i = 0; i < 500; i++) {
        g_autofree char *text = g_strdup(original);
        for (int slip = 0; slip < 2; slip++) {
            const int32_t place = g_rand_int_range(random, 0, (int32_t)size);
            text[place] = slips[g_rand_int_range(random, 0, sizeof slips - 1)];
        }
        int32_t line;
        ls_error error = {""};
        g_auto(listener) l = listener_new(NULL);
        l.bank->songs[LS_SONG_STAGE] = (ls_sound){ls_tune_parse(text, &line, &error), NULL, 1, true};
        if (l.bank->songs[LS_SONG_STAGE].tune == NULL) {
            CHECK(error.message[0] != '\0');
        } else {
            ls_deck_play(&l.mixer->deck, LS_SONG_STAGE);
            CHECK_RANGE(peak_of(listen_for(&l, 0.5)), 0.01, 0.892);
            played++;
        }
    }
    CHECK_RANGE(played, 5, 250);
}

TEST(the_manuals_tune_is_read) {
    g_autofree char *manual = NULL;
    CHECK(g_file_get_contents(SOURCE_DIR "/docs/sound.md", &manual, NULL, NULL));
    g_auto(GStrv) pieces = g_regex_split_simple("```tune\n(.*?)```", manual, G_REGEX_DOTALL, 0);
    CHECK_EQUAL(g_strv_length(pieces), 3);
    g_auto(listener) l = listener_new(NULL);
    set_song(&l, LS_SONG_STAGE, pieces[1]);
    CHECK_EQUAL(ls_sound_seconds(&l.bank->songs[LS_SONG_STAGE]), 10);
}
