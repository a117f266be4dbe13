#include "engine/objects/text.h"
#include "engine/objects/wiring/types.h"

enum { POST = 44, ABOVE_FLOOR = 24, LINE = 8, PADDING = 5, LEAST_COLUMNS = 4 };
enum { COLUMNS };

static const ls_property properties[] = {
    [COLUMNS] = {LS_WHOLE("columns", 24, LEAST_COLUMNS, LS_LONGEST_LINE, "Letters in a line, at most.")},
};

static const ls_extra extras[LS_EXTRA_COUNT] = {
    [LS_EXTRA_TEXT] = {
        .key = "text", .doc = "What it says, in capitals and without accents.", .initial = "Hello!"}};

/// It grows upward from the top of the post, which clears the player's head. Letters are 4.5 pixels wide.
static ls_rect board_of(const ls_object *self) {
    const ls_point size = ls_wrapped_size(self->extras->text, self->values[COLUMNS]);
    const int32_t half = ls_max(size.x, LEAST_COLUMNS) * 9 / 4 + PADDING;
    const ls_rect foot =
        ls_rect_around((ls_point){self->at.x, self->at.y + LS_PX(ABOVE_FLOOR - POST)}, half, 0);
    return (ls_rect){foot.left, foot.top - ls_max(size.y, 1) * LINE - 2 * PADDING, foot.right, foot.top - 1};
}

static ls_rect sign_reach(const ls_object *self) {
    ls_rect box = board_of(self);
    box.bottom += POST;
    return box;
}

static void sign_show(const ls_display *display, const ls_object *self) {
    const ls_rect board = board_of(self);
    ls_show(display, "sign_post", 0, self->at);
    display->fill(display->context, board, 0xFF47202E);
    display->fill(display->context, ls_rect_grow(board, -1, -1), 0xFFE2A866);
    display->fill(display->context, ls_rect_grow(board, -3, -3), 0xFF5C3424);
    const char *text = self->extras->text;
    char line[LS_LONGEST_LINE + 1];
    for (int32_t y = board.top + PADDING + 1; ls_next_line(&text, self->values[COLUMNS], line); y += LINE) {
        display->write(display->context, (ls_point){self->at.x + 128, LS_PX(y)}, 0xFFFFF4D8, line);
    }
}

static const ls_object_behaviour behaviour = {.reach = sign_reach, .show = sign_show, .stands = true};

const ls_object_type ls_sign_type = {
    .name = "sign",
    .doc = "A board with text on it. Place it 24 pixels above the floor.",
    .properties = properties,
    .property_count = LS_COUNT(properties),
    .behaviour = &behaviour,
    .extras = extras,
};
