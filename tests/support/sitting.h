// The game with no window, and a folder for what it keeps.
#ifndef TEST_SITTING_H
#define TEST_SITTING_H

#include "game/file_keeper.h"
#include "play/flow.h"
#include "support/scratch.h"

#define SHORT_RUN                                                                                            \
    FLAT_FLOOR ", 'objects': [{'type': 'ring', 'x': 200, 'y': 580}, {'type': 'goal', 'x': 300, 'y': 576}]"
/// Left is a pit and right is the goal.
#define LEDGE                                                                                                \
    "'size': [900, 700], 'shapes': [{'path': 'M80 600 H900 V700 H80 Z'}], 'objects': [{'type': 'goal', "     \
    "'x': 300, 'y': 576}]"

enum { CLEAR_POINTS = 50000, RING_POINTS = 100, PATIENCE = 5000 };

typedef struct sitting {
    scratch files;
    game_stage stages[2];
    file_keeper keeper;
    game_def def;
    flow flow;
} sitting;

/// A list, unless `second` is NULL.
sitting *sit(const char *first, const char *second);

void sit_again(sitting *s);

void leave(sitting *s);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(sitting, leave)

void press(flow *f, ls_device device, const char *names);

/// Until a menu opens or the next stage begins.
void hold(flow *f, ls_buttons held);

void lose_a_life(flow *f);

#endif
