// Making, copying and reading a world. step.c advances it.
#include <stdlib.h>
#include <string.h>

#include "engine/base/error.h"
#include "engine/world/movers.h"

enum { DEFAULT_LIVES = 3, LARGEST_RADIUS = 64 };

ls_world_def ls_default_world_def(const ls_stage *stage) {
    unsigned first = 0;
    while ((stage->characters >> first & 1U) == 0) {
        first++;
    }
    return (ls_world_def){stage->rules, *ls_stage_character(stage, first), stage->water, DEFAULT_LIVES, 0};
}

ls_body ls_world_body(ls_world *world) {
    return (ls_body){
        .player = &world->player,
        .rules = &world->rules,
        .character = &world->character,
        .terrain = &world->stage->terrain,
        .events = &world->events,
        .super_form = world->stage->super_form,
        .water = world->progress.act.water,
    };
}

void ls_world_begin_life(ls_world *world) {
    const ls_restart *restart = &world->progress.restart;
    const int32_t shorter_by = ls_character_at(0)->standing_tall - world->character.standing_tall;
    world->player = (ls_player){
        .x = restart->at.x,
        .y = restart->at.y + LS_PX(shorter_by),
        .held = world->player.held,
        .layer = restart->layer,
        .in_front = restart->in_front,
        .facing = 1,
        .breath = LS_FULL_BREATH,
    };
    world->progress.act.time = restart->time;
    world->progress.flow = restart->flow;
    world->progress.caption_frames = 0;
    world->progress.chain = 0;
    world->progress.act.water = restart->flow.level;
    world->progress.act.music = restart->music;
    world->progress.act.time_of_day = restart->time_of_day;
    world->progress.act.clock = 0;
    world->progress.act.locked = false;
    world->progress.act.time_over = false;
    world->spawned.count = 0;
    world->awake.count = 0;
    world->post = (ls_post){0};
    memset(world->words, 0, ls_state_words(world->stage) * sizeof *world->words);
    if (restart->checkpoint >= 0) {
        ls_set_flags(world, (uint32_t)restart->checkpoint, LS_SPENT);
    }
    ls_body body = ls_world_body(world);
    ls_surroundings near;
    body.terrain = ls_survey(world, 0, &near);
    ls_player_settle(&body);
}

static bool check_def(const ls_world_def *def, ls_error *error) {
    const ls_character *character = &def->character;
    const int32_t radii[] = {character->standing_wide, character->standing_tall, character->ball_wide,
                             character->ball_tall};
    for (size_t i = 0; i < LS_COUNT(radii); i++) {
        if (!ls_within(radii[i], 1, LARGEST_RADIUS)) {
            return LS_FAIL(error, "a character's radii go from 1 to %d", LARGEST_RADIUS);
        }
    }
    if (!ls_within(character->jump, 0, LS_SPEED_CEILING) ||
        !ls_within(character->underwater_jump, 0, LS_SPEED_CEILING)) {
        return LS_FAIL(error, "a character's jumps go from 0 to %d pixels a frame", ls_px(LS_SPEED_CEILING));
    }
    const ls_fixed figures[] = {character->super_top, character->super_accel, character->super_brake,
                                character->super_jump};
    for (size_t i = 0; i < LS_COUNT(figures); i++) {
        if (!ls_within(figures[i], 0, LS_SPEED_CEILING)) {
            return LS_FAIL(error, "a super form's figures go from 0 to %d pixels a frame",
                           ls_px(LS_SPEED_CEILING));
        }
    }
    if (!ls_is_water_line(def->water)) {
        return LS_FAIL(error, "the water line is far outside the stage");
    }
    return def->lives >= 1 || LS_FAIL(error, "a run needs at least one life");
}

ls_world *ls_world_create(const ls_stage *stage, const ls_world_def *def, ls_error *error) {
    if (!check_def(def, error)) {
        return NULL;
    }
    ls_world *world = calloc(1, sizeof *world + ls_state_words(stage) * sizeof *world->words +
                                    stage->most_signals * sizeof(ls_letter));
    if (world == NULL) {
        ls_set_error(error, "out of memory");
        return NULL;
    }
    world->stage = stage;
    world->rules = def->rules;
    world->character = def->character;
    world->progress.act.lives = def->lives;
    world->progress.act.score = ls_clamp(def->score, 0, 999999999);
    world->progress.restart = (ls_restart){.checkpoint = -1,
                                           .at = stage->start,
                                           .flow = {.level = def->water, .goal = def->water},
                                           .time_of_day = stage->time_of_day};
    world->spawned.next_id = (int32_t)stage->placement_count;
    ls_world_begin_life(world);
    return world;
}

