// What is drawn round the player's figure: a shield, the flash, stars, or the super form's light.
#include "engine/draw/scene.h"
#include "engine/world/world_internal.h"

enum { STARS = 4, STAR_ORBIT = 18, FLASH_PICTURE_FRAMES = 2, PICTURE_FRAMES = 4, PICTURES = 4 };

static void draw_stars(const ls_canvas *canvas, const ls_figure *figure, int64_t frame) {
    for (int32_t i = 0; i < 2 * STARS; i++) {
        const ls_point centre = figure->trail[i / 2 * LS_TRAIL_LENGTH / STARS / 2];
        const int32_t angle = ls_cycle(frame * 9, 1, 256) + i * 128 + i / 2 * 40;
        const ls_point at = {centre.x + ls_cos(angle) * STAR_ORBIT, centre.y + ls_sin(angle) * STAR_ORBIT};
        ls_canvas_sprite(canvas,
                         (ls_sprite_use){.name = "star", .frame = ls_cycle(frame, 3, 4) + i, .at = at});
    }
}

static void draw_on_player(const ls_canvas *canvas, const ls_player *player, const char *name,
                           int32_t frame) {
    const bool mirrored = player->move == LS_MOVE_FIRE_DASH && player->xsp < 0; // Only that has a front.
    ls_canvas_sprite(
        canvas,
        (ls_sprite_use){.name = name, .frame = frame, .at = ls_figure_place(player), .mirrored = mirrored});
}

static const char *shield_sprite(const ls_player *player) {
    switch (player->shield) {
    case LS_SHIELD_FIRE:
        return player->move == LS_MOVE_FIRE_DASH ? "shield_fire_dash" : "shield_fire";
    case LS_SHIELD_LIGHTNING:
        return "shield_lightning";
    case LS_SHIELD_BUBBLE:
        return player->move == LS_MOVE_BOUNCE ? "shield_bubble_plunge" : "shield_bubble";
    default:
        return "shield";
    }
}

static int32_t picture_now(const ls_world *world) {
    return ls_cycle(world->progress.act.frame, PICTURE_FRAMES, PICTURES);
}

void ls_draw_powers_behind(const ls_canvas *canvas, const ls_world *world) {
    if (world->player.super) {
        draw_on_player(canvas, &world->player, "super_aura", picture_now(world));
    }
}

void ls_draw_powers_in_front(const ls_canvas *canvas, const ls_figure *figure, const ls_world *world) {
    const ls_player *player = &world->player;
    if (player->super) {
        draw_on_player(canvas, player, "super_shine", picture_now(world));
    } else if (player->invincible > 0) {
        draw_stars(canvas, figure, world->progress.act.frame);
    } else if (player->shield != LS_SHIELD_NONE) {
        draw_on_player(canvas, player, shield_sprite(player), picture_now(world));
    }
    if (player->move == LS_MOVE_FLASH) {
        draw_on_player(canvas, player, "flash", player->move_frames / FLASH_PICTURE_FRAMES);
    }
}
