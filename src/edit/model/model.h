// The stage that is being edited, as items by id. Nothing here costs more because of items elsewhere, but for
// ls_model_items().
#ifndef LS_MODEL_H
#define LS_MODEL_H

#include "curves/box_set.h"
#include "edit/model/item.h"
#include "stage/theme/theme.h"

/// The next of each to give out.
typedef struct ls_counters {
    ls_id id;
    guint32 group;
    guint64 top, bottom; ///< Orders.
} ls_counters;

ls_counters ls_first_counters(void);

/// Gives an item a new id, and a place on top.
ls_item *ls_enrol(ls_counters *counters, ls_item *item);

typedef struct ls_model {
    GHashTable *items;
    ls_box_set *boxes, *bores;
    GHashTable *hosts;   ///< By a cut's id: an array of the ids that list it.
    GHashTable *stale;   ///< The ids whose terrain has changed since the live terrain last looked.
    GHashTable *senders; ///< The items that have wires.
    GHashTable *ghosts;  ///< Those items.
    GHashTable *names;   ///< How many items have each `id`.
    char *folder;        ///< Where its enemies and pictures are; NULL for none.
    ls_assets *assets;
    guint assets_serial;  ///< Goes up when they are read afresh.
    ls_theme *theme;      ///< NULL until it is asked for.
    json_t *theme_choice; ///< What that was read from.
    ls_tiles tiles;       ///< As the file had them; see ls_model_tiles().
    ls_counters counters;
    size_t object_count;
    guint64 revision; ///< Goes up with every change.
} ls_model;

ls_model *ls_model_new(const ls_document *document);
void ls_model_free(ls_model *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ls_model, ls_model_free)

/// NULL if there is none.
const ls_item *ls_model_get(const ls_model *model, ls_id id);

static inline const ls_stage_settings *ls_model_stage(const ls_model *model) {
    return &ls_model_get(model, LS_STAGE_ID)->stage;
}

/// Borrowed. Its `set` is NULL if there are none.
static inline ls_tiles ls_model_tiles(const ls_model *model) {
    return ls_model_stage(model)->tiles_are_gone ? (ls_tiles){0} : model->tiles;
}

static inline ls_bounds ls_model_frame(const ls_model *model) {
    return (ls_bounds){0, 0, ls_model_stage(model)->width, ls_model_stage(model)->height};
}

/// Takes `item`, which may be NULL, and hands over the one that had this id. Edits go through a history.
ls_item *ls_model_swap(ls_model *model, ls_id id, ls_item *item);

// Each of these gives an array of borrowed items, from the bottom up.

GPtrArray *ls_model_items(const ls_model *model);
GPtrArray *ls_model_items_that(const ls_model *model, bool (*is_wanted)(const ls_item *item));
GPtrArray *ls_model_find(const ls_model *model, ls_bounds area);
GPtrArray *ls_model_senders(const ls_model *model);
GPtrArray *ls_model_ghosts(const ls_model *model);
GPtrArray *ls_model_hosts(const ls_model *model, ls_id cut);

guint ls_model_name_uses(const ls_model *model, const char *name);

/// Reads its theme, enemies and pictures afresh if any has changed on disk, and says whether it did.
bool ls_model_follow_files(ls_model *model);

/// The bundled characters, then its theme's. Free them with g_strfreev().
char **ls_model_character_names(ls_model *model);

/// Reads its enemies and pictures afresh, from this folder.
void ls_model_set_folder(ls_model *model, const char *folder);

/// The stage's theme as it now is. Lasts until the next call.
const ls_theme *ls_model_theme(ls_model *model);

void ls_sort_items(GPtrArray *items);

/// The ls_piece pointers of all that is cut from a piece: its item's cuts, then the bores that cross it.
GPtrArray *ls_model_cuts(const ls_model *model, const ls_item *item, guint piece, bool with_bores);

/// Whether it can be seen on the canvas, and whether it can be selected there. A cut follows its hosts.
bool ls_model_shows(const ls_model *model, const ls_item *item);
bool ls_model_offers(const ls_model *model, const ls_item *item);

#endif
