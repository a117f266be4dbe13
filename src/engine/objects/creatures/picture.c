#include "engine/objects/creatures/types.h"

static void show_placeholder(const ls_display *display, ls_rect box) {
    const int32_t x = (box.left + box.right) / 2;
    const int32_t y = (box.top + box.bottom) / 2;
    display->fill(display->context, box, 0xFFFF00FFU);
    display->fill(display->context, (ls_rect){box.left, box.top, x, y}, 0xFF301030U);
    display->fill(display->context, (ls_rect){x + 1, y + 1, box.right, box.bottom}, 0xFF301030U);
}

void ls_show_picture(const ls_display *display, const ls_picture *picture, int64_t time, ls_sprite_use use,
                     ls_rect box) {
    if (!ls_has_sprite(picture)) {
        show_placeholder(display, box);
        return;
    }
    use.name = picture->sprite;
    use.frame = ls_cycle(time, picture->values[LS_PICTURE_FRAME_TIME], picture->frames);
    display->put(display->context, use);
}

static void offer(const ls_picture *picture, ls_picture_visitor *visit, void *context) {
    if (ls_has_sprite(picture)) {
        visit(context, picture);
    }
}

void ls_extras_visit_pictures(const ls_extras *extras, ls_picture_visitor *visit, void *context) {
    const ls_creature *creature = extras->creature;
    offer(extras->picture, visit, context);
    if (creature == NULL) {
        return;
    }
    offer(&creature->body.picture, visit, context);
    for (const ls_phase *phase = creature->phases; phase < creature->phases + creature->phase_count;
         phase++) {
        offer(&phase->part.picture, visit, context);
        for (size_t i = 0; i < phase->move_count; i++) {
            offer(&phase->moves[i].picture, visit, context);
        }
    }
}
