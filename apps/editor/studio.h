// One window, and the stage in it.
//
// A part of the window changes the editor and calls studio_changed(). The studio works out what is different,
// and tells every part that watches for it, so no part knows of another.
#ifndef EDITOR_STUDIO_H
#define EDITOR_STUDIO_H

#include <gtk/gtk.h>

#include "edit/files/autosave.h"
#include "edit/play/scout.h"
#include "pictures/art_files.h"

/// What the windows share.
typedef struct workshop {
    GtkApplication *application;
    ls_art_files *art;
    char *state_folder;
} workshop;

enum {
    CHANGED_EDITOR = 1 << 0, ///< Another stage was opened; all else is then changed too.
    CHANGED_MODEL = 1 << 1,  ///< Also in mid-drag.
    CHANGED_STATE = 1 << 2,  ///< A step was made, undone or redone.
    CHANGED_SELECTION = 1 << 3,
    CHANGED_VIEW = 1 << 4,
    CHANGED_SETTINGS = 1 << 5, ///< The tool, the stock or an option.
    CHANGED_BAKE = 1 << 6,
    CHANGED_MODE = 1 << 7, ///< Playing began or ended.
    CHANGED_ANYTHING = 1 << 8,
};

typedef struct studio {
    workshop *workshop;
    GtkWindow *window;
    GtkWidget *canvas;
    struct player *player;
    GSimpleActionGroup *actions;

    ls_editor *editor;
    ls_store store;
    ls_autosave *autosave;
    char *autosave_failure;
    ls_baker baker;
    ls_scout scout;
    bool playing;
    bool closed; ///< The window has gone, though late callbacks can still see this.

    GArray *watchers;
    struct sighting *seen;
    guint refresh, heartbeat, beats;
} studio;

/// Opens a window. Takes the editor and what is in the store.
studio *studio_new(workshop *shop, ls_editor *editor, ls_store *store);

/// Puts another stage in the window, in the same way. `autosave` is NULL, or a recovered one, which it takes.
void studio_adopt(studio *s, ls_editor *editor, ls_store *store, ls_autosave *autosave);

void studio_changed(studio *s);

typedef void studio_watcher(void *part, unsigned changes);
void studio_watch(studio *s, unsigned changes, studio_watcher *tell, void *part);

/// Zeroed memory that lasts as long as the studio; `clear` may be NULL.
void *studio_new_part(studio *s, size_t size, GDestroyNotify clear);

/// The file's name, or the stage's. Free it with g_free().
char *studio_name(const studio *s);

/// Ends any typing in a field, so that what was typed counts.
void studio_focus_canvas(const studio *s);

// layout.c

void lay_out_window(studio *s);

// The parts, a file each.

GtkWidget *canvas_new(studio *s);
GtkWidget *inspector_new(studio *s);
GtkWidget *menu_bar_new(studio *s);
GtkWidget *minimap_new(studio *s);
GtkWidget *outline_new(studio *s);
GtkWidget *palette_new(studio *s);
GtkWidget *problems_new(studio *s);
GtkWidget *reach_panel_new(studio *s);
GtkWidget *status_bar_new(studio *s);
GtkWidget *timeline_new(studio *s);
GMenuModel *context_menu_new(void);

// problems.c

/// A click on it goes to the place.
GtkWidget *problem_button_new(studio *s, const ls_problem *problem);

// reach_panel.c

void watch_solution(studio *s);

// player.c

GtkWidget *player_new(studio *s);
void player_start(studio *s, bool from_pointer);

/// Plays `run`, of which it keeps nothing, until the user takes over with one of the game's buttons.
void player_watch(studio *s, const ls_run *run);

/// Ends a run that waits, too.
void player_stop(studio *s);

/// Goes from a run to the canvas, where it waits; or back.
void player_edit_or_go_on(studio *s);

// player_keys.c

/// For the status bar. Free it with g_free().
char *player_hint(const studio *s, const char *tool_hint);

#endif
