// The sound device, which draws on a mixer from its own thread, so that a slow frame leaves no gap in the
// music. Where there is no device, nothing is heard.
#ifndef GAME_SPEAKER_H
#define GAME_SPEAKER_H

#include "engine/sound/hearing.h"
#include "loopsmith/stage_file.h"

typedef struct speaker speaker;

speaker *speaker_open(void);
void speaker_close(speaker *s);

/// Stops all sound, and loads those of this stage's theme unless it has them. The stage need not outlive the
/// call, and `warnings` may be NULL.
void speaker_set_stage(speaker *s, const ls_stage *stage, const ls_warning_sink *warnings);

/// It is muted until this is called.
void speaker_set_volume(speaker *s, ls_volume volume);

/// Starts the last step's effects and the music that fits the world, and ends a pause.
void speaker_hear(speaker *s, const ls_world *world);

/// The music keeps its place, and effects ring on.
void speaker_set_paused(speaker *s, bool paused);

/// The mixer, which the device does not draw on until speaker_unlock().
ls_mixer *speaker_lock(speaker *s);
void speaker_unlock(speaker *s);

#endif
