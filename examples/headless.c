// Loads a stage, holds right for up to a minute, and says how that went.
#include <stdio.h>

#include "loopsmith/stage_file.h"
#include "loopsmith/world.h"

int main(int argc, char **argv) {
    ls_error error = {"usage: headless STAGE"};
    ls_stage *stage = argc == 2 ? ls_stage_load(argv[1], NULL, &error) : NULL;
    ls_world *world = NULL;
    if (stage != NULL) {
        const ls_world_def def = ls_default_world_def(stage);
        world = ls_world_create(stage, &def, &error);
    }
    if (world == NULL) {
        fprintf(stderr, "%s\n", error.message);
        ls_stage_destroy(stage);
        return 1;
    }
    const ls_player *player = ls_world_player(world);
    while (player->state == LS_PLAYER_NORMAL && ls_world_act(world)->frame < 3600) {
        ls_world_step(world, LS_BUTTON_RIGHT);
    }
    printf("%s at x = %g after %d frames, with %d rings\n",
           player->state == LS_PLAYER_FINISHED ? "finished" : "stopped", player->x / 256.0,
           (int)ls_world_act(world)->frame, (int)player->rings);
    ls_world_destroy(world);
    ls_stage_destroy(stage);
    return 0;
}
