// Opening, saving, closing and recovering, with the questions that they raise.
#ifndef EDITOR_FILES_H
#define EDITOR_FILES_H

#include "editor/studio.h"

// A stage opens in this window if that holds nothing worth keeping, and otherwise in a new one.

/// Takes the editor, what is in the store, and the autosave, which may be NULL.
/// @return the window that it is in.
studio *show_stage(studio *s, ls_editor *editor, ls_store *store, ls_autosave *autosave);

void new_stage(studio *s);
void open_file(studio *s, const char *path);
void choose_and_open(studio *s);

/// Asks about each copy that a crash has left.
void offer_recovery(studio *s);

void save(studio *s);
void save_as(studio *s);

/// Writes a zip to send to someone; the window goes on with the file that it has.
void pack_stage(studio *s);

/// For the window's close request: asks first if there is unsaved work.
gboolean keeps_window_open(studio *s);

/// The stage's name as a file's, with no ending. Free it with g_free().
char *suggested_name(const studio *s);

// importing.c

/// Asks for what the file does not say, and opens it as a new stage.
void import_file(studio *s, const char *path);
void choose_and_import(studio *s);

/// Whether it is one to import. A stage may be any .json, so a map in one is imported only when asked for.
bool is_foreign(const char *path);

// exporting.c

void share_as_page(studio *s);
void export_svg(studio *s);
void export_tiled(studio *s);
void export_tiles(studio *s);
void export_classic(studio *s);

// own_files.c

/// Opens or imports a stage, takes music as the stage's, or asks what a picture is for. `at` is on the stage.
void take_file_at(studio *s, const char *path, ls_vector at);
void choose_own_file(studio *s);

// question.c

/// The buttons of a question, from left to right. Closing it is ANSWER_CANCEL.
typedef enum answer { ANSWER_OTHER, ANSWER_CANCEL, ANSWER_YES } answer;

typedef struct question {
    const char *text, *detail;
    const char *buttons[ANSWER_YES + 1];                   ///< With mnemonics; NULL leaves one out.
    void (*answered)(studio *s, answer given, void *data); ///< May be NULL.
    void *data;
} question;

void ask(studio *s, const question *q);
void inform(studio *s, const char *text, const char *detail);

/// A modal dialog, with no buttons and not yet shown.
GtkDialog *question_dialog_new(const studio *s, const char *text, const char *detail);

// choices.c

typedef struct choice_request {
    const char *title, *detail, *button;
    const GPtrArray *choices; ///< Of text.
    bool several;
    /// `picked` ends with NULL, and is NULL after a cancel.
    void (*answered)(studio *s, const char *const *picked, void *data);
    void *data;
} choice_request;

void ask_to_choose(studio *s, const choice_request *request);

// chooser.c

typedef enum file_kind {
    FILE_STAGE,
    FILE_PACK,
    FILE_ENEMY,
    FILE_PICTURE,
    FILE_MEDIA,
    FILE_FOREIGN,
    FILE_SVG,
    FILE_TILED,
    FILE_PAGE,
    FILE_TILES,
    FILE_FOLDER
} file_kind;

typedef struct file_request {
    GtkWindow *parent;
    file_kind kind;
    const char *name;                                        ///< To suggest for a save; NULL to open.
    void (*chosen)(studio *s, const char *path, void *data); ///< Is not called after a cancel.
    void *data;
} file_request;

void choose_file(studio *s, const file_request *request);

#endif