void ls_world_destroy(ls_world *world) {
    free(world);
}

void ls_world_copy(ls_world *to, const ls_world *from) {
    if (to == from) {
        return;
    }
    memcpy(to, from, offsetof(ls_world, spawned.items) + (size_t)from->spawned.count * sizeof(ls_slot));
    memcpy(&to->awake, &from->awake,
           offsetof(ls_awake_list, items) + (size_t)from->awake.count * sizeof(ls_slot));
    memcpy(&to->events, &from->events,
           offsetof(ls_event_list, items) + from->events.count * sizeof(ls_event));
    memcpy(to->words, from->words,
           ls_state_words(from->stage) * sizeof *from->words + from->post.count * sizeof(ls_letter));
}

const ls_player *ls_world_player(const ls_world *world) {
    return &world->player;
}

const ls_character *ls_world_character(const ls_world *world) {
    return &world->character;
}

void ls_world_set_player(ls_world *world, const ls_player *player) {
    world->player = *player;
    // The step indexes tables and multiplies by these, so a caller's slip must not reach it.
    ls_player *own = &world->player;
    own->layer = own->layer != LS_LAYER_A;
    own->pace = own->pace <= LS_PACE_SHOES ? own->pace : LS_PACE_DRY;
    own->state = own->state <= LS_PLAYER_FINISHED ? own->state : LS_PLAYER_NORMAL;
    own->facing = own->facing < 0 ? -1 : 1;
    own->shield = own->shield <= LS_SHIELD_BUBBLE ? own->shield : LS_SHIELD_NONE;
    own->move = own->move <= LS_MOVE_CLAMBER ? own->move : LS_MOVE_NONE;
    own->heading &= 254U; // An odd one would turn for ever.
    int32_t *const timers[] = {&own->move_frames, &own->lift_frames, &own->drop_frames, &own->super_frames};
    for (size_t i = 0; i < sizeof timers / sizeof(int32_t *); i++) {
        *timers[i] = ls_clamp(*timers[i], 0, INT16_MAX);
    }
    ls_fixed *const speeds[] = {&own->xsp, &own->ysp, &own->gsp, &own->charge, &own->glide_speed};
    for (size_t i = 0; i < sizeof speeds / sizeof(ls_fixed *); i++) {
        *speeds[i] = ls_clamp(*speeds[i], -LS_SPEED_CEILING, LS_SPEED_CEILING);
    }
    own->x = ls_clamp(own->x, -LS_PX(LS_MAX_STAGE_SIZE), LS_PX(2 * LS_MAX_STAGE_SIZE));
    own->y = ls_clamp(own->y, -LS_PX(LS_MAX_STAGE_SIZE), LS_PX(2 * LS_MAX_STAGE_SIZE));
}

const ls_act *ls_world_act(const ls_world *world) {
    return &world->progress.act;
}

const ls_event *ls_world_events(const ls_world *world, size_t *count) {
    *count = world->events.count;
    return world->events.items;
}

int ls_world_count_events(const ls_world *world, ls_event_kind kind) {
    int found = 0;
    for (size_t i = 0; i < world->events.count; i++) {
        found += world->events.items[i].kind == kind;
    }
    return found;
}

void ls_world_player_sensors(const ls_world *world, ls_sensor sensors[LS_PLAYER_SENSOR_COUNT]) {
    ls_player player = world->player;
    const ls_body body = {.player = &player, .character = &world->character};
    const ls_direction down = player.air ? LS_DOWN : ls_mode(player.angle);
    const int32_t drop = !player.air && player.angle < 8 ? LS_WALL_DROP : 0;
    for (int32_t i = 0; i < 2; i++) {
        const int32_t side = 2 * i - 1;
        const int32_t aside = side * ls_body_wide(&body);
        sensors[i] = ls_body_sensor(&body, down, ls_body_tall(&body), aside, LS_SEEK_TOP);
        sensors[2 + i] = ls_body_sensor(&body, ls_opposite(down), ls_body_tall(&body), aside, LS_SEEK_SIDES);
        sensors[4 + i] =
            ls_body_sensor(&body, ls_quarter((int32_t)down - 64 * side), LS_WALL_REACH, drop, LS_SEEK_SIDES);
    }
}
