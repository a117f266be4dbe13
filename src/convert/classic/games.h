// What differs between the three games' files, for reading and writing alike.
#ifndef LS_CLASSIC_GAMES_H
#define LS_CLASSIC_GAMES_H

#include "convert/formats.h"

enum {
    LS_GAME_TILES = 256, ///< With the empty one, as are the blocks.
    LS_GAME_BLOCKS = 768,
    LS_LAYOUT_BYTES = 4096,
    LS_S2_LAYOUT_STRIDE = 256,
    LS_S3K_FIRST_POINTER = 8,
    LS_S3K_FIRST_ROW = 0x88,
    LS_S3K_ADDRESS = 0x8000, ///< Of the layout, in its rows' pointers.
    LS_S1_CHUNK = 256,       ///< Pixels.
    LS_S1_LOOP_BIT = 0x80,
    LS_S1_FIRST_TUNNEL = 0x1F, ///< Of two chunks.
    LS_OBJECT_BYTES = 6,
    LS_OBJECT_Y = 0x0FFF,
    LS_END_OF_LIST = 0xFFFF,
    LS_SPIKES_SIZE = 32, ///< Of one of ours.
    LS_NO_ID = -1,
};

/// The bits of a layer switcher's subtype.
enum {
    LS_SWITCHER_REACH = 0x03,
    LS_SWITCHER_LEVEL = 0x04,
    LS_SWITCHER_FORWARD_B = 0x08,
    LS_SWITCHER_BACKWARD_B = 0x10,
    LS_SWITCHER_FORWARD_FRONT = 0x20,
    LS_SWITCHER_BACKWARD_FRONT = 0x40,
    LS_SWITCHER_GROUND_ONLY = 0x80,
    LS_SHORTEST_SWITCHER = 64, ///< Pixels from end to end.
};

enum { LS_YELLOW_SPRING = 0x02, LS_SPIKES_SLIDE_UP = 1, LS_SPIKES_SLIDE_ACROSS = 2 };

typedef enum ls_classic_kind {
    LS_CLASSIC_RING,
    LS_CLASSIC_MONITOR,
    LS_CLASSIC_SPRING,
    LS_CLASSIC_SPIKES,
    LS_CLASSIC_CHECKPOINT,
    LS_CLASSIC_SWITCHER,
    LS_CLASSIC_SIGNPOST,
    LS_CLASSIC_CAPSULE,
    LS_CLASSIC_BUBBLES,
    LS_CLASSIC_KIND_COUNT
} ls_classic_kind;

/// Our type for each.
extern const char *const ls_classic_types[LS_CLASSIC_KIND_COUNT];

/// By bits 4 to 6 of the subtype, and by flip x.
extern const char *const ls_spring_directions[5][2];

typedef struct ls_spike_shape {
    bool sideways;
    int length; ///< Pixels; 0 if there is no such shape.
} ls_spike_shape;

typedef struct ls_game {
    ls_classic_game id;
    const char *version; ///< In a project.
    int chunk_cells;     ///< Each way.
    int most_chunks;
    int most_columns, most_rows; ///< Of a layout.
    unsigned block_bits;         ///< Of a chunk's word. Two flips follow, and two bits for each layer.
    unsigned flip_x, flip_y;     ///< In an object's second word.
    int ids[LS_CLASSIC_KIND_COUNT];
    const char *monitors[10]; ///< Our item for each subtype, or NULL.
    unsigned spring_count;    ///< Of ls_spring_directions.
    ls_spike_shape spikes[8];
    const ls_point *ring_steps; ///< Whole pixels from one of a line of rings to the next.
    unsigned ring_step_count, most_rings_in_line;
} ls_game;

const ls_game *ls_game_facts(ls_classic_game game);

/// How many of our spikes stand for a shape.
static inline int ls_spike_count(ls_spike_shape shape) {
    return MAX(1, (shape.length + LS_SPIKES_SIZE / 2) / LS_SPIKES_SIZE);
}

static inline unsigned ls_word_at(const uint8_t *bytes, size_t offset) {
    return (unsigned)bytes[offset] << 8U | bytes[offset + 1];
}

static inline void ls_append_byte(GByteArray *bytes, unsigned value) {
    g_byte_array_append(bytes, &(uint8_t){(uint8_t)value}, 1);
}

static inline void ls_append_word(GByteArray *bytes, unsigned value) {
    ls_append_byte(bytes, value >> 8U);
    ls_append_byte(bytes, value);
}

#endif
