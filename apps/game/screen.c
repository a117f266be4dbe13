#include "game/screen.h"

#include <locale.h>
#include <string.h>

#include "engine/base/error.h"

enum {
    USUAL_HEIGHT = 720,
    LEAST_WIDTH = 320,
    LEAST_HEIGHT = 180,
    TALLEST_IMAGE = 4320,
    SETTLE_MILLISECONDS = 150
};

/// With no display SDL falls back on drivers that show nothing. They are fine if asked for by name.
static bool open_display(ls_error *error) {
    // In a UTF-8 locale, SDL gives the window's title an encoding that X11 tools cannot read.
    setlocale(LC_CTYPE, "C");
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    const char *asked_for = g_getenv("SDL_VIDEODRIVER");
    const bool unseen =
        started && (asked_for == NULL || *asked_for == '\0') &&
        g_strv_contains((const char *[]){"offscreen", "dummy", "evdev", NULL}, SDL_GetCurrentVideoDriver());
    if (started && !unseen) {
        return true;
    }
    return LS_FAIL(error, "there is no display to open a window on (%s); 'sim' and 'render' work without one",
                   started ? "check DISPLAY or WAYLAND_DISPLAY" : SDL_GetError());
}

static int first_height(void) {
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(0, &room) != 0) {
        return USUAL_HEIGHT;
    }
    const int fitting = MIN(room.h, room.w * 9 / 16);
    return fitting <= USUAL_HEIGHT ? fitting
                                   : MAX(USUAL_HEIGHT, fitting * 2 / 3 / LS_VIEW_HEIGHT * LS_VIEW_HEIGHT);
}

static void release_size(screen *s) {
    g_clear_pointer(&s->texture, SDL_DestroyTexture);
    g_clear_pointer(&s->renderer, ls_renderer_destroy);
    g_clear_pointer(&s->image.pixels, g_free);
}

static bool take_size(screen *s, int width, int height, ls_error *error) {
    release_size(s);
    if (s->art == NULL || height != s->image.height) {
        ls_art_free(s->art);
        s->art = ls_art_load_for(s->stage, ls_view_scale(height), error);
    }
    s->image = (ls_image){g_new(ls_colour, (size_t)width * (size_t)height), width, height, width};
    if (s->art != NULL) {
        ls_art_add_pictures(s->art, s->stage);
        ls_art_draw_for(s->art, &s->player);
        s->rival = (ls_character){0};
    }
    s->renderer = s->art == NULL ? NULL : ls_renderer_create(s->stage, s->art, width, height, error);
    if (s->renderer == NULL) {
        return false;
    }
    ls_renderer_employ(s->renderer, ls_crew_workers(s->crew));
    s->texture =
        SDL_CreateTexture(s->presenter, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, width, height);
    return s->texture != NULL || LS_FAIL(error, "the window cannot be drawn in: %s", SDL_GetError());
}

/// Art is drawn afresh for each size, which is too slow to do all through a drag of the window's corner.
static bool follow_window(screen *s, ls_error *error) {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(s->presenter, &width, &height);
    width = MAX(width, 1);
    height = CLAMP(height, 1, TALLEST_IMAGE);
    if (width != s->wanted_width || height != s->wanted_height) {
        s->wanted_width = width;
        s->wanted_height = height;
        s->resized_at = SDL_GetTicks64();
    }
    const bool fits = width == s->image.width && height == s->image.height;
    const bool settled = s->texture == NULL || SDL_GetTicks64() - s->resized_at >= SETTLE_MILLISECONDS;
    return fits || !settled || take_size(s, width, height, error);
}

bool screen_open(screen *s, const ls_stage *stage, const ls_character *player, const char *title,
                 bool full_screen, ls_error *error) {
    *s = (screen){.stage = stage, .player = *player, .crew = ls_crew_of_all_cores()};
    if (!open_display(error)) {
        return false;
    }
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_StopTextInput(); // Or an input method would swallow held keys.
    g_autofree char *caption = g_strdup_printf("%.200s - Loopsmith", title);
    g_autofree char *valid_caption = g_utf8_make_valid(caption, -1);
    const int height = first_height();
    s->window = SDL_CreateWindow(valid_caption, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                 height * 16 / 9, height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    s->presenter = s->window == NULL ? NULL : SDL_CreateRenderer(s->window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (s->presenter == NULL) {
        return LS_FAIL(error, "the display gave no window: %s", SDL_GetError());
    }
    SDL_SetWindowMinimumSize(s->window, LEAST_WIDTH, LEAST_HEIGHT);
    if (full_screen) {
        screen_toggle_full(s);
    }
    return follow_window(s, error);
}

void screen_close(screen *s) {
    release_size(s);
    g_clear_pointer(&s->crew, ls_crew_free);
    ls_art_free(s->art);
    g_clear_pointer(&s->presenter, SDL_DestroyRenderer);
    g_clear_pointer(&s->window, SDL_DestroyWindow);
}

bool screen_set_stage(screen *s, const ls_stage *stage, ls_error *error) {
    if (stage == s->stage) {
        return true;
    }
    s->stage = stage;
    return take_size(s, s->image.width, s->image.height, error);
}

void screen_toggle_full(screen *s) {
    const bool full = (SDL_GetWindowFlags(s->window) & SDL_WINDOW_FULLSCREEN) == 0;
    SDL_SetWindowFullscreen(s->window, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_ShowCursor(!full);
}

static void make_ready(ls_art *art, ls_character *drawn, const ls_character *wanted) {
    if (strncmp(drawn->name, wanted->name, sizeof drawn->name) != 0) {
        ls_art_draw_for(art, wanted);
        *drawn = *wanted;
    }
}

bool screen_show(screen *s, const ls_world *world, const ls_scene *scene, const ls_view_options *options,
                 ls_error *error) {
    if (!follow_window(s, error)) {
        return false;
    }
    make_ready(s->art, &s->player, ls_world_character(world));
    if (options->rival != NULL) {
        make_ready(s->art, &s->rival, ls_rival_character(options->rival));
    }
    ls_draw_view(s->renderer, world, scene, options, s->image);
    SDL_UpdateTexture(s->texture, NULL, s->image.pixels, s->image.stride * (int)sizeof(ls_colour));
    SDL_RenderCopy(s->presenter, s->texture, NULL, NULL);
    SDL_RenderPresent(s->presenter);
    return true;
}
