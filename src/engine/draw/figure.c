// The player's animation.
#include <string.h>

#include "engine/draw/likeness.h"
#include "engine/draw/scene.h"
#include "engine/world/world_internal.h"

enum {
    WAIT_AFTER = 180,
    RUN_SPEED = LS_PX(6),
    SKID_FRAMES = 16,
    SPRING_FRAMES = 48,
    GULP_FRAMES = 24,
    PUSH_FRAMES = 10,   ///< Against a wall, the push is felt only every few frames.
    UPRIGHT_SLOPE = 12, ///< Up to this angle the figure stands straight.
    FLICKER = 4,
    EDGE_ON = 150, ///< A glide whose heading has less of a cosine is seen turning.
    LIFT_FLAP_FRAMES = 2,
};

static const struct {
    const char *sprite;
    int32_t duration; ///< Game frames for each picture, or if it follows speed, at a standstill less one.
    bool follows_speed, tilts;
} poses[] = {
    [LS_POSE_STAND] = {"stand", 9, false, true},
    [LS_POSE_WAIT] = {"wait", 20, false, true},
    [LS_POSE_WALK] = {"walk", 8, true, true},
    [LS_POSE_RUN] = {"run", 8, true, true},
    [LS_POSE_ROLL] = {"roll", 4, true, false},
    [LS_POSE_SKID] = {"skid", 4, false, true},
    [LS_POSE_PUSH] = {"push", 16, false, false},
    [LS_POSE_BALANCE] = {"balance", 10, false, false},
    [LS_POSE_DUCK] = {"duck", 14, false, true},
    [LS_POSE_LOOK_UP] = {"look_up", 14, false, true},
    [LS_POSE_SPIN_DASH] = {"spin_dash", 2, false, true},
    [LS_POSE_SPRING] = {"spring", 6, false, false},
    [LS_POSE_HURT] = {"hurt", 4, false, false},
    [LS_POSE_GULP] = {"gulp", 6, false, false},
    [LS_POSE_DROWN] = {"drown", 10, false, false},
    [LS_POSE_DIE] = {"die", 5, false, false},
    [LS_POSE_WIN] = {"win", 10, false, false},
    [LS_POSE_DROP_DASH] = {"drop_dash", 2, false, false},
    [LS_POSE_FLY] = {"fly", 5, false, false},
    [LS_POSE_TIRED] = {"tired", 12, false, false},
    [LS_POSE_GLIDE] = {"glide", 5, false, false},
    [LS_POSE_GLIDE_TURN] = {"glide_turn", 60, false, false},
    [LS_POSE_FALL] = {"fall", 6, false, false},
    [LS_POSE_SLIDE] = {"slide", 4, false, true},
    [LS_POSE_CLIMB] = {"climb", 6, false, false},
    [LS_POSE_CLAMBER] = {"clamber", 10, false, false},
};

/// The fading copies that a fast super form leaves, the oldest first.
static const struct {
    int32_t frames_ago;
    ls_colour tint;
} echoes[] = {{5, 0x40403818}, {3, 0x80807030}};

ls_point ls_figure_place(const ls_player *player) {
    ls_point place = ls_centre(player);
    if (!player->air) {
        const ls_direction down = ls_mode(player->angle);
        ls_fixed *toward_ground = ls_is_horizontal(down) ? &place.x : &place.y;
        *toward_ground = LS_PX(ls_px(*toward_ground) + (down == LS_UP || down == LS_LEFT));
    }
    return place;
}

static void start_passing(ls_figure *figure, ls_pose pose, int32_t frames) {
    figure->passing_pose = pose;
    figure->passing_frames = frames;
}

