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

    LS_EVENT_FLEW,         ///< Each lift of a flight.
    LS_EVENT_GLIDED,       ///< The start of a glide.
    LS_EVENT_CLUNG,        ///< To a wall.
    LS_EVENT_DROP_CHARGED, ///< A drop dash is ready.
    LS_EVENT_SHIELD_MOVE,  ///< `value` is the ls_shield.
    LS_EVENT_TRANSFORMED,  ///< `value` is 1 into the super form, and 0 out of it.

    LS_EVENT_SWITCHED, ///< `value` is the object's id, from here down.
    LS_EVENT_DOOR_MOVED,
    LS_EVENT_BUMPED,
    LS_EVENT_BOOSTED,
    LS_EVENT_CRUMBLED,
    LS_EVENT_SMASHED,
    LS_EVENT_TUBE_ENTERED,
    LS_EVENT_ARENA_LOCKED,
    LS_EVENT_ARENA_OPENED,
    LS_EVENT_ENEMY_FIRED,
    LS_EVENT_ENEMY_HIT, ///< And not yet destroyed; a boss too.
    LS_EVENT_ENEMY_DESTROYED,
    LS_EVENT_BOSS_DEFEATED,
    LS_EVENT_DEFLECTED, ///< An attack met armour.
    LS_EVENT_SCORED,    ///< `value` is the points.
} ls_event_kind;

typedef struct ls_event {
    ls_event_kind kind;
    ls_point at;   ///< Where in the stage.
    int32_t value; ///< As its kind says.
} ls_event;

#endif
