// What happened in a step. Sound and effects read these afterwards; no caller's code runs inside a step.
#ifndef LOOPSMITH_EVENT_H
#define LOOPSMITH_EVENT_H

#include "loopsmith/base.h"

/// Later releases add kinds at the end; ignore those you do not know.
typedef enum ls_event_kind {
    LS_EVENT_JUMPED,
    LS_EVENT_LANDED,
    LS_EVENT_ROLLED,
    LS_EVENT_SKIDDED,
    LS_EVENT_CHARGED,
    LS_EVENT_DASHED,
    LS_EVENT_SPLASHED, ///< At the water line, going in or out.
    LS_EVENT_BREATH_CHIME,
    LS_EVENT_BREATH_ALARM,     ///< Each second from 12 down; `value` is the seconds left.
    LS_EVENT_BREATH_COUNTDOWN, ///< `value` is the number shown, 5 to 0.
    LS_EVENT_BREATHED,
    LS_EVENT_BUBBLE_BURST,
    LS_EVENT_DROWNED,
    LS_EVENT_HURT,
    LS_EVENT_RINGS_LOST, ///< `value` is how many scatter.
    LS_EVENT_DIED,
    LS_EVENT_RESTARTED,
    LS_EVENT_GAME_OVER,
    LS_EVENT_RING_COLLECTED,
    LS_EVENT_EXTRA_LIFE,
    LS_EVENT_SPRUNG, ///< `value` is the object's id, as for the next three.
    LS_EVENT_MONITOR_BROKEN,
    LS_EVENT_CHECKPOINT,
    LS_EVENT_FINISHED,
} ls_event_kind;

typedef struct ls_event {
    ls_event_kind kind;
    ls_point at;
    int32_t value;
} ls_event;

#endif
