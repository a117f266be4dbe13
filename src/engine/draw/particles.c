// Short-lived sprites that events leave behind. All are drawn in front of the player (R13).
#include <stdio.h>

#include "engine/draw/scene.h"
#include "engine/world/world_internal.h"

enum { SPARKLE, SPLASH, DUST, BURST, POP, BREATH, COUNTDOWN, POINTS, DEBRIS, SPARK, BLAST, WRECK };
enum {
    BREATH_EVERY = 70,
    DROWNING_BREATH_EVERY = 7,
    DUST_EVERY = 4,
    COUNTDOWN_RISE = 40,
    LANDING_DUST_SPEED = 200
};
enum { BLAST_EVERY = 6, WRECK_RADIUS = 28, DEBRIS_PIECES = 6, DEBRIS_TOSS = LS_PX(2) };

static const struct {
    const char *sprite;
    int32_t life;
    int32_t picture_frames; ///< 0 for one that keeps its picture.
    ls_fixed rise, gravity;
} kinds[] = {
    [SPARKLE] = {"sparkle", 24, 6, 0, 0},
    [SPLASH] = {"splash", 24, 4, 0, 0},
    [DUST] = {"dust", 16, 4, 64, 0},
    [BURST] = {"burst", 25, 5, 0, 0},
    [POP] = {"pop", 12, 4, 0, 0},
    [BREATH] = {"bubble_small", 240, 0, 136, 0},
    [COUNTDOWN] = {"countdown", 100, 0, 0, 0},
    [POINTS] = {NULL, 40, 0, LS_PX(2), 13},
    [DEBRIS] = {"debris", 60, 4, 0, 48},
    [SPARK] = {"spark", 16, 4, 0, 0},
    [BLAST] = {"blast", 24, 4, 64, 0},
    [WRECK] = {NULL, 120, 0, 0, 0},
};

static void add_particle(ls_particles *particles, ls_particle particle) {
    if (particles->count < LS_MAX_PARTICLES) {
        particle.speed.y -= kinds[particle.kind].rise;
        particles->items[particles->count++] = particle;
    }
}

static void add(ls_particles *particles, uint8_t kind, ls_point at, int32_t value) {
    add_particle(particles, (ls_particle){.kind = kind, .value = value, .at = at});
}

static int32_t random_below(ls_particles *particles, int32_t limit) {
    particles->random = particles->random * 1664525U + 1013904223U;
    return (int32_t)(particles->random >> 16U) % limit;
}

/// Evenly round a circle, at `speed` pixels a frame.
static void add_sparks(ls_particles *particles, ls_point at, int32_t count, int32_t speed) {
    for (int32_t i = 0; i < count; i++) {
        const int32_t angle = 32 + 256 * i / count;
        add_particle(
            particles,
            (ls_particle){.kind = SPARK, .at = at, .speed = {ls_cos(angle) * speed, ls_sin(angle) * speed}});
    }
}

static ls_point random_offset(ls_particles *particles, int32_t radius) {
    const int32_t x = random_below(particles, 2 * radius + 1) - radius;
    return (ls_point){LS_PX(x), LS_PX(random_below(particles, 2 * radius + 1) - radius)};
}

static void add_debris(ls_particles *particles, ls_point at, ls_fixed toss) {
    for (int32_t i = 0; i < DEBRIS_PIECES; i++) {
        const ls_point offset = random_offset(particles, 12);
        add_particle(particles,
                     (ls_particle){.kind = DEBRIS,
                                   .age = 2 * i,
                                   .at = {at.x + offset.x, at.y + offset.y},
                                   .speed = {offset.x / (toss == 0 ? 16 : 5), offset.y / 8 - toss}});
    }
}

