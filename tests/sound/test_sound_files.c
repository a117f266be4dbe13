#include <sndfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sounds/sound_file.h"
#include "support/listening.h"

typedef struct tone {
    int format, rate, channels;
    double seconds;
    double hertz; ///< After the first half second, which is at 300. The right side is an octave higher.
} tone;

static const tone plain_tone = {SF_FORMAT_WAV | SF_FORMAT_PCM_16, 44100, 1, 1, 440};

static void write_tone(const scratch *s, const char *name, tone t) {
    g_autofree char *path = scratch_path(s, name);
    SNDFILE *file = sf_open(path, SFM_WRITE,
                            &(SF_INFO){.samplerate = t.rate, .channels = t.channels, .format = t.format});
    CHECK(file != NULL);
    for (int i = 0; i < t.seconds * t.rate; i++) {
        const double seconds = (double)i / t.rate;
        const double turns = seconds < 0.5 ? 300 * seconds : t.hertz * (seconds - 0.5);
        sf_writef_double(file, (double[6]){0.8 * sin(2 * G_PI * turns), 0.8 * sin(4 * G_PI * turns)}, 1);
    }
    sf_close(file);
}

/// The request's path is a name in the folder.
static bool play_file(listener *l, const scratch *s, ls_sound_request request, ls_error *error) {
    ls_report report = {.file = request.path, .error = error};
    g_autofree char *path = scratch_path(s, request.path);
    request.path = path;
    request.volume = 1;
    ls_deck_play(&l->mixer->deck, LS_SONG_STAGE);
    return ls_sound_read(&report, request, &l->bank->songs[LS_SONG_STAGE]);
}

