// Opening, saving, closing and recovering, with the questions that they raise.
#ifndef EDITOR_FILES_H
#define EDITOR_FILES_H

#include "editor/studio.h"

// A stage opens in this window if that holds nothing worth keeping, and otherwise in a new one.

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

// own_files.c

/// Opens a stage, takes music as the stage's, or asks what a picture is for. `at` is on the stage.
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

typedef enum file_kind { FILE_STAGE, FILE_PACK, FILE_ENEMY, FILE_PICTURE, FILE_MEDIA } file_kind;

typedef struct file_request {
    GtkWindow *parent;
    file_kind kind;
    const char *name;                                        ///< To suggest for a save; NULL to open.
    void (*chosen)(studio *s, const char *path, void *data); ///< Is not called after a cancel.
    void *data;
} file_request;

void choose_file(studio *s, const file_request *request);

#endif
