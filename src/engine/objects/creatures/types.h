// The objects that are made of a designer's data: enemies, bosses, their shots, and decorations.
#ifndef LS_CREATURES_TYPES_H
#define LS_CREATURES_TYPES_H

#include "engine/objects/wiring/types.h"
#include "loopsmith/creature.h"

extern const ls_object_type ls_enemy_type, ls_boss_type, ls_shot_type, ls_decoration_type;

enum { LS_MOST_HIT_POINTS = 99 };

/// The rows of ls_picture_properties, with which a decoration's table begins too.
#define LS_PICTURE_PROPERTIES                                                                                \
    [LS_PICTURE_FRAMES] = {LS_WHOLE("frames", 0, 0, LS_MAX_PICTURE_FRAMES,                                   \
                                    "How many are side by side; 0 for an SVG's `data-frames`, or else 1.")}, \
    [LS_PICTURE_WIDTH] = {LS_WHOLE("width", 0, 0, LS_MAX_PICTURE_SIZE,                                       \
                                   "The stage's pixels across one frame; 0 keeps the file's shape.")},       \
    [LS_PICTURE_HEIGHT] = {LS_WHOLE("height", 0, 0, LS_MAX_PICTURE_SIZE,                                     \
                                    "Likewise. With both 0, a pixel of the file is one of the stage.")},     \
    [LS_PICTURE_FRAME_TIME] = {                                                                              \
        LS_WHOLE("frame_time", 8, 1, 600, "The game's frames for which each is shown.")}

// soundness.c

bool ls_picture_is_sound(const ls_picture *picture);

// picture.c

static inline bool ls_has_sprite(const ls_picture *picture) {
    return picture != NULL && picture->sprite[0] != '\0';
}

/// Shows the frame for `time`, placed and tinted as in `use`; or with no sprite, a placeholder over `box`.
void ls_show_picture(const ls_display *display, const ls_picture *picture, int64_t time, ls_sprite_use use,
                     ls_rect box);

#endif