static void follow_events(ls_figure *figure, const ls_world *world) {
    const ls_player *player = &world->player;
    const bool over = figure->passing_pose == LS_POSE_SPRING
                          ? !player->air || player->ysp > 0
                          : figure->passing_pose != LS_POSE_GULP && player->air;
    const bool walked_away = figure->passing_pose == LS_POSE_PUSH &&
                             !(player->held & (player->facing < 0 ? LS_BUTTON_LEFT : LS_BUTTON_RIGHT));
    figure->passing_frames = over || walked_away ? 0 : ls_decay(figure->passing_frames, 1);
    if (ls_world_count_events(world, LS_EVENT_BREATHED)) {
        start_passing(figure, LS_POSE_GULP, GULP_FRAMES);
    } else if (ls_world_count_events(world, LS_EVENT_SPRUNG) && player->air && player->ysp < 0) {
        start_passing(figure, LS_POSE_SPRING, SPRING_FRAMES);
    } else if (ls_world_count_events(world, LS_EVENT_SKIDDED)) {
        start_passing(figure, LS_POSE_SKID, SKID_FRAMES);
    } else if (player->pushing) {
        start_passing(figure, LS_POSE_PUSH, PUSH_FRAMES);
    }
}

static ls_pose resting_pose(const ls_figure *figure, const ls_player *player) {
    if (player->state == LS_PLAYER_FINISHED) {
        return LS_POSE_WIN;
    }
    if (player->balancing || player->looking_up) {
        return player->balancing ? LS_POSE_BALANCE : LS_POSE_LOOK_UP;
    }
    return figure->idle_frames >= WAIT_AFTER ? LS_POSE_WAIT : LS_POSE_STAND;
}

static ls_pose uncurled_move_pose(const ls_player *player) {
    static const ls_pose of_move[] = {
        [LS_MOVE_FLY] = LS_POSE_FLY,         [LS_MOVE_TIRED] = LS_POSE_TIRED, [LS_MOVE_GLIDE] = LS_POSE_GLIDE,
        [LS_MOVE_FALL] = LS_POSE_FALL,       [LS_MOVE_SLIDE] = LS_POSE_SLIDE, [LS_MOVE_CLIMB] = LS_POSE_CLIMB,
        [LS_MOVE_CLAMBER] = LS_POSE_CLAMBER,
    };
    const bool turning = player->move == LS_MOVE_GLIDE && ls_abs(ls_cos(player->heading)) < EDGE_ON;
    return turning ? LS_POSE_GLIDE_TURN : of_move[player->move];
}

static ls_pose choose_pose(const ls_figure *figure, const ls_player *player) {
    switch (player->state) {
    case LS_PLAYER_HURT:
        return LS_POSE_HURT;
    case LS_PLAYER_DROWNED:
        return LS_POSE_DROWN;
    case LS_PLAYER_DEAD:
        return figure->pose == LS_POSE_DROWN ? LS_POSE_DROWN : LS_POSE_DIE;
    default:
        break;
    }
    if (player->move >= LS_MOVE_FLY) {
        return uncurled_move_pose(player);
    }
    if (player->drop_frames >= LS_DROP_DASH_FRAMES) {
        return LS_POSE_DROP_DASH;
    }
    if (player->rolling || player->charging) {
        return player->rolling ? LS_POSE_ROLL : LS_POSE_SPIN_DASH;
    }
    if (player->ducking && !player->air) {
        return LS_POSE_DUCK;
    }
    if (figure->passing_frames > 0) {
        return figure->passing_pose;
    }
    if (player->gsp == 0 && !player->air && ls_mode(player->angle) == LS_DOWN) {
        return resting_pose(figure, player);
    }
    return ls_abs(player->gsp) >= RUN_SPEED ? LS_POSE_RUN : LS_POSE_WALK;
}

static void turn_with_ground(ls_figure *figure, const ls_player *player) {
    const bool upright = ls_abs(ls_turn(0, player->angle)) <= UPRIGHT_SLOPE;
    const int32_t target = upright ? 0 : player->angle * 256;
    const int32_t turn = ((target - figure->tilt + 32768) & 65535) - 32768;
    const int32_t step = ls_abs(player->gsp) >= RUN_SPEED ? turn * 2 / 3 : turn / 3;
    figure->tilt = (step == 0 ? target : figure->tilt + step) & 65535;
}

