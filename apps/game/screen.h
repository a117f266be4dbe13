// The window, with the art and the renderer that fit its real size in pixels.
#ifndef GAME_SCREEN_H
#define GAME_SCREEN_H

#include <SDL.h>

#include "pictures/art_files.h"
#include "stage/threads/crew.h"

typedef struct screen {
    const ls_stage *stage;
    SDL_Window *window;
    SDL_Renderer *presenter;
    SDL_Texture *texture;
    ls_art *art;
    ls_character player, rival; ///< For whom the art was last made ready.
    ls_renderer *renderer;
    ls_crew *crew;
    ls_image image;
    int wanted_width, wanted_height; ///< The window's size, which `image` takes once it stops changing.
    Uint64 resized_at;
} screen;

/// Release with screen_close(), after a failure too.
bool screen_open(screen *s, const ls_stage *stage, const ls_character *player, const char *title,
                 bool full_screen, ls_error *error);
void screen_close(screen *s);

/// Call it before showing a world of another stage.
bool screen_set_stage(screen *s, const ls_stage *stage, ls_error *error);

void screen_toggle_full(screen *s);
bool screen_show(screen *s, const ls_world *world, const ls_scene *scene, const ls_view_options *options,
                 ls_error *error);

#endif