TEST(every_usual_format_and_rate_plays_at_its_pitch_and_level_on_its_sides) {
    static const int formats[] = {SF_FORMAT_WAV | SF_FORMAT_PCM_U8,   SF_FORMAT_WAV | SF_FORMAT_PCM_16,
                                  SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, SF_FORMAT_WAV | SF_FORMAT_PCM_32,
                                  SF_FORMAT_WAV | SF_FORMAT_FLOAT,    SF_FORMAT_WAV | SF_FORMAT_DOUBLE,
                                  SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    static const int rates[] = {8000, 22050, 44100, 48000, 96000};
    g_auto(scratch) s = scratch_new();
    for (size_t i = 0; i < G_N_ELEMENTS(formats) * G_N_ELEMENTS(rates); i++) {
        const int channels = 1 + (int)(i % 2);
        write_tone(
            &s, "tone",
            (tone){formats[i / G_N_ELEMENTS(rates)], rates[i % G_N_ELEMENTS(rates)], channels, 1, 440});
        g_auto(listener) l = listener_new(NULL);
        CHECK(play_file(&l, &s, (ls_sound_request){.path = "tone"}, &(ls_error){""}));
        const passage p = listen_for(&l, 1.5);
        CHECK_RANGE(level_at(between(p, 0.55, 0.95), 440), 0.38, 0.42);
        CHECK_RANGE(level_at(right_side(between(p, 0.55, 0.95)), 440 * channels), 0.38, 0.42);
        CHECK_EQUAL(peak_of(between(p, 1.3, 1.5)), 0);
    }
}

TEST(a_recording_loops_at_its_loop_start_with_no_click_however_it_was_cut) {
    g_auto(scratch) s = scratch_new();
    for (int eighth = 0; eighth < 8; eighth++) {
        write_tone(&s, "tone.wav", (tone){plain_tone.format, 44100, 2, 1 + eighth / 8.0 / 200, 200});
        g_auto(listener) l = listener_new(NULL);
        CHECK(play_file(&l, &s, (ls_sound_request){"tone.wav", 0.601, .loops = true}, &(ls_error){""}));
        const passage p = between(listen_for(&l, 4), 0.6, 4);
        CHECK_RANGE(sharpest_turn(p), 0, 0.002);
        CHECK_RANGE(sharpest_turn(right_side(p)), 0, 0.003);
        CHECK_RANGE(level_at(between(p, 3, 3.1), 200) + level_at(between(p, 3.2, 3.3), 200), 0.4, 0.82);
        CHECK_RANGE(level_at(p, 300), 0, 0.005);
    }
}

TEST(a_recording_with_no_introduction_loops_with_no_click_either) {
    g_auto(scratch) s = scratch_new();
    for (int eighth = 0; eighth < 8; eighth++) {
        write_tone(&s, "tone.wav", (tone){plain_tone.format, 44100, 1, 0.2 + eighth / 8.0 / 300, 0});
        g_auto(listener) l = listener_new(NULL);
        CHECK(play_file(&l, &s, (ls_sound_request){"tone.wav", .loops = true}, &(ls_error){""}));
        const passage p = between(listen_for(&l, 1), 0.1, 1);
        CHECK_RANGE(rms_of(p), 0.27, 0.3);
        CHECK_RANGE(sharpest_turn(p), 0, 0.008); // A fiftieth of the jump that a cut at the crest leaves.
    }
}

TEST(a_seamless_loop_is_left_as_it_is) {
    g_auto(scratch) s = scratch_new();
    write_tone(&s, "tone.wav", plain_tone);
    g_auto(listener) l = listener_new(NULL);
    CHECK(play_file(&l, &s, (ls_sound_request){"tone.wav", 0.6, .loops = true}, &(ls_error){""}));
    const passage p = between(listen_for(&l, 4), 0.6, 4);
    CHECK_RANGE(level_at(p, 440), 0.399, 0.401);
    CHECK_RANGE(peak_of(p), 0.399, 0.401);
}

static void check_refused(const scratch *s, ls_sound_request request, const char *cause) {
    g_auto(listener) l = listener_new(NULL);
    ls_error error;
    CHECK(!play_file(&l, s, request, &error));
    CHECK(g_str_has_prefix(error.message, request.path));
    CHECK_CONTAINS(error.message, cause);
}

static void resize(const scratch *s, const char *name, off_t size) {
    g_autofree char *path = scratch_path(s, name);
    CHECK(truncate(path, size) == 0);
}

TEST(a_missing_corrupt_enormous_or_endless_file_is_named_with_the_cause) {
    g_auto(scratch) s = scratch_new();
    check_refused(&s, (ls_sound_request){.path = "none.wav"}, "none.wav: cannot be read: No such file");
    scratch_write(&s, "empty.ogg", "");
    check_refused(&s, (ls_sound_request){.path = "empty.ogg"}, "not a WAV or Ogg file");
    scratch_write(&s, "bad.wav", "RIFF and then nothing that makes any sense at all");
    check_refused(&s, (ls_sound_request){.path = "bad.wav"}, "cannot be decoded");
    resize(&s, "bad.wav", 200000000);
    check_refused(&s, (ls_sound_request){.path = "bad.wav"}, "the limit is 128 MB");
    write_tone(&s, "cut.ogg", (tone){SF_FORMAT_OGG | SF_FORMAT_VORBIS, 44100, 2, 12, 440});
    check_refused(&s, (ls_sound_request){"cut.ogg", .is_effect = true},
                  "lasts 12.0 seconds; the limit is 10");
    check_refused(&s, (ls_sound_request){"cut.ogg", 12, .loops = true}, "nothing to repeat");
    resize(&s, "cut.ogg", 9000);
    check_refused(&s, (ls_sound_request){.path = "cut.ogg"}, "cut short");
    write_tone(&s, "six.wav", (tone){plain_tone.format, 8000, 6, 1, 440});
    check_refused(&s, (ls_sound_request){.path = "six.wav"}, "6 channels");
    g_autofree char *pipe_path = scratch_path(&s, "pipe.wav");
    CHECK(mkfifo(pipe_path, 0600) == 0);
    check_refused(&s, (ls_sound_request){.path = "pipe.wav"}, "a pipe");
    scratch_write(&s, "bad.TUNE", "\xEF\xBB\xBFtempo 90\r\nsteps many");
    check_refused(&s, (ls_sound_request){.path = "bad.TUNE"}, "bad.TUNE: line 2: steps: expected");
    resize(&s, "bad.TUNE", 2000000);
    check_refused(&s, (ls_sound_request){.path = "bad.TUNE"}, "limit of 1 MB");
}

static void write_stage(const scratch *s, const char *keys) {
    g_autofree char *text = g_strdup_printf(
        "{'format': 'loopsmith-stage', 'version': 1, 'size': [8192, 700], 'start': [96, 580], " FLAT_FLOOR
        ", 'objects': [{'type': 'goal', 'x': 8000, 'y': 576}]%s}",
        keys);
    scratch_write(s, "a.stage.json", text);
}

/// Has libsndfile read out.wav onto the tape.
static passage read_output(listener *l, const scratch *s) {
    g_autofree char *path = scratch_path(s, "out.wav");
    SF_INFO info = {0};
    SNDFILE *file = sf_open(path, SFM_READ, &info);
    CHECK(file != NULL && info.samplerate == 48000 && info.channels == 2);
    g_array_set_size(l->tape, (guint)info.frames * 2);
    CHECK_EQUAL(sf_readf_short(file, (void *)l->tape->data, info.frames), info.frames);
    sf_close(file);
    return whole_tape(l);
}

static passage rendered(listener *l, scratch *s, const char *options) {
    g_autofree char *arguments = g_strconcat("sound a.stage.json -o out.wav ", options, NULL);
    CHECK_EQUAL(scratch_run(s, arguments), 0);
    return read_output(l, s);
}

TEST(the_sound_command_writes_a_tune_an_effect_or_a_run) {
    g_auto(scratch) s = scratch_new();
    g_auto(listener) l = listener_new(NULL);
    write_stage(&s, "");
    CHECK_EQUAL(rendered(&l, &s, "--music Drowning").count, 14 * 48000);
    CHECK_RANGE(hertz_of(between(rendered(&l, &s, "--effect menu_move"), 0.005, 0.05)), 875, 885);
    const double before_jump = rms_of(between(rendered(&l, &s, "--seconds 1.5"), 0, 1));
    const double without_jump = rms_of(between(whole_tape(&l), 1, 1.1));
    scratch_write(&s, "run.jsonl", "{'name': 'hop', 'inputs': 'R*60 J*30'}");
    const passage run = rendered(&l, &s, "--script run.jsonl");
    CHECK_EQUAL(run.count, 72000);
    CHECK_RANGE(rms_of(between(run, 0, 1)) / before_jump, 0.99, 1.01);
    CHECK_RANGE(rms_of(between(run, 1, 1.1)) / without_jump, 1.2, 5);
    CHECK_EQUAL(scratch_run(&s, "pack a.stage.json -o a.zip"), 0);
    CHECK_EQUAL(scratch_run(&s, "sound a.zip --seconds 1 -o out.wav"), 0);
    CHECK_EQUAL(rms_of(read_output(&l, &s)), before_jump);
}

TEST(the_sound_command_refuses_wrong_options) {
    static const char *const cases[][2] = {{"", "is required"},
                                           {"-o a.stage.json", "must end in .wav"},
                                           {"-o a.wav --music bos", "boss"},
                                           {"-o a.wav --seconds nan", "--seconds"},
                                           {"-o a.wav --seconds 1e9", "--seconds"},
                                           {"-o a.wav --music boss --effect hurt", "only one"}};
    g_auto(scratch) s = scratch_new();
    write_stage(&s, "");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *arguments = g_strconcat("sound a.stage.json ", cases[i][0], NULL);
        CHECK_EQUAL(scratch_run(&s, arguments), 2);
        CHECK_CONTAINS(s.err, cases[i][1]);
    }
    CHECK_EQUAL(scratch_run(&s, "sound a.stage.json -o none/a.wav"), 1);
}

