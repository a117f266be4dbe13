#include "engine/world/movers.h"

#include "engine/player/shove.h"

enum {
    SURVEY_MARGIN = 160, ///< Past the player's own speed: covers the sensors, a ride, a dash and a slip.
    OBJECT_MARGIN = 224, ///< Past an awake object's centre: half the largest body, and a look for a landing.
    CONTACT_MARGIN = 24, ///< Past the body: covers a frame's motion, and the sensors' slack.
    GRIP_RANGE = 4,
    OUT_OF_TOUCH = 2, ///< A gap of this many pixels holds nobody.
};

typedef struct survey {
    const ls_world *world;
    int32_t clock;
    ls_rect area;
    ls_surroundings *near;
    size_t count;
} survey;

ls_point ls_mover_offset(const ls_world *world, uint32_t id, int32_t clock) {
    const ls_object mover = ls_placed_object(world, id);
    const ls_point place = world->stage->placements[id].type->behaviour->place(&mover, clock);
    return (ls_point){place.x - mover.home.x, place.y - mover.home.y};
}

static bool part_touches(const ls_world *world, uint32_t id, const ls_moved_part *part, ls_rect area) {
    const ls_rect drawn = world->stage->placements[id].extras->outline_box;
    return ls_rects_touch(ls_rect_moved(drawn, part->right, part->down), area);
}

static void add_if_near(void *context, uint32_t mover) {
    survey *s = context;
    const uint32_t id = s->world->stage->movers[mover];
    const ls_point offset = ls_mover_offset(s->world, id, s->clock);
    const ls_moved_part part = {&ls_shapes_of(s->world->stage, id)->grid, ls_px(offset.x), ls_px(offset.y)};
    if (part.grid->pages != NULL && part_touches(s->world, id, &part, s->area)) {
        s->near->ids[s->count] = id;
        s->near->parts[s->count++] = part;
    }
}

static ls_rect player_area(const ls_world *world) {
    const ls_player *player = &world->player;
    const int32_t speed = ls_max(ls_abs(player->gsp), ls_max(ls_abs(player->xsp), ls_abs(player->ysp)));
    const int32_t margin = ls_px(speed) + world->character.standing_tall + SURVEY_MARGIN;
    return ls_rect_around(ls_centre(player), margin, margin);
}

static const ls_terrain *survey_with(ls_shortlist *list, const ls_world *world, int32_t clock, ls_rect area,
                                     ls_surroundings *near) {
    survey s = {world, clock, area, near, 0};
    ls_shortlist_visit(list, &world->stage->mover_index, area, add_if_near, &s);
    if (s.count == 0) {
        return &world->stage->terrain;
    }
    near->terrain = world->stage->terrain;
    near->terrain.moved = near->parts;
    near->terrain.moved_count = s.count;
    for (size_t i = 0; i < s.count; i++) {
        near->terrain.grid.has_ledges |= near->parts[i].grid->has_ledges;
    }
    return &near->terrain;
}

const ls_terrain *ls_survey(const ls_world *world, int32_t clock, ls_surroundings *near) {
    return survey_with(&(ls_shortlist){0}, world, clock, player_area(world), near);
}

const ls_terrain *ls_survey_awake(ls_world *world, ls_surroundings *near) {
    ls_rect area = player_area(world);
    for (int32_t i = 0; i < world->awake.count; i++) {
        area = ls_rect_union(area, ls_rect_around(world->awake.items[i].at, OBJECT_MARGIN, OBJECT_MARGIN));
    }
    return survey_with(&world->movers_near_awake, world, world->progress.act.clock, area, near);
}

/// The lower, the better `terrain` holds the player; INT32_MAX if not at all. Between two that are level, the
/// one under the centre wins.
static int32_t hold_of(const ls_body *whole, const ls_terrain *terrain) {
    ls_body body = *whole;
    body.terrain = terrain;
    const ls_player *player = body.player;
    if (ls_is_on_wall(player)) {
        // In a clamber the wall's top is below the centre.
        const int32_t below =
            player->move == LS_MOVE_CLAMBER ? body.character->standing_tall + GRIP_RANGE : 0;
        const ls_reading wall =
            ls_body_sense(&body, ls_side(player->facing), LS_WALL_REACH, below, LS_SEEK_SIDES);
        return wall.distance <= GRIP_RANGE ? wall.distance : INT32_MAX;
    }
    const ls_pair feet = ls_read_feet(&body);
    const int32_t gap = (player->wedged ? ls_nearer(feet) : ls_choose_footing(&body, feet)).distance;
    const ls_reading middle =
        ls_body_sense(&body, ls_mode(player->angle), ls_body_tall(&body), 0, LS_SEEK_TOP);
    const int32_t limit = player->wedged ? LS_SNAP_RANGE + 1 : OUT_OF_TOUCH;
    return gap < limit ? 2 * gap + (middle.distance > gap) : INT32_MAX;
}

