// A game with Loopsmith's physics and its own terrain and drawing. It needs only the engine and SDL 2.
// The arrows move and roll, Space jumps, and Escape quits.
#include <SDL.h>
#include <stdio.h>

#include "loopsmith/world.h"

enum { VIEW_WIDTH = 424, VIEW_HEIGHT = 240, WIDTH = 4000, HEIGHT = 600, EDGE = 8, RINGS = 36 };
enum { CORNERS = WIDTH / EDGE + 1 };

typedef struct view {
    SDL_Renderer *renderer;
    int left, top;
} view;

static double ground_at(int x) {
    return 380 - 40 * SDL_cos(x / 160.0) - 16 * SDL_cos(x / 70.0);
}

static ls_point above_ground(int x, int height) {
    return (ls_point){LS_PX(x), (ls_fixed)((ground_at(x) - height) * 256)};
}

static ls_stage *make_stage(ls_error *error) {
    // Clockwise on the screen, so that the solid is on the right hand.
    ls_point points[CORNERS + 2] = {[CORNERS] = {LS_PX(WIDTH), LS_PX(HEIGHT)}, {0, LS_PX(HEIGHT)}};
    for (int i = 0; i < CORNERS; i++) {
        points[i] = above_ground(i * EDGE, 0);
    }
    ls_object_def rings[RINGS];
    for (int i = 0; i < RINGS; i++) {
        rings[i] = ls_default_object_def(ls_object_type_named("ring"));
        rings[i].centre = above_ground(200 + i / 3 * 300 + i % 3 * 24, 24);
    }
    ls_stage_def def = ls_default_stage_def();
    def.width = WIDTH;
    def.height = HEIGHT;
    def.start = above_ground(40, 20);
    def.outlines = &(ls_outline_def){points, CORNERS + 2, LS_SOLID_ALL, .layers = LS_ON_A | LS_ON_B};
    def.outline_count = 1;
    def.objects = rings;
    def.object_count = RINGS;
    return ls_stage_create(&def, error);
}

static ls_buttons read_buttons(void) {
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    return (ls_buttons)(keys[SDL_SCANCODE_LEFT] * LS_BUTTON_LEFT |
                        keys[SDL_SCANCODE_RIGHT] * LS_BUTTON_RIGHT |
                        keys[SDL_SCANCODE_DOWN] * LS_BUTTON_DOWN | keys[SDL_SCANCODE_SPACE] * LS_BUTTON_JUMP);
}

static void draw_oval(const view *v, ls_fixed x, ls_fixed y, int wide, int tall) {
    for (int row = -tall; row <= tall; row++) {
        const int half = (int)(wide * SDL_sqrt(1 - (double)(row * row) / (tall * tall)));
        SDL_RenderFillRect(v->renderer,
                           &(SDL_Rect){x / 256 - v->left - half, y / 256 - v->top + row, 2 * half + 1, 1});
    }
}

static void draw_ring(void *context, const ls_object_state *ring) {
    draw_oval(context, ring->x, ring->y, 6, 6);
}

static void draw(SDL_Renderer *renderer, const ls_world *world) {
    const ls_player *player = ls_world_player(world);
    view v = {renderer, SDL_clamp(player->x / 256 - VIEW_WIDTH / 2, 0, WIDTH - VIEW_WIDTH),
              player->y / 256 - VIEW_HEIGHT / 2};
    SDL_SetRenderDrawColor(renderer, 150, 210, 250, 255);
    SDL_RenderClear(renderer);
    SDL_SetRenderDrawColor(renderer, 60, 150, 90, 255);
    for (int x = 0; x < VIEW_WIDTH; x++) {
        SDL_RenderFillRect(renderer, &(SDL_Rect){x, (int)ground_at(v.left + x) - v.top, 1, HEIGHT});
    }
    SDL_SetRenderDrawColor(renderer, 255, 200, 40, 255);
    ls_world_visit_objects(world, NULL, draw_ring, &v);
    SDL_SetRenderDrawColor(renderer, 210, 90, 40, 255);
    draw_oval(&v, player->x, player->y, player->ball ? 14 : 9, player->ball ? 14 : 19);
    SDL_RenderPresent(renderer);
}

static void play(SDL_Renderer *renderer, ls_world *world) {
    const Uint64 began = SDL_GetTicks64();
    while (!SDL_QuitRequested() && !SDL_GetKeyboardState(NULL)[SDL_SCANCODE_ESCAPE]) {
        SDL_FlushEvents(SDL_QUIT + 1, SDL_LASTEVENT);
        // Sixty steps a second, whatever the display's rate.
        const int64_t due = (int64_t)(SDL_GetTicks64() - began) * LS_FRAMES_PER_SECOND / 1000;
        while (ls_world_act(world)->frame < due) {
            ls_world_step(world, read_buttons());
        }
        draw(renderer, world);
        SDL_Delay(4);
    }
}

int main(int argc, char **argv) {
    (void)argc;
    (void)argv;
    ls_error error;
    ls_stage *stage = make_stage(&error);
    ls_world *world = NULL;
    if (stage != NULL) {
        const ls_world_def def = ls_default_world_def(stage);
        world = ls_world_create(stage, &def, &error);
    }
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    const bool ready =
        world != NULL && SDL_Init(SDL_INIT_VIDEO) == 0 &&
        SDL_CreateWindowAndRenderer(2 * VIEW_WIDTH, 2 * VIEW_HEIGHT, 0, &window, &renderer) == 0;
    if (ready) {
        SDL_RenderSetLogicalSize(renderer, VIEW_WIDTH, VIEW_HEIGHT);
        play(renderer, world);
        printf("%d rings in %d frames\n", (int)ls_world_player(world)->rings,
               (int)ls_world_act(world)->frame);
    } else {
        fprintf(stderr, "%s\n", world == NULL ? error.message : SDL_GetError());
    }
    SDL_Quit();
    ls_world_destroy(world);
    ls_stage_destroy(stage);
    return ready ? 0 : 1;
}
