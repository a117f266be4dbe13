// The steps of an import. All places are the game's own, from the layout's corner.
#ifndef LS_CLASSIC_READING_H
#define LS_CLASSIC_READING_H

#include "convert/classic/grid.h"
#include "convert/classic/project.h"

typedef struct ls_classic_terrain {
    ls_tile tiles[LS_GAME_TILES];
    int columns, rows; ///< Of chunks.
    uint8_t *layout;
    ls_cell_grid grid; ///< Of a stage's cells.
    bool *has_art;     ///< By cell: whether it has a block at all.
} ls_classic_terrain;

// read_terrain.c

/// Clear the terrain, which starts as `{0}`, even after an error.
bool ls_read_classic_terrain(const ls_project *project, ls_classic_terrain *terrain);
void ls_classic_terrain_clear(ls_classic_terrain *terrain);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_classic_terrain, ls_classic_terrain_clear)

/// 0 outside the layout.
unsigned ls_chunk_at(const ls_classic_terrain *terrain, int column, int row);

/// Whether a pixel is solid from the sides, on layer a.
bool ls_is_wall_at(const ls_classic_terrain *terrain, int x, int y);

// read_objects.c

/// Appends the objects and the rings that we have, and warns of the rest.
/// @param reach  Grows to the greatest x and y of any, even one that is skipped.
bool ls_read_classic_objects(const ls_project *project, const ls_classic_terrain *terrain, json_t *stage,
                             ls_point *reach);

// core.c

/// The `core` of the stage's tiles.
json_t *ls_find_core(const ls_classic_terrain *terrain, const json_t *objects, ls_point start);

// special_chunks.c

/// Appends layer switches that choose the side of each of Sonic 1's loops.
bool ls_add_loop_switches(const ls_project *project, const ls_classic_terrain *terrain, json_t *stage);

/// Appends a roll zone at each mouth of Green Hill's tunnels.
void ls_add_tunnel_zones(const ls_project *project, const ls_classic_terrain *terrain, json_t *stage);

// known_acts.c: what the games' programs hold, and their files do not.

/// Whether the level is of the original game, and has this in its name.
bool ls_is_known_act(const ls_project *project, ls_classic_game game, const char *name);

/// Leaves `line` alone for a dry act.
bool ls_read_classic_water(const ls_project *project, int *line);

void ls_warn_of_wrapping(const ls_project *project);

#endif
