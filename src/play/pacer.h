// Turns a clock into 60 steps a second, whatever the display's rate. Times are in seconds.
#ifndef PLAY_PACER_H
#define PLAY_PACER_H

typedef struct pacer {
    double next_step;
} pacer;

/// How many steps are due. After a long stall the lost time is dropped, not raced through.
int pacer_steps_due(pacer *p, double now);

/// How long until the next is.
double pacer_wait(const pacer *p, double now);

#endif
