#include "edit/play/tape.h"
#include "engine/objects/turn.h"

static ls_happening happening_of(ls_event_kind kind) {
    switch (kind) {
    case LS_EVENT_RING_COLLECTED:
        return LS_TOOK_RING;
    case LS_EVENT_JUMPED:
        return LS_JUMPED;
    case LS_EVENT_DASHED:
    case LS_EVENT_SPRUNG:
    case LS_EVENT_BUMPED:
    case LS_EVENT_BOOSTED:
    case LS_EVENT_TUBE_ENTERED:
        return LS_WAS_THROWN;
    case LS_EVENT_MONITOR_BROKEN:
    case LS_EVENT_SMASHED:
    case LS_EVENT_ENEMY_HIT:
    case LS_EVENT_ENEMY_DESTROYED:
    case LS_EVENT_BOSS_DEFEATED:
        return LS_BROKE_SOMETHING;
    case LS_EVENT_SWITCHED:
        return LS_SWITCHED;
    case LS_EVENT_CHECKPOINT:
        return LS_PASSED_CHECKPOINT;
    case LS_EVENT_HURT:
        return LS_WAS_HURT;
    case LS_EVENT_DIED:
    case LS_EVENT_DROWNED:
        return LS_DIED;
    case LS_EVENT_FINISHED:
        return LS_FINISHED;
    default:
        return LS_NOTHING_HAPPENED;
    }
}

double ls_player_speed(const ls_player *player) {
    if (player->state == LS_PLAYER_DEAD || player->state == LS_PLAYER_DROWNED) {
        return 0;
    }
    return (player->air ? hypot(player->xsp, player->ysp) : abs(player->gsp)) / 256;
}

ls_moment ls_moment_of(const ls_world *world, ls_buttons held) {
    const ls_player *player = ls_world_player(world);
    ls_moment moment = {.at = ls_centre(player),
                        .held = held,
                        .speed = (uint8_t)fmin(round(ls_player_speed(player) * LS_SPEED_UNITS), UINT8_MAX),
                        .in_play = ls_is_in_play(player)};
    size_t count;
    const ls_event *events = ls_world_events(world, &count);
    for (size_t i = 0; i < count; i++) {
        moment.happening = MAX(moment.happening, (uint8_t)happening_of(events[i].kind));
    }
    return moment;
}

ls_moment ls_tape_summary(const ls_tape *tape, int32_t from, int32_t to) {
    ls_moment summary = {0};
    for (int32_t i = MAX(from, 0); i < MIN(to, ls_tape_end(tape)); i++) {
        summary.speed = MAX(summary.speed, ls_tape_moment(tape, i)->speed);
        summary.happening = MAX(summary.happening, ls_tape_moment(tape, i)->happening);
    }
    return summary;
}
