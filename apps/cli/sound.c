#include "cli/command.h"
#include "engine/sound/hearing.h"
#include "sounds/recording_file.h"
#include "sounds/stage_sounds.h"
#include "stage/io/files.h"

enum { MOST_SECONDS = 1200, RINGING_SECONDS = 1 };

typedef struct request {
    const char *stage_path;
    char *output, *music, *effect, *script_path, *seconds_text;
    ls_song song;
    int32_t effect_number;
    double seconds; ///< 0 for the natural length.
} request;

/// Plays the first run, if there is a script, and goes on after it without stepping.
static bool record(const request *r, const ls_stage *stage, ls_mixer *mixer, double seconds,
                   ls_report *output) {
    ls_report report = report_on(r->script_path, output->error);
    g_autoptr(GPtrArray) script = r->script_path == NULL ? NULL : ls_script_load_for(&report, stage);
    const ls_run *run = script == NULL ? NULL : script->pdata[0];
    g_autoptr(ls_world) world = run == NULL ? NULL : ls_run_create_world(run, stage, output->error);
    if (r->script_path != NULL && world == NULL) {
        return false;
    }
    seconds = run != NULL ? (double)run->frame_count / LS_FRAMES_PER_SECOND : seconds;
    seconds = r->seconds > 0 ? r->seconds : seconds;
    if (seconds > MOST_SECONDS) {
        return LS_REFUSE(&report, NULL, "the first run lasts %.0f seconds; give --seconds, up to %d", seconds,
                         MOST_SECONDS);
    }
    const size_t count = (size_t)round(seconds * LS_SAMPLE_RATE);
    g_autofree int16_t *samples = g_new(int16_t, (count + LS_SAMPLES_PER_FRAME) * LS_SIDES);
    ls_run_cursor cursor = {.run = run};
    for (size_t done = 0; done < count; done += LS_SAMPLES_PER_FRAME) {
        ls_buttons held;
        if (run != NULL && ls_run_next(&cursor, &held)) {
            ls_world_step(world, held);
            ls_mixer_hear(mixer, world);
        }
        ls_mixer_render(mixer, samples + done * LS_SIDES, LS_SAMPLES_PER_FRAME);
    }
    return ls_write_wav(output, samples, count);
}

static int write_sound(const request *r) {
    ls_error error;
    ls_report output = report_on(r->output, &error);
    g_autoptr(ls_pack) pack = NULL;
    const char *path = open_input(r->stage_path, LS_WANT_STAGE, &pack, &error);
    g_autoptr(ls_stage) stage = path == NULL ? NULL : ls_stage_load(path, output.warnings, &error);
    if (stage == NULL || !ls_check_writable(&output)) {
        return fail(&error);
    }
    g_autoptr(ls_sound_bank) bank = ls_sounds_load(stage, output.warnings);
    g_autofree ls_mixer *mixer = g_new(ls_mixer, 1);
    ls_mixer_init(mixer, ls_default_volume());
    ls_mixer_set_bank(mixer, bank);
    const ls_sound *sound = r->effect != NULL ? &bank->effects[r->effect_number] : &bank->songs[r->song];
    if (r->effect != NULL) {
        ls_mixer_start(mixer, r->effect_number, 0, 0);
    } else {
        ls_deck_play(&mixer->deck, r->song);
    }
    const double seconds = ls_sound_seconds(sound) + (sound->loops ? 0 : RINGING_SECONDS);
    return record(r, stage, mixer, seconds, &output) ? EXIT_DONE : fail(&error);
}

/// Returns false after saying what is wrong.
static bool find_names(const command *self, request *r) {
    const char *songs[LS_SONG_COUNT] = {0};
    for (ls_song song = LS_SONG_STAGE; song < LS_SONG_COUNT; song++) {
        songs[song - LS_SONG_STAGE] = ls_songs[song].name;
    }
    const char *effects[LS_EFFECT_COUNT + 1] = {0};
    for (size_t i = 0; i < LS_EFFECT_COUNT; i++) {
        effects[i] = ls_effect_names[i];
    }
    const int song = r->music == NULL ? 0 : find_option_value(self, "--music", r->music, songs);
    r->song = (ls_song)(LS_SONG_STAGE + song);
    r->effect_number = r->effect == NULL ? 0 : find_option_value(self, "--effect", r->effect, effects);
    return song >= 0 && r->effect_number >= 0;
}

static int check_and_write(const command *self, request *r) {
    if (r->output == NULL) {
        return usage_error(self, "-o FILE.wav is required");
    }
    g_autofree char *lower_case = g_ascii_strdown(r->output, -1);
    if (!g_str_has_suffix(lower_case, ".wav") && !g_str_has_prefix(lower_case, "/dev/")) {
        return usage_error(self, "the sound is a WAV, so its name must end in .wav");
    }
    if ((r->music != NULL) + (r->effect != NULL) + (r->script_path != NULL) > 1) {
        return usage_error(self, "give only one of --music, --effect and --script");
    }
    if (r->seconds_text != NULL) {
        char *end;
        r->seconds = g_ascii_strtod(r->seconds_text, &end);
        if (*end != '\0' || !(r->seconds > 0 && r->seconds <= MOST_SECONDS)) {
            return usage_error(self, "--seconds is a number above 0, up to %d", MOST_SECONDS);
        }
    }
    return find_names(self, r) ? write_sound(r) : EXIT_USAGE;
}

int run_sound(const command *self, int argc, char **argv) {
    request r = {0};
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &r.output, "The sound to write (required)", "FILE.wav"},
        {"music", 0, 0, G_OPTION_ARG_FILENAME, &r.music, "This music, such as boss, and not the stage's",
         "NAME"},
        {"effect", 0, 0, G_OPTION_ARG_FILENAME, &r.effect, "This effect, such as jumped", "NAME"},
        {"script", 0, 0, G_OPTION_ARG_FILENAME, &r.script_path,
         "All that is heard in this script's first run", "FILE"},
        {"seconds", 0, 0, G_OPTION_ARG_FILENAME, &r.seconds_text, "This long, and not once through", "N"},
        {0},
    };
    r.stage_path = parse_arguments(self, options, argc, argv);
    const int status = r.stage_path == NULL ? EXIT_USAGE : check_and_write(self, &r);
    g_free(r.output);
    g_free(r.music);
    g_free(r.effect);
    g_free(r.script_path);
    g_free(r.seconds_text);
    return status;
}
