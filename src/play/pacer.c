#include "play/pacer.h"

#include <math.h>

#include "loopsmith/base.h"

enum { MOST_STEPS = 15 };

static const double step_time = 1.0 / LS_FRAMES_PER_SECOND;

// On a 60 Hz display a frame comes just before or just after each step is due. Taking one step early or late
// within this share of a step keeps that jitter from showing as 0, 2, 0, 2 steps a frame.
static const double slack = 0.25;

int pacer_steps_due(pacer *p, double now) {
    const double behind = (now - p->next_step) / step_time;
    if (behind > MOST_STEPS) {
        p->next_step = now + step_time;
        return 1;
    }
    const int steps = behind < -slack ? 0 : (int)fmax(floor(behind - slack) + 1, 1);
    p->next_step += steps * step_time;
    return steps;
}

double pacer_wait(const pacer *p, double now) {
    return fmax(p->next_step - now, 0);
}
