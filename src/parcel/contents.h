// Everything that a web page plays: baked stages, and the look, pictures and sounds that dress each.
#ifndef LS_CONTENTS_H
#define LS_CONTENTS_H

#include "engine/draw/look.h"
#include "engine/draw/sheet.h"
#include "engine/sound/bank.h"
#include "parcel/parcel.h"

enum { LS_SOUND_COUNT = LS_SONG_COUNT + LS_EFFECT_COUNT };

/// The page's script knows these by number.
typedef enum ls_file_kind {
    LS_FILE_NONE,
    LS_FILE_SVG,
    LS_FILE_PNG,
    LS_FILE_OGG,
    LS_FILE_TUNE,      ///< An ls_tune.
    LS_FILE_RECORDING, ///< An ls_recording.
    LS_FILE_STAGE,     ///< A parcel of its own, from ls_pass_stage().
} ls_file_kind;

/// The rest knows one by its index. The first is of no kind, and stands for none.
typedef struct ls_carried_file {
    ls_file_kind kind;
    const void *bytes;
    size_t size;
} ls_carried_file;

typedef struct ls_carried_picture {
    const char *name;
    size_t file;
    double file_size[2]; ///< In its own pixels.
    ls_picture_size size;
    int32_t rim;
} ls_carried_picture;

typedef struct ls_carried_sound {
    size_t file;
    float volume;
    bool loops;
    double loop_start; ///< Of an Ogg, in seconds.
} ls_carried_sound;

typedef struct ls_dressing {
    ls_look look;
    const ls_carried_picture *pictures; ///< Sorted by name.
    size_t picture_count;
    ls_carried_sound sounds[LS_SOUND_COUNT]; ///< Songs, then effects.
} ls_dressing;

typedef struct ls_carried_stage {
    const char *name, *author, *fingerprint;
    size_t file, dressing;
} ls_carried_stage;

typedef struct ls_contents {
    const char *list_name;
    const ls_carried_file *files;
    size_t file_count;
    const ls_dressing *dressings;
    size_t dressing_count;
    const ls_carried_stage *stages;
    size_t stage_count;
} ls_contents;

/// Fails unless there is a stage, and every index is in range.
void ls_pass_contents(ls_parcel *p, ls_contents *contents);

#endif
