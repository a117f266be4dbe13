// The file that a stage is kept in: one of its own, or a pack.
#ifndef LS_STORE_H
#define LS_STORE_H

#include "edit/session/editor.h"
#include "stage/pack/pack.h"

#define LS_STAGE_ENDING ".stage.json"

/// Start from `{0}`: a stage with no file, and nothing to save.
typedef struct ls_store {
    char *path;     ///< Absolute.
    char *checksum; ///< Of the file as it was last read or written.
    guint64 saved_state;
    ls_pack *pack; ///< Where the stage's files are while it is edited; NULL if `path` is no zip.
    struct ls_file_watch *changes; ///< To the files of that pack.
} ls_store;

void ls_store_clear(ls_store *store);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ls_store, ls_store_clear)

/// NULL on failure, leaving the store as it was.
ls_editor *ls_store_open(ls_store *store, const char *path, ls_error *error);

/// The same for an autosaved copy, which may have been made while the stage had too many edges to save.
ls_editor *ls_store_open_rescued(ls_store *store, const char *path, ls_error *error);

/// Unsaved, and to be saved beside the file that it was imported from, if no stage there has its name.
ls_editor *ls_store_take_import(ls_store *store, const ls_document *document, const char *source);

/// A stage that can be played at once: flat ground, a start and a goal.
ls_editor *ls_new_stage(void);

/// Takes the pack, and counts its files as saved.
void ls_store_hold_pack(ls_store *store, ls_pack *pack);

/// Writes a pack if `path` is a zip's; otherwise the files that the stage uses are copied to beside it, and
/// it fails if different ones are there. On failure the file and the store are as they were.
bool ls_store_save(ls_store *store, ls_editor *e, const char *path, ls_error *error);

/// The same, but overwriting those files.
bool ls_store_save_over(ls_store *store, ls_editor *e, const char *path, ls_error *error);

bool ls_store_is_modified(const ls_store *store, const ls_editor *e);

/// Whether saving would overwrite what something else has written since.
bool ls_store_changed_on_disk(const ls_store *store);

/// Has the editor look for enemies and pictures beside the store's file.
void ls_store_locate(const ls_store *store, ls_editor *e);

// adopt.c

/// The name by which a stage in `folder` can use a file; one from elsewhere is first copied there. NULL on
/// failure, as when `folder` is NULL. Free it with g_free().
char *ls_adopt_file(const char *folder, const char *path, ls_error *error);

/// Whether a picture or a piece of music can be used, and so is worth copying.
bool ls_check_media(const char *path, bool is_music, ls_error *error);

// recent.c

/// The folder for what the editor remembers from one start to the next. Free it with g_free().
char *ls_state_folder(void);

/// The paths of the files that still exist, the latest first. Free it with g_strfreev().
char **ls_recent_files(const char *state_folder);
void ls_note_recent_file(const char *state_folder, const char *path);

#endif
