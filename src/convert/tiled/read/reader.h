// Reading a map. XML is first put into the shape of Tiled's JSON, so that the rest is written once.
//
// After the first error a reader says no more, and each value read is its default.
#ifndef LS_TILED_READER_H
#define LS_TILED_READER_H

#include "convert/tiled/map.h"

/// The key under which what came from XML has its line.
#define LS_TILED_LINE "#line"

enum { LS_TILED_FARTHEST = 1000000000 };

typedef struct ls_tiled_reader {
    ls_tiled_map *map;
    bool failed;
    GHashTable *paths; ///< The file that each link led to.
    GHashTable *files; ///< Of ls_tiled_file, by device and inode.
    size_t linked_bytes;
    size_t cells, tiles; ///< With the empty ones, and without.
    size_t parts;        ///< Objects, points and properties, which templates can multiply.
} ls_tiled_reader;

/// A tileset's or a template's.
typedef struct ls_tiled_file {
    char *path;
    ls_report report;
    const json_t *json;
    ls_tileset_use use; ///< Itself, or the tileset that a template names; empty until it is read.
} ls_tiled_file;

#define LS_TILED_FAIL(reader, field, ...)                                                                    \
    ((reader)->failed = (reader)->failed || !LS_REFUSE_FIELD(field, __VA_ARGS__))

// xml_form.c

/// Its `type` is the name of the outermost element. NULL after an error.
json_t *ls_tiled_json_of_xml(ls_report *report, GBytes *bytes);

// files.c

ls_tiled_reader ls_tiled_reader_new(ls_tiled_map *map);
void ls_tiled_reader_clear(ls_tiled_reader *reader);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_tiled_reader, ls_tiled_reader_clear)

/// XML or JSON, whatever the file's ending. `type` is map, tileset or template. NULL after an error.
const json_t *ls_tiled_parse(ls_tiled_reader *reader, ls_report *report, GBytes *bytes, const char *type);

/// The file that a field names, which is read only once. NULL after an error.
ls_tiled_file *ls_tiled_follow(ls_tiled_reader *reader, ls_field link, const char *type);

// values.c

/// Checks that it is an object. If it came from XML, messages then give its line for its place.
ls_field ls_tiled_enter(ls_tiled_reader *reader, ls_field item);

/// The size of a list that may be left out.
size_t ls_tiled_count(ls_tiled_reader *reader, ls_field list);

/// A `usual` of NAN makes it required.
double ls_tiled_number(ls_tiled_reader *reader, const ls_field *item, const char *key, double usual);
int64_t ls_tiled_whole(ls_tiled_reader *reader, ls_field field, double usual, int64_t least, int64_t most);

ls_vector ls_tiled_pair(ls_tiled_reader *reader, const ls_field *item, const char *x, const char *y,
                        ls_vector usual);

/// Empty if it is left out.
const char *ls_tiled_text(const ls_field *item, const char *key);

bool ls_tiled_afford(ls_tiled_reader *reader, const ls_field *item, size_t parts);

/// Sets what the item says, over what the label has.
void ls_tiled_read_label(ls_tiled_reader *reader, const ls_field *item, ls_tiled_label *label);
void ls_tiled_read_properties(ls_tiled_reader *reader, ls_field list, ls_tiled_label *label);

/// Gives a label the class and the properties that it lacks.
void ls_tiled_inherit(ls_tiled_reader *reader, const ls_field *item, ls_tiled_label *label,
                      const ls_tiled_label *from);

// cells.c, objects.c and tilesets.c

GArray *ls_tiled_read_cells(ls_tiled_reader *reader, const ls_field *layer);

/// `uses` is NULL for a tile's collision shapes, which cannot be tiles.
GArray *ls_tiled_read_objects(ls_tiled_reader *reader, const ls_field *layer, const GArray *uses);

ls_tileset_use ls_tiled_read_tileset(ls_tiled_reader *reader, ls_field entry);

#endif
