// Between a document and items. What only the editor needs is kept in each line's `editor` key.
#ifndef LS_EXCHANGE_H
#define LS_EXCHANGE_H

#include "edit/model/model.h"

// import.c

/// All of a document but its tiles, in an array that owns the items. A cut that several shapes spell alike is
/// one item. A generator whose shapes and objects are no longer what it makes comes back as those, plain.
GPtrArray *ls_import(const ls_document *document, ls_counters *counters);

// export.c

/// Which item made each of a document's shapes and objects.
typedef struct ls_origins {
    GArray *shapes, *objects; ///< Of ls_id.
} ls_origins;

/// The whole stage. If `origins` is not NULL, the caller owns its new arrays.
ls_document *ls_export(const ls_model *model, ls_origins *origins);

/// The same without its scenery, which is most of a finished stage and changes no run.
ls_document *ls_export_for_play(const ls_model *model);

/// A stage of just these items, for the clipboard. A cut with no host among them becomes a shape.
ls_document *ls_export_items(const ls_model *model, const GPtrArray *items);

/// Appends the item's ls_shapes to a document's array.
void ls_export_shapes(const ls_model *model, const ls_item *item, bool with_bores, GArray *shapes);

// notes.c

/// The `editor` value of an item's first line, or NULL if it has nothing to say.
json_t *ls_write_notes(const ls_item *item);

/// Never fails: what it cannot make sense of is kept as it is.
void ls_read_notes(const json_t *notes, ls_item *item);

bool ls_read_generator_note(const json_t *notes, ls_generator *generator);

json_t *ls_number_json(double value);
json_t *ls_property_json(const ls_property *property, int32_t value);

/// The `editor` value of a generator's other lines.
json_t *ls_part_note(void);
bool ls_is_part_note(const json_t *notes);

// ghost_notes.c

/// Adds an item to `ghosts` for each one in a stage's `editor` value, and returns the rest of that value, or
/// NULL. A ghost's own notes are left in its `unknown_notes`. What makes no sense is kept in the rest.
json_t *ls_read_ghosts(const json_t *notes, GPtrArray *ghosts);

/// The `editor` value of a stage with this rest, which may be NULL, and the ghosts among `items`; or NULL.
json_t *ls_write_ghosts(const json_t *rest, const GPtrArray *items);

#endif
