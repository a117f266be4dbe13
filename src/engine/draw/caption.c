#include "engine/draw/overlays.h"
#include "engine/objects/text.h"
#include "engine/world/world_internal.h"

enum { CAPTION_TOP = 32, LETTER = 9, LINE = 15, PADDING = 6 };

void ls_draw_caption(const ls_canvas *canvas, const ls_world *world) {
    if (world->progress.caption_frames == 0) {
        return;
    }
    const ls_canvas view = ls_canvas_overlay(canvas);
    const int32_t middle = (int32_t)(view.image.width / view.art->scale) / 2;
    const int32_t columns = (2 * middle - 4 * PADDING) / LETTER;
    const char *text = world->stage->placements[world->progress.caption].extras->text;
    const ls_point size = ls_wrapped_size(text, columns);
    const int32_t half = size.x * LETTER / 2 + PADDING;
    ls_canvas_fill(
        &view,
        (ls_rect){middle - half, CAPTION_TOP - PADDING, middle + half, CAPTION_TOP + size.y * LINE + 2},
        0xB0080B19);
    char line[LS_LONGEST_LINE + 1];
    for (int32_t y = CAPTION_TOP; ls_next_line(&text, columns, line); y += LINE) {
        ls_canvas_text(&view, (ls_point){LS_PX(middle), LS_PX(y)},
                       (ls_lettering){LS_TEXT_NORMAL, LS_ALIGN_CENTRE, LS_WHITE}, line);
    }
}
