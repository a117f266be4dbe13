#include "convert/classic/games.h"

const char *const ls_classic_types[] = {
    [LS_CLASSIC_RING] = "ring",
    [LS_CLASSIC_MONITOR] = "monitor",
    [LS_CLASSIC_SPRING] = "spring",
    [LS_CLASSIC_SPIKES] = "spikes",
    [LS_CLASSIC_CHECKPOINT] = "checkpoint",
    [LS_CLASSIC_SWITCHER] = "layer_switch",
    [LS_CLASSIC_SIGNPOST] = "goal",
    [LS_CLASSIC_CAPSULE] = "goal",
    [LS_CLASSIC_BUBBLES] = "bubble_vent",
};

const char *const ls_spring_directions[][2] = {
    {"up", "up"}, {"right", "left"}, {"down", "down"}, {"up_right", "up_left"}, {"down_right", "down_left"}};

static const ls_point s1_ring_steps[] = {{16, 0},  {24, 0},  {32, 0},  {0, 16},   {0, 24},   {0, 32},
                                         {16, 16}, {24, 24}, {32, 32}, {-16, 16}, {-24, 24}, {-32, 32},
                                         {16, 8},  {24, 16}, {-16, 8}, {-24, 16}};
static const ls_point s2_ring_steps[] = {{24, 0}, {0, 24}};

#define SINCE_S2                                                                                             \
    .chunk_cells = 8, .most_chunks = 256, .block_bits = 10, .flip_x = 0x2000, .flip_y = 0x4000,              \
    .spring_count = 5, .spikes = {{false, 32}, {false, 64}, {false, 96}, {false, 128},                       \
                                  {true, 32},  {true, 64},  {true, 96},  {true, 128}}

static const ls_game games[] = {
    {
        .id = LS_GAME_S1,
        .version = "S1",
        .chunk_cells = 16,
        .most_chunks = 82,
        .most_columns = 64,
        .most_rows = 8,
        .block_bits = 11,
        .flip_x = 0x4000,
        .flip_y = 0x8000,
        .ids = {0x25, 0x26, 0x41, 0x36, 0x79, LS_NO_ID, 0x0D, 0x3E, 0x64},
        .monitors = {[2] = "life", "shoes", "shield", "invincible", "rings"},
        .spring_count = 3,
        .spikes = {{false, 40}, {true, 40}, {false, 8}, {false, 56}, {false, 128}, {true, 8}},
        .ring_steps = s1_ring_steps,
        .ring_step_count = G_N_ELEMENTS(s1_ring_steps),
        .most_rings_in_line = 7,
    },
    {
        .id = LS_GAME_S2,
        .version = "S2",
        SINCE_S2,
        .most_columns = 128,
        .most_rows = 16,
        .ids = {0x25, 0x26, 0x41, 0x36, 0x79, 0x03, 0x0D, 0x3E, 0x24},
        .monitors = {[1] = "life", "life", [4] = "rings", "shoes", "shield", "invincible"},
        .ring_steps = s2_ring_steps,
        .ring_step_count = G_N_ELEMENTS(s2_ring_steps),
        .most_rings_in_line = 8,
    },
    {
        .id = LS_GAME_S3K,
        .version = "S3K",
        SINCE_S2,
        .most_columns = 256, // Positions are signed words.
        .most_rows = 32,
        .ids = {0x00, 0x01, 0x07, 0x08, 0x34, 0x02, LS_NO_ID, 0x81, 0x54},
        .monitors =
            {[1] = "life", [3] = "rings", "shoes", "fire", "lightning", "bubble", "invincible", "super"},
    },
};

const ls_game *ls_game_facts(ls_classic_game game) {
    return &games[game];
}