/// The part that the player stands or climbs on, or NULL.
static const ls_moved_part *find_carrier(const ls_world *world, const ls_body *body) {
    const ls_player *player = body->player;
    if (player->on_object || (player->air && !ls_is_on_wall(player))) {
        return NULL;
    }
    const ls_moved_part *carrier = NULL;
    int32_t best = hold_of(body, &world->stage->terrain);
    ls_terrain alone = {.moved_count = 1};
    for (size_t i = 0; i < body->terrain->moved_count; i++) {
        alone.moved = &body->terrain->moved[i];
        const int32_t hold = hold_of(body, &alone);
        if (hold < best) {
            best = hold;
            carrier = alone.moved;
        }
    }
    return carrier;
}

static void step_part(ls_turn_context *turn, ls_moved_part *part, ls_direction way, ls_shove_kind kind) {
    const ls_fit before = ls_measure_fit(&turn->body);
    part->right += ls_step_x(way);
    part->down += ls_step_y(way);
    if (turn->body.player->state != LS_PLAYER_DEAD) {
        ls_shove_player(turn, &before, way, kind);
    }
}

/// Takes a part straight to its place for this frame.
static void move_part(const ls_world *world, ls_turn_context *turn, uint32_t id, ls_moved_part *part,
                      ls_shove_kind kind) {
    const ls_player *player = turn->body.player;
    const ls_point goal = ls_mover_offset(world, id, ls_clock(turn));
    const int32_t right = ls_px(goal.x) - part->right;
    const int32_t down = ls_px(goal.y) - part->down;
    const int32_t margin = ls_body_tall(&turn->body) + CONTACT_MARGIN;
    if (player->carried || player->state == LS_PLAYER_DROWNED ||
        !part_touches(world, id, part, ls_rect_around(ls_centre(player), margin, margin))) {
        part->right += right;
        part->down += down;
        return;
    }
    const int32_t steps = ls_abs(right) + ls_abs(down);
    for (int32_t step = 1, across = 0; step <= steps; step++) {
        const bool sideways = across < step * ls_abs(right) / steps;
        const ls_direction upright = down < 0 ? LS_UP : LS_DOWN;
        across += sideways;
        step_part(turn, part, sideways ? ls_side(right) : upright, kind);
    }
}

void ls_move_movers(ls_world *world, ls_turn_context *turn, ls_surroundings *near) {
    turn->body.terrain =
        survey_with(&world->near_movers, world, ls_clock(turn) - 1, player_area(world), near);
    const size_t count = turn->body.terrain->moved_count;
    const ls_moved_part *carrier = count == 0 ? NULL : find_carrier(world, &turn->body);
    // The carrier goes first, so that the others meet the player where it has been taken.
    if (carrier != NULL) {
        const ptrdiff_t index = carrier - near->parts;
        move_part(world, turn, near->ids[index], &near->parts[index], LS_CARRIED);
    }
    for (size_t i = 0; i < count; i++) {
        if (&near->parts[i] != carrier) {
            move_part(world, turn, near->ids[i], &near->parts[i], LS_PUSHED);
        }
    }
}

static bool is_inside_mover(const ls_body *body) {
    const ls_sensor centre = ls_body_sensor(body, LS_DOWN, 0, 0, LS_SEEK_SIDES);
    return ls_nearest_with_moved(body->terrain, &centre, ls_no_reading()).buried;
}

void ls_leave_movers(ls_turn_context *turn) {
    const ls_body *body = &turn->body;
    if (ls_is_in_play(body->player) && !body->player->carried && is_inside_mover(body)) {
        ls_player_dig_out(body);
        if (ls_is_buried(body)) {
            ls_kill(turn);
        }
    }
}
