// WAV and Ogg files in, and WAV files out.
#ifndef LS_RECORDING_FILE_H
#define LS_RECORDING_FILE_H

#include "engine/sound/recording.h"
#include "stage/io/report.h"

/// Decodes the report's file from its bytes; NULL after an error. Release the result with g_free().
ls_recording *ls_decode_recording(ls_report *report, GBytes *bytes, int32_t most_seconds);

/// Writes `count` pairs of the mixer's samples to the report's file.
bool ls_write_wav(ls_report *report, const int16_t *samples, size_t count);

#endif
