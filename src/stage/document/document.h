// What the designer made, as the stage file holds it. docs/formats.md describes the file.
//
// A document keeps what it does not understand (`unknown`, NULL if nothing) and which defaults were spelt out
// (`given`), so that saving loses nothing and changes as few lines as it can.
#ifndef LS_DOCUMENT_H
#define LS_DOCUMENT_H

#include "engine/script/start.h"
#include "loopsmith/stage.h"
#include "stage/document/character_list.h"
#include "stage/path/path.h"

#define LS_STAGE_FORMAT "loopsmith-stage"

enum {
    LS_STAGE_VERSION = 1,
    LS_LONGEST_TIME_LIMIT = 24 * 60 * 60,
};

/// The values of one property table.
typedef struct ls_settings {
    int32_t values[LS_MAX_PROPERTIES];
    uint32_t given; ///< A bit for each.
} ls_settings;

/// A shape's settings are an ls_solidity, one less than a set of layers, and an ls_depth.
enum { LS_SHAPE_SOLID, LS_SHAPE_LAYERS, LS_SHAPE_DEPTH, LS_SHAPE_PROPERTY_COUNT };
extern const ls_property ls_shape_properties[LS_SHAPE_PROPERTY_COUNT];

enum {
    LS_STAGE_SUPER_FORM,
    LS_STAGE_TIDE,
    LS_STAGE_TIDE_PERIOD,
    LS_STAGE_TIME_OF_DAY,
    LS_STAGE_SCATTER,
    LS_STAGE_PROPERTY_COUNT
};
extern const ls_property ls_stage_properties[LS_STAGE_PROPERTY_COUNT];

typedef struct ls_shape {
    char *path;      ///< Valid path data.
    GPtrArray *cuts; ///< Of the same; NULL if left out.
    ls_settings settings;
    json_t *unknown;
    json_t *extras; ///< Its `id` and its `material`; NULL if it has neither.
    json_t *editor; ///< What only the editor reads, such as groups and locks; NULL if left out.
} ls_shape;

typedef struct ls_placed {
    const ls_object_type *type;
    ls_vector centre;
    ls_settings settings;
    json_t *unknown, *editor;
    json_t *extras;         ///< Its `id` and its type's extras, by their keys; NULL if it has none.
    const ls_extras *baked; ///< Borrowed, and set only by the editor, to measure and draw it with.
} ls_placed;

typedef struct ls_tile_entry {
    ls_tile tile;
    json_t *unknown;
} ls_tile_entry;

typedef struct ls_tiles {
    GArray *set; ///< Of ls_tile_entry; NULL for a document with no tiles.
    GArray
        *strips[2]; ///< Of ls_tile_strip, which own their cells. Layer b's is NULL if it is the same as a's.
    GArray *core;   ///< Of ls_rect, each one row of cells; NULL if left out.
    json_t *unknown;
} ls_tiles;

typedef struct ls_document {
    char *name, *author; ///< NULL if left out.
    int32_t width, height;
    ls_vector start;
    const ls_rules *rules; ///< NULL if left out.
    bool has_water;
    double water;
    bool has_time_limit;
    int32_t time_limit; ///< Seconds, or 0 for none.
    ls_character_list characters;
    ls_settings settings; ///< Of ls_stage_properties.
    json_t *theme;        ///< A name, or an object like a theme's file; NULL if left out.
    GArray *shapes;       ///< Of ls_shape.
    GArray *objects;      ///< Of ls_placed.
    ls_tiles tiles;
    json_t *unknown;
    json_t *editor; ///< What only the editor reads: its ghosts. NULL if left out.
    char *folder;   ///< Where its creatures and pictures are; NULL if it may use only the bundled ones.
} ls_document;

ls_document *ls_document_new(void);
void ls_document_free(ls_document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_document, ls_document_free)

/// Reads UTF-8 text, or the report's file; NULL after an error.
ls_document *ls_document_parse(ls_report *report, const char *text);
ls_document *ls_document_load(ls_report *report);

/// The same without counting edges first, for the editor's own text: its rescued work, and what it will bake.
ls_document *ls_document_parse_whole(ls_report *report, const char *text);

/// The same from parsed text, parts of which the document shares.
ls_document *ls_document_from_json(ls_report *report, const json_t *json);

/// The file's text, in a stable order with a shape or an object to a line. Free it with g_free().
char *ls_document_to_text(const ls_document *document);

/// That text, parsed. The caller owns it.
json_t *ls_document_to_json(const ls_document *document);

// extras_json.c

/// NULL if the type, which may be NULL, has no such extra.
const ls_extra *ls_extra_of(const ls_object_type *type, ls_extra_kind kind);

/// A path, a text or a file's name: the object's own, or else its type's initial one. May be NULL.
const char *ls_extra_text(const ls_placed *object, ls_extra_kind kind);

/// NULL if it names none.
const char *ls_material_of(const json_t *shape_extras);

/// An array of ids, or NULL.
const json_t *ls_targets_of(const ls_placed *object);

/// `type` is NULL for a shape.
bool ls_read_extras(const ls_field *item, const ls_object_type *type, json_t **extras);

// tiles_json.c

bool ls_read_tiles(ls_field field, ls_tiles *tiles);
void ls_write_tiles(GString *out, const ls_tiles *tiles);
void ls_tiles_clear(ls_tiles *tiles);

/// For `strips`: an empty array that frees the cells of what is put in it.
GArray *ls_tile_strips_new(void);

/// A second owner of the same tiles, which neither may change.
ls_tiles ls_tiles_share(const ls_tiles *tiles);

#endif
