// Which picture shows a character in a pose. A theme's character may have as little as one, or none.
#ifndef LS_LIKENESS_H
#define LS_LIKENESS_H

#include "engine/draw/art.h"
#include "loopsmith/rules.h"

typedef struct ls_likeness {
    char sprite[48];
    int32_t lift; ///< Pixels above the character's centre, which put a stand-in's feet on the ground.
} ls_likeness;

/// `pose` is a picture's name in a character's folder, such as "walk" or "icon".
ls_likeness ls_likeness_of(const ls_art *art, const ls_character *character, const char *pose);

/// Whether its picture is drawn round a ball's radii.
bool ls_is_curled_pose(const char *pose);

#endif
