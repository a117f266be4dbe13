// Floods the stage from the start, with no gravity and every door open, and sees whether a goal can be passed
// from anywhere that is flooded.
#include "solver/sealed.h"

#include "engine/objects/route.h"
#include "engine/objects/turn.h"
#include "engine/world/stage_internal.h"
#include "solver/open_space.h"

// In pixels.
enum {
    THIN_WALL = 2,     ///< V8 is sure of anything thicker.
    DIGGING = 32,      ///< How far a player who is put inside a shape can be moved.
    LONGEST_MOVE = 32, ///< In the frame that passes a post.
    MOUTH = 32,
    TALLEST = 64,
};

typedef struct proof {
    const ls_stage *stage;
    ls_open_space space;
    bool both_layers;
    int32_t tallest; ///< Of the characters' radii.
} proof;

/// As ls_passes_gate() has it.
static bool can_see_post(const proof *p, ls_point post, int32_t y) {
    const int32_t drop = ls_px(post.y) - y;
    ls_sensor sight = {ls_px(post.x), y, drop > 0 ? LS_DOWN : LS_UP, .seek = LS_SEEK_SIDES,
                       .ahead = ls_abs(drop) - p->tallest - 1};
    const bool on_a = sight.ahead <= 0 || ls_terrain_cast(&p->stage->terrain, sight) == sight.ahead;
    sight.layer = LS_LAYER_B;
    return on_a || (p->both_layers && ls_terrain_cast(&p->stage->terrain, sight) == sight.ahead);
}

static bool can_pass(proof *p, const ls_placement *post) {
    const ls_rect gate = post->type->behaviour->reach(
        &(ls_object){.values = post->values, .extras = post->extras, .at = post->at});
    ls_rect seen = ls_rect_around(post->at, 0, 0);
    while (seen.top > MAX(gate.top, -LS_STAGE_MARGIN) && can_see_post(p, post->at, seen.top - 1)) {
        seen.top--;
    }
    while (seen.bottom < gate.bottom && can_see_post(p, post->at, seen.bottom + 1)) {
        seen.bottom++;
    }
    // The player must be able both to cross its line, and to end that frame at a height from which it is
    // seen.
    return ls_open_space_reaches(&p->space, ls_rect_grow(seen, 0, LONGEST_MOVE)) &&
           ls_open_space_reaches(&p->space, ls_rect_grow(seen, LONGEST_MOVE, 0));
}

static bool is_buried(const proof *p, ls_point at, ls_layer layer) {
    return ls_terrain_sense(&p->stage->terrain,
                            &(ls_sensor){ls_px(at.x), ls_px(at.y), LS_DOWN, layer, .seek = LS_SEEK_SIDES})
               .distance < 0;
}

static bool put_player_at(proof *p, ls_point at) {
    const bool buried = is_buried(p, at, LS_LAYER_A) || (p->both_layers && is_buried(p, at, LS_LAYER_B));
    at.x = ls_clamp(at.x, 0, LS_PX(p->space.width - 1));
    return ls_open_space_enter(&p->space,
                               ls_rect_around(at, buried ? DIGGING + 1 : 0, buried ? DIGGING + TALLEST : 0));
}

/// Tubes lead through walls, and so does dying after a checkpoint.
static bool follow_links(proof *p) {
    const ls_object_type *tube = ls_object_type_named("tube");
    bool news = false;
    for (const ls_placement *each = p->stage->placements;
         each < p->stage->placements + p->stage->placement_count; each++) {
        if (each->type == &ls_checkpoint_type && can_pass(p, each)) {
            news |= ls_open_space_enter(&p->space, ls_rect_around(each->at, DIGGING, DIGGING));
        }
        for (int way = 0; each->type == tube && way < 2; way++) {
            const ls_fixed length = ls_route_length(each->extras);
            const ls_point in = ls_route_at(each->extras, way * length);
            if (ls_open_space_reaches(
                    &p->space,
                    ls_rect_around((ls_point){each->at.x + in.x, each->at.y + in.y}, MOUTH, MOUTH))) {
                news |= ls_open_space_enter(
                    &p->space, ls_rect_grow(ls_route_box(each->extras, each->at), DIGGING, DIGGING));
            }
        }
    }
    return news;
}

static size_t count_of(const ls_stage *stage, const ls_object_type *type) {
    size_t count = 0;
    for (size_t i = 0; i < stage->placement_count; i++) {
        count += stage->placements[i].type == type;
    }
    return count;
}

static bool is_sealed(proof *p) {
    enum { MOST_PASSES = 64 };
    if (!put_player_at(p, p->stage->start)) {
        return false;
    }
    int passes = 0;
    while (passes < MOST_PASSES && follow_links(p)) {
        passes++;
    }
    for (size_t i = 0; i < p->stage->placement_count; i++) {
        if (p->stage->placements[i].type == &ls_goal_type && can_pass(p, &p->stage->placements[i])) {
            return false;
        }
    }
    return passes < MOST_PASSES;
}

const char *ls_why_impossible(const ls_stage *stage, const ls_guide *guide) {
    if (count_of(stage, &ls_goal_type) == 0) {
        return "it has no goal";
    }
    if (guide->has_open_way) {
        return NULL;
    }
    proof p = {stage, .both_layers = count_of(stage, &ls_layer_switch_type) > 0};
    for (size_t i = 0; ls_stage_character(stage, i) != NULL; i++) {
        p.tallest = MAX(p.tallest, ls_stage_character(stage, i)->standing_tall);
    }
    const bool sealed =
        ls_open_space_find(&p.space, stage, p.both_layers, p.both_layers ? DIGGING : THIN_WALL) &&
        is_sealed(&p);
    ls_open_space_clear(&p.space);
    return sealed ? "every goal is sealed off from the start by solid ground" : NULL;
}
