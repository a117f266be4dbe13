// A run on one line: "START | INPUTS | EXPECTED", with as many further pairs of inputs and expectations as
// needed. For example: "gsp=2 | R | gsp=524u | . until landed | air=0".
//
// START is name=value words: a script's start fields, `water`, `character`, `shield`, `invincible` and
// `super`. INPUTS are a script's inputs, or "WORD until EVENT". EXPECTED is name=value or name=least..most. A
// name is a field of the player or the act, `px` or `py` for the whole pixel, an event (how many the last
// step had) or an object type (how many are live). Positions and speeds are pixels, or 1/256 pixel with a `u`
// after the number.
#ifndef TEST_SCENARIO_H
#define TEST_SCENARIO_H

#include "support/play.h"

#define ALL_RULES "s1 s2 s3k modern"
#define CLASSIC_RULES "s1 s2 s3k"
#define EARLY_RULES "s1 s2"
#define LATE_RULES "s3k modern"

/// A world under one rule set, from a START.
ls_world *start_world(const ls_stage *stage, const char *rules, const char *format, ...) G_GNUC_PRINTF(3, 4);

/// Sets fields of the player in mid-run, with no side effect.
void change_player(ls_world *world, const char *format, ...) G_GNUC_PRINTF(2, 3);

/// Plays a whole scenario under each of the rule sets named.
#define CHECK_RUN(stage, rules, ...) check_run_at(__FILE__, __LINE__, stage, rules, __VA_ARGS__)
void check_run_at(const char *file, int line, const ls_stage *stage, const char *rules, const char *format,
                  ...) G_GNUC_PRINTF(5, 6);

/// Goes on in a world with "INPUTS | EXPECTED" pairs.
#define CHECK_PLAY(world, ...) check_play_at(__FILE__, __LINE__, world, __VA_ARGS__)
void check_play_at(const char *file, int line, ls_world *world, const char *format, ...) G_GNUC_PRINTF(4, 5);

#endif
