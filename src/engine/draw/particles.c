// Short-lived sprites that events leave behind. All are drawn in front of the player (R13).
#include "engine/draw/scene.h"
#include "engine/world/world_internal.h"

enum { SPARKLE, SPLASH, DUST, BURST, POP, BREATH, COUNTDOWN };
enum { BREATH_EVERY = 70, DROWNING_BREATH_EVERY = 7, DUST_EVERY = 4, COUNTDOWN_RISE = 40 };

static const struct {
    const char *sprite;
    int32_t life;
    int32_t picture_frames; ///< 0 for one that keeps its picture.
    ls_fixed rise;
} kinds[] = {
    [SPARKLE] = {"sparkle", 24, 6, 0},
    [SPLASH] = {"splash", 24, 4, 0},
    [DUST] = {"dust", 16, 4, 64},
    [BURST] = {"burst", 25, 5, 0},
    [POP] = {"pop", 12, 4, 0},
    [BREATH] = {"bubble_small", 240, 0, 136},
    [COUNTDOWN] = {"countdown", 100, 0, 0},
};

static void add(ls_particles *particles, uint8_t kind, ls_point at, int32_t picture) {
    if (particles->count < LS_MAX_PARTICLES) {
        particles->items[particles->count++] =
            (ls_particle){.kind = kind, .picture = (uint8_t)picture, .at = at};
    }
}

static int32_t random_below(ls_particles *particles, int32_t limit) {
    particles->random = particles->random * 1664525U + 1013904223U;
    return (int32_t)(particles->random >> 16U) % limit;
}

static void add_for_event(ls_particles *particles, const ls_event *event) {
    switch (event->kind) {
    case LS_EVENT_RING_COLLECTED:
        add(particles, SPARKLE, event->at, 0);
        break;
    case LS_EVENT_SPLASHED:
        add(particles, SPLASH, event->at, 0);
        break;
    case LS_EVENT_MONITOR_BROKEN:
        add(particles, BURST, event->at, 0);
        break;
    case LS_EVENT_BUBBLE_BURST:
    case LS_EVENT_BREATHED:
        add(particles, POP, event->at, 0);
        break;
    case LS_EVENT_BREATH_COUNTDOWN:
        add(particles, COUNTDOWN, event->at, event->value);
        break;
    default:
        break;
    }
}

static void add_from_player(ls_particles *particles, const ls_world *world) {
    const ls_player *player = &world->player;
    const int64_t frame = world->progress.act.frame;
    const bool drowning = player->state == LS_PLAYER_DROWNED;
    if (player->underwater && player->state != LS_PLAYER_DEAD &&
        random_below(particles, drowning ? DROWNING_BREATH_EVERY : BREATH_EVERY) == 0) {
        add(particles, BREATH, (ls_point){player->x + LS_PX(10 * player->facing), player->y - LS_PX(6)}, 0);
    }
    if ((player->charging || ls_world_count_events(world, LS_EVENT_SKIDDED)) && frame % DUST_EVERY == 0) {
        const int32_t behind = player->charging ? 14 + random_below(particles, 10) : 0;
        add(particles, DUST,
            (ls_point){player->x - LS_PX(behind * player->facing),
                       player->y + LS_PX(world->character.standing_tall - 4)},
            0);
    }
}

static bool lives_on(const ls_particle *particle, const ls_world *world) {
    if (particle->kind == BREATH && ls_px(particle->at.y) <= world->progress.act.water) {
        return false;
    }
    // A breath of air ends the countdown at once.
    if (particle->kind == COUNTDOWN && world->player.breath == LS_FULL_BREATH) {
        return false;
    }
    return particle->age < kinds[particle->kind].life;
}

void ls_particles_follow(ls_particles *particles, const ls_world *world) {
    int32_t kept = 0;
    for (int32_t i = 0; i < particles->count; i++) {
        ls_particle particle = particles->items[i];
        particle.age++;
        particle.at.y -= kinds[particle.kind].rise;
        if (lives_on(&particle, world)) {
            particles->items[kept++] = particle;
        }
    }
    particles->count = kept;
    for (size_t i = 0; i < world->events.count; i++) {
        add_for_event(particles, &world->events.items[i]);
    }
    add_from_player(particles, world);
}

void ls_draw_particles(const ls_canvas *canvas, const ls_particles *particles, const ls_world *world) {
    for (int32_t i = 0; i < particles->count; i++) {
        const ls_particle *particle = &particles->items[i];
        const int32_t picture_frames = kinds[particle->kind].picture_frames;
        ls_sprite_use use = {
            .name = kinds[particle->kind].sprite,
            .frame = picture_frames == 0 ? particle->picture : particle->age / picture_frames,
            .at = particle->at,
        };
        if (particle->kind == COUNTDOWN) {
            // It floats up from the player, wherever that goes, so that it cannot be left behind unread.
            use.at = ls_figure_place(&world->player);
            use.at.y -= LS_PX(16) + ls_sin(ls_min(particle->age, 64)) * COUNTDOWN_RISE;
        }
        if (particle->kind == BREATH || particle->kind == COUNTDOWN) {
            use.at.x += ls_sin(particle->age * 4) * 2;
        }
        ls_canvas_sprite(canvas, use);
    }
}
