// The things in a stage that is being edited.
//
// An item never changes once a model holds it: an edit puts a changed copy in its place. So the history keeps
// old states by reference, and copies share their arrays.
#ifndef LS_ITEM_H
#define LS_ITEM_H

#include "edit/generators/generator.h"
#include "stage/bake/extras.h"

typedef guint32 ls_id;
enum { LS_NO_ID, LS_STAGE_ID, LS_START_ID, LS_FIRST_FREE_ID };

/// An id or a group's number, as a hash table holds it.
static inline gpointer ls_key(guint32 number) {
    return GUINT_TO_POINTER(number); // NOLINT(performance-no-int-to-ptr)
}

enum {
    LS_MOST_GROUP_DEPTH = 8,
    LS_START_HEIGHT = 20, ///< From the floor up to the start.
};

typedef enum ls_item_kind {
    LS_ITEM_STAGE, ///< The stage's own settings.
    LS_ITEM_START,
    LS_ITEM_SHAPE,
    LS_ITEM_CUT, ///< Exists only while some shape or generator lists it.
    LS_ITEM_OBJECT,
    LS_ITEM_GENERATOR,
    LS_ITEM_GHOST, ///< Has no effect on play. See ghost_item.h.
} ls_item_kind;

/// One path. Until it is edited, its text is as the file had it.
typedef struct ls_piece {
    ls_curve *curve;
    char *text; ///< After an edit it is NULL until ls_piece_text() is asked for it, which a drag does not do.
    ls_settings settings; ///< The `given` ones override its item's.
} ls_piece;

/// As in ls_document.
typedef struct ls_stage_settings {
    int32_t width, height;
    const ls_rules *rules;
    bool has_water, has_time_limit;
    bool tiles_are_gone; ///< Those that the file had.
    double water;
    int32_t time_limit;
    ls_character_list characters;
    ls_settings settings;
} ls_stage_settings;

static inline int32_t ls_water_line(const ls_stage_settings *stage) {
    return stage->has_water ? (int32_t)floor(stage->water) : LS_DRY;
}

typedef struct ls_item {
    ls_id id;
    ls_item_kind kind;
    guint64 order; ///< The greater is later in the file, and on top. No two are the same.
    bool locked, hidden;
    guint32 groups[LS_MOST_GROUP_DEPTH]; ///< The outermost first; 0 past the last.
    char *name, *author;                 ///< May be NULL. Only the stage has an author.
    json_t *unknown, *unknown_notes;     ///< Keys that mean nothing here, kept for the file.
    ls_bounds bounds;

    GArray *pieces;       ///< Of ls_piece: one for a shape or a cut, and one or more for a generator.
    GArray *cuts;         ///< Of ls_id; may be NULL.
    ls_settings settings; ///< Of ls_shape_properties.
    GArray *parts;        ///< Of ls_placed: a generator's objects.
    GArray *bore;         ///< Of one ls_piece, that a generator cuts from solid ground; may be NULL.

    json_t *extras;         ///< As in the file, less the wires that have been found their ends.
    GArray *wires;          ///< Of ls_id; may be NULL. One to an item that has gone is not saved.
    ls_curve *track;        ///< An object's path, in the stage's pixels.
    ls_baked_extras *baked; ///< A model fills these two in, if they are NULL or out of date.
    guint assets_serial;
    union {
        ls_placed object; ///< With none of its JSON. The start and a ghost have no type.
        ls_generator generator;
        ls_stage_settings stage;
    };
} ls_item;

ls_item *ls_item_new(ls_item_kind kind);
ls_item *ls_item_copy(const ls_item *item);
ls_item *ls_item_ref(const ls_item *item);

/// Accepts NULL.
void ls_item_unref(gpointer item);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_item, ls_item_unref)

// Each of these sets the bounds too.

/// `path` is valid path data.
void ls_item_set_path(ls_item *item, const char *path);

/// Takes the curve, and drops from it what a file cannot hold.
void ls_item_set_curve(ls_item *item, ls_curve *curve);

void ls_item_set_object(ls_item *item, ls_placed object);
void ls_item_set_generator(ls_item *item, const ls_generator *generator);
void ls_item_transform(ls_item *item, ls_matrix m);

/// Puts `to` in the place of the cut `from`. LS_NO_ID for `from` adds, and for `to` removes.
void ls_item_replace_cut(ls_item *item, ls_id from, ls_id to);

/// Either may be NULL.
bool ls_same_item(const ls_item *a, const ls_item *b);

/// Its path data, which the piece owns.
const char *ls_piece_text(const ls_piece *piece);

/// With the piece's own laid over the item's.
ls_settings ls_piece_settings(const ls_item *item, guint piece);

/// "Ledge", "Quarter pipe", or the name that it was given. Free it with g_free().
char *ls_item_label(const ls_item *item);

/// `time_limit` as "Time limit". Free it with g_free().
char *ls_label_of(const char *key);

static inline guint ls_size(const GArray *array) {
    return array == NULL ? 0 : array->len;
}

static inline const ls_piece *ls_piece_at(const GArray *pieces, guint index) {
    return &g_array_index(pieces, ls_piece, index);
}

static inline ls_id ls_id_at(const GArray *ids, guint index) {
    return g_array_index(ids, ls_id, index);
}

// item_extras.c

/// Takes `value`; NULL removes the key.
void ls_item_set_extra(ls_item *item, const char *key, json_t *value);

/// With its extras, borrowed.
ls_placed ls_item_placed(const ls_item *item);

/// Whether it is an object with such an extra, and its properties give that an effect.
bool ls_item_uses(const ls_item *item, ls_extra_kind kind);

void ls_item_bake(ls_item *item, ls_assets *assets);

/// Takes the curve, and moves the object to its first node.
void ls_item_set_track(ls_item *item, ls_curve *curve);

/// Its `id` in the file, or NULL.
const char *ls_item_wire_name(const ls_item *item);

bool ls_item_has_wire(const ls_item *item, ls_id to);
void ls_item_set_wire(ls_item *item, ls_id to, bool wired);
void ls_item_clear_wires(ls_item *item);

static inline bool ls_is_path(const ls_item *item) {
    return item->kind == LS_ITEM_SHAPE || item->kind == LS_ITEM_CUT;
}

/// The curve whose nodes can be edited, or NULL.
static inline const ls_curve *ls_item_curve(const ls_item *item) {
    if (ls_is_path(item)) {
        return ls_piece_at(item->pieces, 0)->curve;
    }
    return item->track != NULL && ls_item_uses(item, LS_EXTRA_PATH) ? item->track : NULL;
}

static inline bool ls_is_terrain(const ls_item *item) {
    return item->kind == LS_ITEM_SHAPE || item->kind == LS_ITEM_GENERATOR;
}

/// Whether it has a line of its own in the file, and so can be named, grouped, locked, hidden and reordered.
static inline bool ls_stands_alone(const ls_item *item) {
    return ls_is_terrain(item) || item->kind == LS_ITEM_OBJECT || item->kind == LS_ITEM_GHOST;
}

#endif
