// One piece of music or one effect from a .tune, WAV or Ogg file.
#ifndef LS_SOUND_FILE_H
#define LS_SOUND_FILE_H

#include "engine/sound/playback.h"
#include "stage/io/report.h"

enum { LS_LONGEST_EFFECT = 10 }; ///< Seconds.

typedef struct ls_sound_request {
    const char *path;
    double loop_start; ///< Seconds. With 0 a tune keeps its own.
    double volume;
    bool loops, is_effect;
} ls_sound_request;

/// The report names the file in messages. On success release `sound` with ls_sound_clear().
bool ls_sound_read(ls_report *report, ls_sound_request request, ls_sound *sound);

void ls_sound_clear(ls_sound *sound);

#endif
