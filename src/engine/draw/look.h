// How a theme dresses a stage, as plain data. docs/themes.md has the meaning of each value. Lengths are the
// stage's pixels, and pictures are the names of sprites.
#ifndef LS_LOOK_H
#define LS_LOOK_H

#include "engine/draw/art.h"
#include "loopsmith/world.h"

enum {
    LS_LOOK_NAME_SIZE = 96,
    LS_MAX_MATERIALS = 32,
    LS_MAX_TRIMS = 12, ///< On one face of a material.
    LS_MAX_PROPS = 16, ///< Of one material.
    LS_MAX_LAYERS = 32,
    LS_MAX_SKY_COLOURS = 6,
    LS_TIMES_OF_DAY = 4,
    LS_DEEPEST_BAND = 16,
    LS_STAMP_REACH = 44, ///< From its anchor.
    LS_PROP_REACH = 176,
};

typedef char ls_look_name[LS_LOOK_NAME_SIZE];

/// In the order in which their trims are painted.
typedef enum ls_facet { LS_FACET_ANY, LS_FACET_WALL, LS_FACET_UNDER, LS_FACET_TOP, LS_FACET_COUNT } ls_facet;

typedef enum ls_side_of_water { LS_ABOVE_WATER, LS_BELOW_WATER, LS_EITHER_SIDE } ls_side_of_water;

/// A band of colour along a face, or with a picture, a row of stamps.
typedef struct ls_trim {
    ls_look_name picture;
    float band[2]; ///< From and to, inward from the surface.
    ls_colour colour;
    bool fades;
    float every, chance;
    float width, reach; ///< Of the picture, and from its anchor to its furthest corner.
    int32_t lies;       ///< An ls_blend.
    bool upright, at_ends;
} ls_trim;

typedef struct ls_prop {
    ls_look_name picture;
    float width, height; ///< The room that it needs.
    float reach;         ///< From its foot to its furthest side.
    float every;
    float steepest;     ///< Degrees.
    int32_t frame_time; ///< 0 if its frames are different plants, not an animation.
    int32_t where;      ///< An ls_side_of_water.
    bool hangs, leans, glows, flips;
} ls_prop;

typedef struct ls_material {
    ls_look_name name, fill;
    uint32_t id;
    ls_colour colour, shade;
    float steepest; ///< Degrees, of a top.
    ls_trim trims[LS_FACET_COUNT][LS_MAX_TRIMS];
    size_t trim_counts[LS_FACET_COUNT];
    ls_prop props[LS_MAX_PROPS];
    size_t prop_count;
} ls_material;

/// A strip that repeats; or one picture, if `x` is not negative; or `count` of them adrift.
typedef struct ls_backdrop_layer {
    ls_look_name name, picture;
    float speed, foot_speed; ///< Shares of the camera's; the second is negative if it is the same.
    float top, climb, x;
    float drift[2], sway;
    int32_t count, frame_time;
    int32_t where;  ///< An ls_side_of_water.
    uint32_t times; ///< A bit for each ls_time_of_day.
    bool fills_down, glows, front, from_water;
} ls_backdrop_layer;

typedef struct ls_hour {
    ls_colour sky[LS_MAX_SKY_COLOURS];
    size_t sky_count;
    ls_colour light, haze;
} ls_hour;

typedef struct ls_water_look {
    ls_colour shallows, deeps, dye, light, haze, foam;
    float shimmer, soak;
} ls_water_look;

typedef struct ls_look {
    ls_material materials[LS_MAX_MATERIALS]; ///< At least one; the later is drawn over the earlier.
    size_t material_count;
    ls_backdrop_layer layers[LS_MAX_LAYERS]; ///< The furthest first.
    size_t layer_count;
    ls_hour hours[LS_TIMES_OF_DAY];
    ls_water_look water;
    ls_colour distance, shadow;
} ls_look;

/// The name of the material of a shape that names none.
const char *ls_usual_material(ls_solidity solidity, ls_depth depth);

/// The index of the material that a shape is drawn in.
size_t ls_look_material(const ls_look *look, uint32_t id, ls_solidity solidity, ls_depth depth);

/// Well mixed bits, the same for the same three numbers.
uint32_t ls_luck(uint32_t seed, int32_t a, int32_t b);

/// From 0 to just under 1.
static inline float ls_luck_share(uint32_t luck) {
    return (float)(luck >> 8U) / 16777216.0F;
}

#endif