static void write_theme(const scratch *s, const char *keys) {
    static const char *const folders[] = {"mine/music", "mine/sounds"};
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *path = scratch_path(s, folders[i]);
        CHECK(g_mkdir_with_parents(path, 0700) == 0);
    }
    g_autofree char *text =
        g_strdup_printf("{'format': 'loopsmith-theme', 'version': 1, 'extends': 'ruins'%s}", keys);
    scratch_write(s, "mine/theme.json", text);
    write_stage(s, ", 'theme': 'mine'");
}

TEST(a_themes_own_music_and_effects_are_played_from_its_folder) {
    g_auto(scratch) s = scratch_new();
    g_auto(listener) l = listener_new(NULL);
    write_theme(&s, ", 'sounds': {'music/stage': {'file': 'song.ogg', 'loop': 0.6, 'volume': 0.5}}");
    write_tone(&s, "mine/song.ogg", (tone){SF_FORMAT_OGG | SF_FORMAT_VORBIS, 44100, 2, 1, 440});
    write_tone(&s, "mine/sounds/Jumped.WAV", plain_tone);
    scratch_write(&s, "mine/music/boss.tune", STEADY("A3"));
    CHECK_RANGE(level_at(between(rendered(&l, &s, "--seconds 3"), 1, 3), 440), 0.19, 0.21);
    assert_string_equal(s.err, "");
    CHECK_RANGE(level_at(between(rendered(&l, &s, "--effect jumped"), 0, 0.5), 300), 0.39, 0.41);
    CHECK_RANGE(hertz_of(rendered(&l, &s, "--music boss --seconds 1")), 219, 221);
}

TEST(check_names_each_bad_sound_and_the_extended_themes_is_played_instead) {
    g_auto(scratch) s = scratch_new();
    g_auto(listener) ruins = listener_new(NULL);
    g_auto(listener) l = listener_new(NULL);
    write_stage(&s, "");
    const double coast_level = rms_of(rendered(&l, &s, "--seconds 1"));
    write_stage(&s, ", 'theme': 'ruins'");
    CHECK(rms_of(rendered(&ruins, &s, "--seconds 1")) != coast_level);
    write_theme(&s, ", 'sounds': {'music/boss': {'file': 'gone.ogg'}}");
    scratch_write(&s, "mine/music/stage.ogg", "OggS, and no more");
    scratch_write(&s, "mine/sounds/hurt.tune", "\ntempo fast");
    write_tone(&s, "mine/sounds/jumpd.wav", plain_tone);
    CHECK_EQUAL(scratch_run(&s, "check a.stage.json"), 0);
    CHECK_CONTAINS(s.err, "mine/gone.ogg: ");
    CHECK_CONTAINS(s.err, "mine/music/stage.ogg: it cannot be decoded");
    CHECK_CONTAINS(s.err, "mine/sounds/hurt.tune: line 2: ");
    CHECK_CONTAINS(s.err, "did you mean \"sounds/jumped\"?");
    CHECK_EQUAL(rendered(&l, &s, "--seconds 1").count, 48000);
    assert_memory_equal(l.tape->data, ruins.tape->data, ruins.tape->len * sizeof(int16_t));
    CHECK_RANGE(peak_of(rendered(&l, &s, "--effect hurt")), 0.1, 0.8);
}
