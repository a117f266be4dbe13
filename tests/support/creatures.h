// Stages with a creature of the test's own, written as in the files but with ' for ".
#ifndef TEST_CREATURES_H
#define TEST_CREATURES_H

#include "support/scratch.h"

#define CREATURE_START "{'format': 'loopsmith-enemy', 'version': 1"
#define STAGE_START "{'format': 'loopsmith-stage', 'version': 1, 'size': [8192, 2048], 'start': [96, 580]"

/// The test's creature as an object. It is 24 x 24 unless it says otherwise, so y = 588 stands it on
/// FLAT_FLOOR.
#define OWN(type, x, y) "'type': '" #type "', 'file': 'own.enemy.json', 'x': " #x ", 'y': " #y

typedef struct encounter {
    ls_stage *stage;
    ls_world *world;
    const ls_player *player;
} encounter;

/// From the further keys of `own.enemy.json` and of the stage. Any error or warning fails the test.
encounter encounter_open(const char *creature_keys, const char *stage_keys);
void encounter_close(encounter *e);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(encounter, encounter_close)

/// Loads `s.stage.json` with these further keys. NULL on failure. `said` gets the warnings and the error;
/// if it is NULL, any fails the test.
ls_stage *load_in(const scratch *s, const char *stage_keys, GString *said);

/// The first live object of a type; there must be one.
ls_object_state first_of(const encounter *e, const char *type);
int count_of(const encounter *e, const char *type);

/// Puts the player there with 10 rings, standing on the ground.
void stand_at(const encounter *e, int32_t x, int32_t y);

/// The same in the air as a ball, with speeds in pixels.
void throw_ball(const encounter *e, int32_t x, int32_t y, double xsp, double ysp);

#endif
