// The stages that a file stands for: itself, or all those of a list.
#ifndef CLI_LINEUP_H
#define CLI_LINEUP_H

#include "game/game.h"

typedef struct lineup {
    GArray *stages; ///< Of game_stage.
    char *title;
    char *list_name; ///< In ASCII; NULL for a stage by itself.
} lineup;

/// Loads and checks every stage. Release with lineup_clear(), after a failure too.
bool lineup_load(lineup *l, const char *path, ls_error *error);

void lineup_clear(lineup *l);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(lineup, lineup_clear)

#endif
