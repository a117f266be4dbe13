#include "engine/objects/turn.h"

enum { RINGS_PER_LIFE = 100, RING_LIVES = 2, MOST_RINGS = 999999, MOST_LIVES = 99, TOP_SCORE = 999999999 };

ls_slot *ls_spawn(ls_turn_context *turn, const ls_object_type *type, ls_point at, ls_point speed) {
    ls_spawned_list *list = turn->spawned;
    if (list->count == LS_MAX_SPAWNED || list->next_id == INT32_MAX) {
        return NULL;
    }
    list->items[list->count] = (ls_slot){
        .id = list->next_id++,
        .parent = LS_NO_OBJECT,
        .at = at,
        .speed = speed,
        .type = (uint8_t)ls_object_type_index(type),
        .layer = turn->body.player->layer,
    };
    return &list->items[list->count++];
}

void ls_give_life(ls_turn_context *turn) {
    ls_act *act = &turn->progress->act;
    act->lives += act->lives < MOST_LIVES;
    ls_body_emit(&turn->body, LS_EVENT_EXTRA_LIFE, 0);
}

void ls_give_rings(ls_turn_context *turn, int32_t count) {
    ls_player *player = turn->body.player;
    const int32_t hundreds_before = player->rings / RINGS_PER_LIFE;
    player->rings = ls_min(player->rings + count, MOST_RINGS);
    const int32_t hundreds = player->rings / RINGS_PER_LIFE;
    if (hundreds > hundreds_before && hundreds > turn->progress->ring_lives && hundreds <= RING_LIVES) {
        turn->progress->ring_lives = hundreds;
        ls_give_life(turn);
    }
}

void ls_add_score(ls_turn_context *turn, int32_t points) {
    turn->progress->act.score = ls_min(turn->progress->act.score + points, TOP_SCORE);
}
