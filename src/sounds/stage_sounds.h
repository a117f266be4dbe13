// All the sounds of a stage: its theme's, and the bundled ones where the theme has none that can be played.
#ifndef LS_STAGE_SOUNDS_H
#define LS_STAGE_SOUNDS_H

#include "engine/sound/bank.h"
#include "stage/io/report.h"

/// Never fails: each file that cannot be used gives a warning. `warnings` may be NULL.
ls_sound_bank *ls_sounds_load(const ls_stage *stage, const ls_warning_sink *warnings);

/// The same, and gives `paths` a copy of the path of each recording, under its ls_recording.
ls_sound_bank *ls_sounds_load_noting(const ls_stage *stage, const ls_warning_sink *warnings,
                                     GHashTable *paths);

/// Accepts NULL.
void ls_sounds_free(ls_sound_bank *bank);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_sound_bank, ls_sounds_free)

#endif
