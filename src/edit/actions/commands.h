// Every command that needs no window, in one table that feeds menus, shortcuts, the manual and the tests.
#ifndef LS_COMMANDS_H
#define LS_COMMANDS_H

#include "edit/session/editor.h"

/// What must be so for a command to be offered.
typedef enum ls_need {
    LS_NEEDS_NOTHING,
    LS_NEEDS_SELECTION,
    LS_NEEDS_TWO,
    LS_NEEDS_GROUP,
    LS_NEEDS_SHAPE,
    LS_NEEDS_TWO_SHAPES,
    LS_NEEDS_CUT,
    LS_NEEDS_GENERATOR,
    LS_NEEDS_TRACK, ///< One object that can have a path.
    LS_NEEDS_CREATURE,
    LS_NEEDS_NODES,
    LS_NEEDS_TILES,
    LS_NEEDS_GHOST,
    LS_NEEDS_UNDO,
    LS_NEEDS_REDO,
} ls_need;

typedef enum ls_command_kind {
    LS_COMMAND_EDIT,  ///< One step of the history.
    LS_COMMAND_NUDGE, ///< Several in a row are one step.
    LS_COMMAND_PLAIN, ///< Makes no step.
    LS_COMMAND_VIEW,  ///< Makes no step, and lets a drag go on.
} ls_command_kind;

typedef struct ls_command {
    const char *name, *label;
    const char *keys; ///< As in ls_tool.
    ls_command_kind kind;
    ls_need need;
    void (*run)(ls_editor *e, int argument);
    int argument;
} ls_command;

/// NULL past the last.
const ls_command *ls_command_at(size_t index);
const ls_command *ls_command_named(const char *name);

/// A bit for each ls_need that is met.
unsigned ls_needs_met(const ls_editor *e);

/// Does nothing if it is not offered.
void ls_run_command(ls_editor *e, const ls_command *command);

/// Moves the view to the selection if none of it is in sight.
void ls_show_selection(ls_editor *e);

/// Selects an item, and centres the view on it.
void ls_go_to(ls_editor *e, ls_id id);

#endif
