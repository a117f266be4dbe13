// Menus and title cards as they are to be drawn: words and a layout, with no behaviour. Text is ASCII.
#ifndef LS_PAGE_H
#define LS_PAGE_H

#include "engine/base/time_text.h"
#include "loopsmith/stage.h"

enum { LS_PAGE_ROWS = LS_MAX_CHARACTERS, LS_PAGE_FACTS = 4, LS_PAGE_TEXT_SIZE = 48 };

typedef enum ls_layout {
    LS_LAYOUT_LIST,    ///< Facts and rows in a panel, over the darkened view.
    LS_LAYOUT_TABLE,   ///< A wide panel, whose rows have two values.
    LS_LAYOUT_TITLE,   ///< A banner over the bright view.
    LS_LAYOUT_FIGURES, ///< Side by side; each row is a character, which its values describe.
    LS_LAYOUT_FOOT,    ///< Rows alone, under the score count.
} ls_layout;

typedef struct ls_page_row {
    const char *label;
    char values[2][LS_PAGE_TEXT_SIZE];
    const ls_character *character; ///< Only among figures.
} ls_page_row;

typedef struct ls_page {
    ls_layout layout;
    const char *heading;
    const char *columns[2]; ///< Over a table's values.
    ls_page_row facts[LS_PAGE_FACTS], rows[LS_PAGE_ROWS];
    int32_t fact_count, row_count, cursor;
    const char *hint;
} ls_page;

/// The row that is drawn at (x, y) of a view this wide, in the stage's pixels; or -1.
int32_t ls_page_row_at(const ls_page *page, int32_t width, int32_t x, int32_t y);

/// What is shown of a stage as it starts and ends.
typedef struct ls_stage_card {
    const char *name;
    const char *author;    ///< May be NULL.
    int32_t number, count; ///< Its place in a list, from 1; 0 for a stage by itself.
    int32_t best_time;     ///< Frames, or 0 for none.
    bool new_record;
} ls_stage_card;

#endif
