// The player's animation.
#include <string.h>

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
    STARS = 4,
    STAR_ORBIT = 18,
};

static const struct {
    const char *sprite;
    int32_t duration; ///< Game frames for each picture, or if it follows speed, at a standstill less one.
    bool follows_speed, tilts;
} poses[] = {
    [LS_POSE_STAND] = {"dasher/stand", 60, false, true},
    [LS_POSE_WAIT] = {"dasher/wait", 20, false, true},
    [LS_POSE_WALK] = {"dasher/walk", 8, true, true},
    [LS_POSE_RUN] = {"dasher/run", 8, true, true},
    [LS_POSE_ROLL] = {"dasher/roll", 4, true, false},
    [LS_POSE_SKID] = {"dasher/skid", 4, false, true},
    [LS_POSE_PUSH] = {"dasher/push", 16, false, false},
    [LS_POSE_BALANCE] = {"dasher/balance", 10, false, false},
    [LS_POSE_DUCK] = {"dasher/duck", 60, false, true},
    [LS_POSE_LOOK_UP] = {"dasher/look_up", 60, false, true},
    [LS_POSE_SPIN_DASH] = {"dasher/spin_dash", 2, false, true},
    [LS_POSE_SPRING] = {"dasher/spring", 6, false, false},
    [LS_POSE_HURT] = {"dasher/hurt", 60, false, false},
    [LS_POSE_GULP] = {"dasher/gulp", 60, false, false},
    [LS_POSE_DROWN] = {"dasher/drown", 60, false, false},
    [LS_POSE_DIE] = {"dasher/die", 60, false, false},
    [LS_POSE_WIN] = {"dasher/win", 10, false, false},
};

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

void ls_figure_follow(ls_figure *figure, const ls_world *world) {
    const ls_player *player = &world->player;
    follow_events(figure, world);
    const ls_pose pose = choose_pose(figure, player);
    figure->idle_frames =
        pose == LS_POSE_STAND || pose == LS_POSE_WAIT ? ls_min(figure->idle_frames + 1, WAIT_AFTER) : 0;
    const int32_t duration = poses[pose].follows_speed
                                 ? 1 + ls_max(0, ls_px(LS_PX(poses[pose].duration) - ls_abs(player->gsp)))
                                 : poses[pose].duration;
    if (pose != figure->pose) {
        figure->pose = pose;
        figure->frame = 0;
        figure->frame_time = 0;
    } else if (++figure->frame_time >= duration) {
        figure->frame = (figure->frame + 1) % INT32_MAX;
        figure->frame_time = 0;
    }
    turn_with_ground(figure, player);
    memmove(figure->trail + 1, figure->trail, sizeof figure->trail - sizeof figure->trail[0]);
    figure->trail[0] = ls_figure_place(player);
}

static void draw_stars(const ls_canvas *canvas, const ls_figure *figure, int64_t frame) {
    for (int32_t i = 0; i < 2 * STARS; i++) {
        const ls_point centre = figure->trail[i / 2 * LS_TRAIL_LENGTH / STARS / 2];
        const int32_t angle = ls_cycle(frame * 9, 1, 256) + i * 128 + i / 2 * 40;
        const ls_point at = {centre.x + ls_cos(angle) * STAR_ORBIT, centre.y + ls_sin(angle) * STAR_ORBIT};
        ls_canvas_sprite(canvas,
                         (ls_sprite_use){.name = "star", .frame = ls_cycle(frame, 3, 4) + i, .at = at});
    }
}

void ls_draw_figure(const ls_canvas *canvas, const ls_figure *figure, const ls_world *world) {
    const ls_player *player = &world->player;
    const int64_t frame = world->progress.act.frame;
    const ls_point place = ls_figure_place(player);
    // R3: shown for the first four frames after landing, hidden for the next four, and so on.
    const bool flickered_out = player->state == LS_PLAYER_NORMAL && player->invulnerable > 0 &&
                               ((player->invulnerable - 1) & FLICKER) == 0;
    if (!flickered_out) {
        // Every character wears the one set of pictures, with its feet on the ground.
        const int32_t lift =
            player->ball ? 0 : ls_character_at(0)->standing_tall - world->character.standing_tall;
        const ls_angle tilt = poses[figure->pose].tilts ? (ls_angle)((figure->tilt + 128) / 256) : 0;
        ls_canvas_sprite(canvas, (ls_sprite_use){
                                     .name = poses[figure->pose].sprite,
                                     .frame = figure->frame,
                                     .at = {place.x + ls_sin(tilt) * lift, place.y - ls_cos(tilt) * lift},
                                     .angle = tilt,
                                     .mirrored = player->facing < 0,
                                 });
    }
    if (player->invincible > 0) {
        draw_stars(canvas, figure, frame);
    } else if (player->shield != LS_SHIELD_NONE) {
        ls_canvas_sprite(canvas,
                         (ls_sprite_use){.name = "shield", .frame = ls_cycle(frame, 5, 4), .at = place});
    }
}

void ls_draw_standing_figure(const ls_canvas *canvas, ls_point centre) {
    const ls_point place = ls_figure_place(&(ls_player){.x = centre.x, .y = centre.y});
    ls_canvas_sprite(canvas, (ls_sprite_use){.name = poses[LS_POSE_STAND].sprite, .at = place});
}
