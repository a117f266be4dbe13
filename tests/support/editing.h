// An editor driven as a window drives it. The view is at actual size, so places are the stage's own.
#ifndef TEST_EDITING_H
#define TEST_EDITING_H

#include "edit/actions/actions.h"
#include "edit/actions/commands.h"
#include "edit/actions/form.h"
#include "edit/tools/tool.h"
#include "support/play.h"

/// Ground from y = 600 down, across a stage of 2048 x 1024.
#define GROUND "{'path': 'M0 600 H2048 V1024 H0 Z'}"

/// From the lists of shapes and objects, written as in a file but with ' for ".
ls_editor *edit_stage(const char *shapes, const char *objects);
ls_editor *edit_text(const char *text);

void click(ls_editor *e, double x, double y, unsigned modifiers);
void double_click(ls_editor *e, double x, double y);

/// Presses, and moves in several steps, but does not release.
void start_drag(ls_editor *e, double x, double y, double to_x, double to_y, unsigned modifiers);
void drag(ls_editor *e, double x, double y, double to_x, double to_y, unsigned modifiers);

/// Names of commands, with spaces between.
void command(ls_editor *e, const char *names);

/// Takes the best answer to a search of the palette, and clicks.
void place(ls_editor *e, const char *search, double x, double y);

/// `field` is SECTION.KEY. Each fails the test if the inspector has no such entry.
void set_field(ls_editor *e, const char *field, double value);
double field_value(const ls_editor *e, const char *field);

/// The one selected item, and its first path.
const ls_item *chosen(const ls_editor *e);
const char *chosen_path(const ls_editor *e);

int count_items(const ls_editor *e, ls_item_kind kind);
int undo_all(ls_editor *e);

/// By a full bake of the text that would be saved, on layer a.
bool is_solid(const ls_editor *e, int32_t x, int32_t y);

void check_saved_at(const char *file, int line, const ls_editor *e, const char *quoted, bool wanted);

/// That the text that would be saved has, or lacks, a part written with ' for ".
#define CHECK_SAVED(e, quoted) check_saved_at(__FILE__, __LINE__, e, quoted, true)
#define CHECK_NOT_SAVED(e, quoted) check_saved_at(__FILE__, __LINE__, e, quoted, false)

#endif