/// A beaten boss is a place where explosions keep starting.
static void add_blasts(ls_particles *particles) {
    for (int32_t i = 0; i < particles->count; i++) {
        const ls_particle wreck = particles->items[i];
        if (wreck.kind == WRECK && wreck.age % BLAST_EVERY == 0) {
            const ls_point offset = random_offset(particles, WRECK_RADIUS);
            add(particles, BLAST, (ls_point){wreck.at.x + offset.x, wreck.at.y + offset.y}, 0);
        }
    }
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
    case LS_EVENT_ENEMY_DESTROYED:
        add(particles, BURST, event->at, 0);
        break;
    case LS_EVENT_BUBBLE_BURST:
    case LS_EVENT_BREATHED:
        add(particles, POP, event->at, 0);
        break;
    case LS_EVENT_BREATH_COUNTDOWN:
        add(particles, COUNTDOWN, event->at, event->value);
        break;
    case LS_EVENT_SCORED:
        add(particles, POINTS, event->at, event->value);
        break;
    case LS_EVENT_SMASHED:
    case LS_EVENT_CRUMBLED:
        add_debris(particles, event->at, event->kind == LS_EVENT_SMASHED ? DEBRIS_TOSS : 0);
        break;
    case LS_EVENT_BOSS_DEFEATED:
        add(particles, WRECK, event->at, 0);
        break;
    case LS_EVENT_DEFLECTED:
    case LS_EVENT_BUMPED:
        add_sparks(particles, event->at, 6, 2);
        break;
    case LS_EVENT_SHIELD_MOVE:
        add_sparks(particles, event->at, event->value == LS_SHIELD_LIGHTNING ? 4 : 0, 3);
        break;
    case LS_EVENT_TRANSFORMED:
        add_sparks(particles, event->at, 12, 3);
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
    const bool lands = ls_world_count_events(world, LS_EVENT_LANDED) && !player->underwater &&
                       ls_mode(player->angle) == LS_DOWN;
    for (int32_t side = -1; lands && side <= 1; side += 2) {
        add_particle(particles, (ls_particle){DUST, .age = DUST_EVERY,
                                              .at = {player->x + LS_PX(8 * side),
                                                     player->y + LS_PX(world->character.standing_tall - 3)},
                                              .speed = {LANDING_DUST_SPEED * side, 0}});
    }
    const bool kicks_back = player->charging || player->move == LS_MOVE_SLIDE;
    if ((kicks_back || ls_world_count_events(world, LS_EVENT_SKIDDED)) && frame % DUST_EVERY == 0) {
        const int32_t behind = kicks_back ? 14 + random_below(particles, 10) : 0;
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
        particle.at = (ls_point){particle.at.x + particle.speed.x, particle.at.y + particle.speed.y};
        particle.speed.y += kinds[particle.kind].gravity;
        if (lives_on(&particle, world)) {
            particles->items[kept++] = particle;
        }
    }
    particles->count = kept;
    for (size_t i = 0; i < world->events.count; i++) {
        add_for_event(particles, &world->events.items[i]);
    }
    add_blasts(particles);
    add_from_player(particles, world);
}

static void draw_points(const ls_canvas *canvas, const ls_particle *particle) {
    char text[16];
    snprintf(text, sizeof text, "%d", particle->value);
    ls_canvas_text(canvas, particle->at, (ls_lettering){LS_TEXT_SMALL, LS_ALIGN_CENTRE, LS_WHITE}, text);
}

void ls_draw_particles(const ls_canvas *canvas, const ls_particles *particles, const ls_world *world) {
    for (int32_t i = 0; i < particles->count; i++) {
        const ls_particle *particle = &particles->items[i];
        const int32_t picture_frames = kinds[particle->kind].picture_frames;
        ls_sprite_use use = {
            .name = kinds[particle->kind].sprite,
            .frame = picture_frames == 0 ? particle->value : particle->age / picture_frames,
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
        if (particle->kind == POINTS) {
            draw_points(canvas, particle);
        } else if (use.name != NULL) {
            ls_canvas_sprite(canvas, use);
        }
    }
}
