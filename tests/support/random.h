// Seeded randomness for property tests.
#ifndef TEST_RANDOM_H
#define TEST_RANDOM_H

#include "support/play.h"

/// How many seeds to try: `usual`, times LOOPSMITH_TEST_EFFORT if that is set.
guint seed_count(guint usual);

/// From `least` to `most`, both included.
int random_int(GRand *random, int least, int most);

/// A player who mashes buttons, holding each combination for a while. Start from `{random}`.
typedef struct masher {
    GRand *random;
    ls_buttons held;
    int frames_left;
} masher;

ls_buttons mash(masher *m);

#endif