static int32_t picture_duration(ls_pose pose, const ls_player *player) {
    if (poses[pose].follows_speed) {
        return 1 + ls_max(0, ls_px(LS_PX(poses[pose].duration) - ls_abs(player->gsp)));
    }
    return pose == LS_POSE_FLY && player->ysp < 0 ? LIFT_FLAP_FRAMES : poses[pose].duration;
}

void ls_figure_follow(ls_figure *figure, const ls_world *world) {
    const ls_player *player = &world->player;
    follow_events(figure, world);
    const ls_pose pose = choose_pose(figure, player);
    figure->idle_frames =
        pose == LS_POSE_STAND || pose == LS_POSE_WAIT ? ls_min(figure->idle_frames + 1, WAIT_AFTER) : 0;
    const bool rests_on_wall = pose == LS_POSE_CLIMB && player->ysp == 0;
    if (pose != figure->pose) {
        figure->pose = pose;
        figure->frame = 0;
        figure->frame_time = 0;
    } else if (!rests_on_wall && ++figure->frame_time >= picture_duration(pose, player)) {
        figure->frame = (figure->frame + 1) % INT32_MAX;
        figure->frame_time = 0;
    }
    turn_with_ground(figure, player);
    memmove(figure->trail + 1, figure->trail, sizeof figure->trail - sizeof figure->trail[0]);
    figure->trail[0] = ls_figure_place(player);
}

ls_stance ls_stance_of(const ls_figure *figure, const ls_player *player) {
    return (ls_stance){
        .at = ls_figure_place(player),
        .frame = figure->frame,
        .pose = (uint8_t)figure->pose,
        .angle = poses[figure->pose].tilts ? (ls_angle)((figure->tilt + 128) / 256) : 0,
        .mirrored = player->facing < 0,
    };
}

void ls_draw_stance(const ls_canvas *canvas, const ls_character *character, ls_stance stance,
                    ls_colour tint) {
    const ls_likeness likeness = ls_likeness_of(canvas->art, character, poses[stance.pose].sprite);
    const ls_point at = {stance.at.x + ls_sin(stance.angle) * likeness.lift,
                         stance.at.y - ls_cos(stance.angle) * likeness.lift};
    ls_canvas_sprite(canvas, (ls_sprite_use){likeness.sprite, stance.frame, at, stance.angle, stance.mirrored,
                                             .tint = tint});
}

void ls_draw_figure(const ls_canvas *canvas, const ls_figure *figure, const ls_world *world) {
    const ls_player *player = &world->player;
    const ls_stance stance = ls_stance_of(figure, player);
    for (size_t i = 0; player->super && ls_abs(player->xsp) >= RUN_SPEED && i < LS_COUNT(echoes); i++) {
        ls_stance echo = stance;
        echo.at = figure->trail[echoes[i].frames_ago];
        ls_draw_stance(canvas, &world->character, echo, echoes[i].tint);
    }
    ls_draw_powers_behind(canvas, world);
    // R3: shown for the first four frames after landing, hidden for the next four, and so on.
    const bool flickered_out = player->state == LS_PLAYER_NORMAL && player->invulnerable > 0 &&
                               ((player->invulnerable - 1) & FLICKER) == 0;
    if (!flickered_out) {
        ls_draw_stance(canvas, &world->character, stance, 0);
    }
    ls_draw_powers_in_front(canvas, figure, world);
}

void ls_draw_standing_figure(const ls_canvas *canvas, ls_point centre) {
    const ls_point place = ls_figure_place(&(ls_player){.x = centre.x, .y = centre.y});
    ls_draw_stance(canvas, ls_character_at(0), (ls_stance){.at = place, .pose = LS_POSE_STAND}, 0);
}
