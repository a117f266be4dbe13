#include "sounds/sound_file.h"

#include <glib/gstdio.h>
#include <stdlib.h>

#include "sounds/recording_file.h"
#include "stage/io/files.h"

enum { MOST_TUNE_BYTES = 1024 * 1024 };

static const double shortest_loop = 0.05; ///< Seconds.

static GBytes *read_bytes(ls_report *report, const char *path, bool is_tune) {
    GStatBuf status;
    const bool exists = g_stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) {
        ls_report_error(report, NULL, "it is a folder, a pipe or a device, and not a file");
        return NULL;
    }
    if (exists && is_tune && status.st_size > MOST_TUNE_BYTES) {
        ls_report_error(report, NULL, "the file is past a tune's limit of 1 MB");
        return NULL;
    }
    ls_error error;
    GBytes *bytes = ls_read_file(&(ls_report){.file = path, .error = &error});
    if (bytes == NULL) {
        // The path may be that of an unpacked copy, which the designer does not know.
        const size_t skipped = g_str_has_prefix(error.message, path) ? strlen(path) + 2 : 0;
        ls_report_error(report, NULL, "%s", error.message + MIN(skipped, strlen(error.message)));
    }
    return bytes;
}

static ls_tune *read_tune(ls_report *report, GBytes *bytes) {
    ls_error error;
    ls_report quiet = {.file = report->file, .error = &error};
    g_autofree char *text = ls_decode_text(&quiet, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    if (text == NULL) {
        ls_report_error(report, NULL, "this is not a text file");
        return NULL;
    }
    int32_t line;
    ls_tune *tune = ls_tune_parse(text, &line, &error);
    if (tune == NULL) {
        ls_report at_line = *report;
        at_line.line = (size_t)line;
        ls_report_error(&at_line, NULL, "%s", error.message);
    }
    return tune;
}

static bool check_length(ls_report *report, ls_sound_request request, double seconds) {
    if (request.is_effect && seconds > LS_LONGEST_EFFECT) {
        return LS_REFUSE(report, NULL, "it lasts %.1f seconds; the limit is %d", seconds, LS_LONGEST_EFFECT);
    }
    return !request.loops || (request.loop_start >= 0 && request.loop_start + shortest_loop <= seconds) ||
           LS_REFUSE(report, NULL,
                     "it lasts %.2f seconds, which leaves nothing to repeat after a \"loop\" of %g", seconds,
                     request.loop_start);
}

bool ls_sound_read(ls_report *report, ls_sound_request request, ls_sound *sound) {
    g_autofree char *lower_case = g_ascii_strdown(request.path, -1);
    const bool is_tune = g_str_has_suffix(lower_case, ".tune");
    g_autoptr(GBytes) bytes = read_bytes(report, request.path, is_tune);
    if (bytes == NULL) {
        return false;
    }
    const int32_t most_seconds = request.is_effect ? LS_LONGEST_EFFECT : LS_LONGEST_SOUND;
    ls_tune *tune = is_tune ? read_tune(report, bytes) : NULL;
    ls_recording *recording = is_tune ? NULL : ls_decode_recording(report, bytes, most_seconds);
    *sound = (ls_sound){tune, recording, (float)request.volume, request.loops};
    if ((tune == NULL && recording == NULL) || !check_length(report, request, ls_sound_seconds(sound))) {
        ls_sound_clear(sound);
        return false;
    }
    if (tune != NULL && request.loops && request.loop_start > 0) {
        tune->loop_start =
            (int32_t)MIN(round(request.loop_start / ls_tune_step_seconds(tune)), tune->length - 1);
    } else if (recording != NULL && request.loops) {
        recording->loop_start = (int32_t)round(request.loop_start * recording->rate);
        ls_recording_join_loop(recording);
    } else if (recording != NULL) {
        ls_recording_soften_ends(recording);
    }
    return true;
}

void ls_sound_clear(ls_sound *sound) {
    free((void *)sound->tune);
    g_free((void *)sound->recording);
    *sound = (ls_sound){0};
}
