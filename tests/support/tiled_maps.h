// Importing small Tiled maps, written with ' for ".
#ifndef TEST_TILED_MAPS_H
#define TEST_TILED_MAPS_H

#include "convert/import.h"
#include "support/scratch.h"

/// A map of 4 x 2 tiles of 16 pixels, and a tileset that says nothing of them.
#define SMALL_MAP "<map orientation='orthogonal' width='4' height='2' tilewidth='16' tileheight='16'>"
#define PLAIN_TILES "<tileset firstgid='1' tilewidth='16' tileheight='16'/>"
#define CSV_LAYER(attributes, cells) "<layer " attributes "><data encoding='csv'>" cells "</data></layer>"

typedef struct imported {
    ls_document *document; ///< NULL if it was refused.
    ls_stage *terrain;
    char *text; ///< Of its stage file, with ' for ".
    GString *warnings;
    char *choices; ///< With a comma between; NULL if nothing was asked.
    ls_error error;
} imported;

/// `solid_layer` may be NULL.
imported import_map_file(const scratch *s, const char *name, const char *solid_layer);
imported import_map(const char *quoted, const char *solid_layer);

void imported_clear(imported *map);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(imported, imported_clear)

/// Against a picture with # or . for the middle of each square of `step` pixels, and a space between rows.
void check_solids(const imported *map, int step, const char *picture);

void check_map_refused(const char *quoted, const char *message);

#endif
