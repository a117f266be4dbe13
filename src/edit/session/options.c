#include "edit/session/options.h"

#include "edit/model/ghost_item.h"
#include "loopsmith/stage.h"

static const char *const layers_names[] = {"both", "a", "b", NULL};
/// A theme's characters go by number, since the theme can change.
const char *const ls_character_choices[LS_MAX_CHARACTERS + 1] = {
    "dasher", "flyer", "glider", "1", "2", "3", "4", "5", "6", "7", "8", "9", NULL};
static const char *const pattern_names[] = {
    [LS_PATTERN_LINE] = "line", [LS_PATTERN_ARC] = "arc", [LS_PATTERN_SURFACE] = "surface", NULL};

#define FLAG(name, on, text)                                                                                 \
    { .key = (name), .doc = (text), .kind = LS_PROPERTY_FLAG, .initial = (on) }
#define NUMBER(name, usual, low, high, text)                                                                 \
    {                                                                                                        \
        .key = (name), .doc = (text), .kind = LS_PROPERTY_INTEGER, .initial = (usual), .least = (low),       \
        .most = (high)                                                                                       \
    }

const ls_property ls_option_properties[LS_OPTION_COUNT] = {
    [LS_OPTION_SNAP_GRID] = FLAG("snap_to_grid", 0, "Shows a grid, and draws points to it."),
    [LS_OPTION_GRID_SIZE] = NUMBER("grid_size", 16, 1, 1024, "Pixels between the lines of the grid."),
    [LS_OPTION_SNAP_NODES] =
        FLAG("snap_to_nodes", 1, "Draws points to nodes and outlines, and level with nodes."),
    [LS_OPTION_SNAP_ANGLES] = FLAG("snap_to_angles", 0, "Keeps to steps of 15 degrees, as Shift does."),
    [LS_OPTION_LAYERS] = {.key = "layers",
                          .doc = "The collision layers that are shown.",
                          .choices = layers_names},
    [LS_OPTION_SHOW_EDGES] = FLAG("edges", 0, "Shows the baked edges and their angles."),
    [LS_OPTION_SHOW_CELLS] = FLAG("edge_grid", 0, "Shows the cells in which sensors look edges up."),
    [LS_OPTION_CHARACTER] = {.key = "character",
                             .doc = "Who plays, if the stage allows.",
                             .choices = ls_character_choices},
    [LS_OPTION_SHOW_RUN] = FLAG("last_run", 1, "Shows the path of the last run."),
    [LS_OPTION_SHOW_BACKGROUND] = FLAG("background", 1, "Shows the theme's background, or else a plain sky."),
    [LS_OPTION_AS_TILES] = FLAG("as_tiles", 0, "Shows and plays the stage as classic tiles would hold it."),
    [LS_OPTION_SHOW_REACH] = FLAG("reach", 0, "Searches for where the player can get to, and shows it."),
    [LS_OPTION_CORNER_RADIUS] = NUMBER("corner_radius", 0, 0, 4096, "Pixels; 0 for sharp corners."),
    [LS_OPTION_SIDES] = NUMBER("sides", 6, 3, 64, "How many sides a polygon has."),
    [LS_OPTION_SMOOTHING] =
        NUMBER("smoothing", 4, 1, 40, "How far the curve may stray from the stroke, on screen."),
    [LS_OPTION_PATTERN] = {.key = "pattern", .doc = "How a drag lays rings.", .choices = pattern_names},
    [LS_OPTION_SPACING] = NUMBER("spacing", 24, 8, 512, "Pixels from one ring to the next."),
    [LS_OPTION_BEND] = NUMBER("bend", 140, -340, 340, "Degrees that an arc turns through; below 0 it hangs."),
    [LS_OPTION_LIFT] = NUMBER("lift", 24, 8, 256, "Pixels from the surface to a ring's centre."),
    [LS_OPTION_JUMP_HOLD] =
        NUMBER("jump_hold", 60, 1, LS_LONGEST_JUMP_HOLD,
               "Frames for which a new jump point holds the button; 1 is the lowest hop."),
};
