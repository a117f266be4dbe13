// The steps of an export.
#ifndef LS_CLASSIC_WRITING_H
#define LS_CLASSIC_WRITING_H

#include "convert/classic/games.h"
#include "convert/classic/grid.h"

// cutting.c

/// The part of a stage that is written.
typedef struct ls_cutting {
    ls_point first;    ///< The stage's column and row of the grid's first cell.
    ls_cell_grid grid; ///< Of the stage's cells, and then of chunks' words.
} ls_cutting;

/// False after an error, if that part is too large for the game's layout.
bool ls_cut_stage(const ls_game *game, const ls_document *document, ls_cutting *cutting, GString *summary,
                  ls_report *report);
void ls_cutting_clear(ls_cutting *cutting);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_cutting, ls_cutting_clear)

// blocks.c

typedef struct ls_blocks {
    ls_tile tiles[LS_GAME_TILES];
    uint8_t index[2][LS_GAME_BLOCKS];
    int tile_count, block_count; ///< Besides the empty ones.
} ls_blocks;

/// Merges the nearest tiles until all fit, and turns the grid's cells into chunks' words. Its two layers are
/// then the same, except in Sonic 1.
void ls_make_blocks(const ls_game *game, const ls_tiles *tiles, ls_cutting *cutting, ls_blocks *blocks,
                    GString *summary);

// chunks.c

typedef struct ls_chunking {
    ls_point corner;   ///< The stage's column and row of the layout's first cell.
    int columns, rows; ///< Of chunks.
    int chunk_count;   ///< That are stored.
    int loop_count;    ///< Of Sonic 1's pairs of chunks, which come first.
    GByteArray *chunks;
    guint *layout; ///< Chunks' numbers, with no loop bit.
    bool *is_loop;
} ls_chunking;

/// Moves the layout's corner only if the level fits no other way. Clear the chunking even after an error.
bool ls_make_chunks(const ls_game *game, const ls_cutting *cutting, ls_chunking *chunking, ls_report *report);
void ls_chunking_clear(ls_chunking *chunking);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_chunking, ls_chunking_clear)

// layout_file.c

/// The file, before any compression. S3K's may be past its limit.
GByteArray *ls_layout_file(const ls_game *game, const ls_chunking *chunking);

/// Says what Sonic 1's program must be told. @return Whether its own rule runs all the loops.
bool ls_describe_loops(const ls_cutting *cutting, const ls_chunking *chunking, GString *summary);

// write_objects.c

typedef struct ls_object_files {
    GByteArray *objects, *rings;
    GByteArray *switchers; ///< As Sonic 2 has them, for Sonic 1.
} ls_object_files;

/// Whether the game has anything like it.
bool ls_game_has_type(const ls_game *game, const ls_object_type *type);

/// `corner` is in pixels. The caller owns the files.
ls_object_files ls_write_classic_objects(const ls_game *game, const ls_document *document, ls_point corner,
                                         GString *summary);

// write_folder.c

typedef struct ls_folder_file {
    const char *name;
    GByteArray *bytes;
} ls_folder_file;

/// Puts all of an array of these into the report's file, a folder, or leaves that as it was.
bool ls_write_folder(ls_report *report, const GArray *files);

#endif
