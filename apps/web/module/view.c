// The game's view, as a canvas takes it.
#include <stdlib.h>

#include "engine/base/error.h"
#include "web/module/player.h"

static bool fit(page_view *view, const ls_stage *stage, int32_t width, ls_error *error) {
    if (view->renderer != NULL && view->stage == stage && view->image.width == width) {
        return true;
    }
    const int32_t height = view->shown.height;
    ls_renderer_destroy(view->renderer);
    free(view->image.pixels);
    view->stage = stage;
    view->image = (ls_image){calloc((size_t)width * (size_t)height, sizeof(ls_colour)), width, height, width};
    ls_set_error(error, "out of memory");
    view->renderer =
        view->image.pixels == NULL ? NULL : ls_renderer_create(stage, &view->shown.art, width, height, error);
    return view->renderer != NULL;
}

static void turn_to_rgba(ls_colour *pixels, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const ls_colour colour = pixels[i];
        pixels[i] = 0xFF000000U | (colour & 0xFF00U) | (colour >> 16U & 0xFFU) | (colour & 0xFFU) << 16U;
    }
}

const void *view_draw(player *p, int32_t width, bool with_hints) {
    page_view *view = &p->view;
    const attempt *a = &p->game.flow.attempt;
    if (!fit(view, a->stage, width, &p->error)) {
        return NULL;
    }
    ls_page page;
    ls_view_options options = game_view(&p->game, &page);
    if (!with_hints) {
        options.hint = page.hint = NULL;
    }
    ls_draw_view(view->renderer, a->world, &a->scene, &options, view->image);
    turn_to_rgba(view->image.pixels, (size_t)width * (size_t)view->image.height);
    p->changed = false;
    return view->image.pixels;
}
