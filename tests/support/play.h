// A stage and a run on it, written as in the files but with ' for ".
#ifndef TEST_PLAY_H
#define TEST_PLAY_H

#include "stage/bake/bake.h"
#include "stage/script/script.h"
#include "support/test.h"

/// The keys of a floor at y = 600 that spans a test stage; a standing `dasher` has y = 580 on it.
#define FLAT_FLOOR "'shapes': [{'path': 'M0 600 H8192 V700 H0 Z'}]"

/// Text with " for each '. Free it with g_free().
char *json_text(const char *format, ...) G_GNUC_PRINTF(1, 2);

/// A stage from the whole text of its file. Any error or warning fails the test.
ls_stage *parse_stage(const char *text);

/// A stage from its further keys. Unless they say otherwise it is 8192 x 2048, with the start at (96, 580).
/// Any error or warning fails the test.
ls_stage *make_stage(const char *keys_format, ...) G_GNUC_PRINTF(1, 2);

/// A world from the keys of a script's line, apart from its inputs.
ls_world *make_world(const ls_stage *stage, const char *keys_format, ...) G_GNUC_PRINTF(2, 3);

/// Steps through a script's inputs, such as "R*30 RJ". Returns the player.
const ls_player *play(ls_world *world, const char *inputs);

/// Holds buttons until a step has such an event, and returns the frames taken. Fails the test after `most`.
int play_until(ls_world *world, ls_buttons held, ls_event_kind kind, int most);

/// The live objects of a type, as an array of ls_object_state that the caller owns.
GArray *objects_of(const ls_world *world, const char *type);

#endif
