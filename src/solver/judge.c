#include "solver/judge.h"

#include "engine/world/world_internal.h"
#include "solver/luck.h"

enum {
    PLACE_SIZE = 48,
    HIGHEST = -320,   ///< All the sky above is one row of places.
    BREATH_CLASS = 8, ///< Seconds.
    WATCHING = 200,   ///< Pixels.
    WIN_WORTH = 160,  ///< Pixels of outlook,
    GASP_COST = 120,  ///< and so for each class of breath that is gone.
    // In frames.
    SECOND_OF_BREATH = 40,
    PROTECTION = 30,
};

static int32_t class_of(int32_t value, int32_t size) {
    return (value + size * 4096 + size / 2) / size;
}

static int32_t stance_of(const ls_player *player) {
    const bool soars = player->move >= LS_MOVE_FLY;
    return player->air + 2 * (soars ? player->move : 0) + 32 * player->carried +
           64 * (player->state == LS_PLAYER_HURT) + 128 * player->on_object;
}

typedef struct watch {
    const ls_stage *stage;
    bool found;
} watch;

static void note_if_timed(void *context, uint32_t id) {
    watch *w = context;
    const ls_placement *p = &w->stage->placements[id];
    w->found |= p->type->behaviour->place != NULL || p->type->behaviour->signal != NULL ||
                p->extras->outline_count > 0;
}

/// Whether the player stands by something that time alone may change, so that each moment of a long wait is
/// new.
static bool is_waiting(const ls_world *world) {
    const ls_player *player = &world->player;
    if (player->air || player->gsp != 0) {
        return false;
    }
    watch w = {world->stage,
               world->stage->tide != 0 || world->progress.flow.level != world->progress.flow.goal};
    ls_box_index_visit(&world->stage->placement_index, ls_rect_around(ls_centre(player), WATCHING, WATCHING),
                       note_if_timed, &w);
    return w.found;
}

ls_sighting ls_judge_world(const ls_judge *judge, const ls_world *world) {
    const ls_player *player = &world->player;
    const ls_act *act = &world->progress.act;
    const ls_facts facts = ls_facts_of(judge->facts, world);
    const int32_t x = ls_px(player->x);
    const int32_t y = ls_max(ls_px(player->y), HIGHEST);
    const int32_t gasps = (LS_FULL_BREATH - player->breath) / BREATH_CLASS;
    const bool is_protected = player->rings > 0 || player->shield != LS_SHIELD_NONE;
    ls_sighting s = {
        .outlook = ls_guide_distance(judge->guide, ls_centre(player)) - WIN_WORTH * facts.wins +
                   GASP_COST * gasps + (int32_t)(act->frame * judge->haste / 16),
        .cost = (int32_t)act->frame + SECOND_OF_BREATH * (LS_FULL_BREATH - player->breath) -
                PROTECTION * is_protected + (player->move == LS_MOVE_FLY ? player->move_frames : 0),
    };
    s.place = ls_stir(facts.blocks + (judge->tells_facts_apart ? facts.which : (uint64_t)facts.count),
                      (int64_t)class_of(x, PLACE_SIZE) << 32U | class_of(y, PLACE_SIZE) << 8U | gasps << 1U |
                          player->layer);
    const ls_fixed across = player->air ? player->xsp : player->gsp;
    const ls_fixed down = player->air ? player->ysp : 0;
    s.manners[LS_SIEVE_COARSE] = ls_stir(s.place, (int64_t)class_of(across, LS_PX(4)) << 32U |
                                                      class_of(down, LS_PX(6)) << 16U | stance_of(player));
    s.manners[LS_SIEVE_FINE] =
        ls_stir(s.manners[LS_SIEVE_COARSE],
                (int64_t)class_of(across, LS_PX(2)) << 32U | class_of(y, 24) << 16U |
                    (player->air ? 0 : act->clock / 64 % 16) << 2U | player->rolling << 1U | is_protected);
    if (is_waiting(world)) {
        s.manners[LS_SIEVE_WAITING] = ls_stir(s.manners[LS_SIEVE_COARSE], -1 - act->clock / 48 % 256);
    }
    s.manners[LS_SIEVE_FINEST] = ls_stir(
        ls_stir(s.manners[LS_SIEVE_FINE], (int64_t)class_of(x, 12) << 32U | class_of(across, LS_PX(1))),
        (int64_t)class_of(down, LS_PX(2)) << 32U | act->clock / 32 % 4);
    s.aloft = player->air;
    s.speed = (ls_abs(across) - ls_min(down, 0)) / 16;
    if (ls_abs(across) > LS_PX(3) && !player->carried) {
        s.manners[LS_SIEVE_FASTEST] = ls_stir(s.place, -1 - player->air - 2 * (across > 0));
    }
    return s;
}
