// Acts are known by the names that the original projects give them.
#include <string.h>

#include "convert/classic/reading.h"

typedef struct act_fact {
    ls_classic_game game;
    const char *name;
    int value;
} act_fact;

/// The starting line; or for S3K, which word of its table holds that.
static const act_fact wet_acts[] = {
    {LS_GAME_S1, "labyrinth zone act 1", 184},       {LS_GAME_S1, "labyrinth zone act 2", 808},
    {LS_GAME_S1, "labyrinth zone act 3", 2304},      {LS_GAME_S1, "scrap brain zone act 3", 552},
    {LS_GAME_S2, "chemical plant zone act 2", 1808}, {LS_GAME_S2, "aquatic ruin zone act 1", 1040},
    {LS_GAME_S2, "aquatic ruin zone act 2", 1296},   {LS_GAME_S3K, "angel island zone act 1", 0},
    {LS_GAME_S3K, "angel island zone act 2", 1},     {LS_GAME_S3K, "hydrocity zone act 1", 2},
    {LS_GAME_S3K, "hydrocity zone act 2", 3},        {LS_GAME_S3K, "carnival night zone act 2", 7},
    {LS_GAME_S3K, "icecap zone act 2", 11},          {LS_GAME_S3K, "launch base zone act 2", 13},
};

/// The y at which each comes round to its top.
static const act_fact wrapping_acts[] = {
    {LS_GAME_S1, "labyrinth zone act 3", 2048},      {LS_GAME_S1, "scrap brain zone act 2", 2048},
    {LS_GAME_S2, "metropolis zone", 2048},           {LS_GAME_S3K, "icecap zone act 1", 2048},
    {LS_GAME_S3K, "marble garden zone act 1", 4096},
};

bool ls_is_known_act(const ls_project *project, ls_classic_game game, const char *name) {
    g_autofree char *lower = g_ascii_strdown(ls_project_level_name(project), -1);
    // An export may keep such a name, but its chunks are numbered afresh, and it says where its water is.
    return project->game->id == game && strstr(lower, name) != NULL &&
           ls_project_value(project, LS_FRAME_KEY) == NULL;
}

static bool read_s3k_line(const ls_project *project, int word, int *line) {
    g_autofree char *tiles = g_strdelimit(g_strdup(ls_project_value(project, "colarr1")), "\\", '/');
    g_autofree char *folder = g_path_get_dirname(tiles);
    g_autofree char *name = g_build_filename(folder, "StartingWaterHeights.bin", NULL);
    g_autofree char *path = ls_project_path(project, name);
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        ls_report_warning(project->report, NULL,
                          "this act has water, but is left dry: there is no \"waterheight\" and no %s", name);
        return true;
    }
    g_auto(ls_project_file) file = {0};
    const size_t offset = 2 * (size_t)word;
    if (!ls_project_read_named(project, name, (ls_file_form){offset + 2, 1024, false}, &file)) {
        return false;
    }
    *line = (int)ls_word_at(file.bytes, offset);
    return true;
}

bool ls_read_classic_water(const ls_project *project, int *line) {
    if (ls_project_value(project, "waterheight") != NULL) {
        return ls_project_number(project, "waterheight", 16, UINT16_MAX, line);
    }
    for (const act_fact *act = wet_acts; act < wet_acts + G_N_ELEMENTS(wet_acts); act++) {
        // An act's intro and its boss have longer names, and are dry.
        if (!ls_is_known_act(project, act->game, act->name) ||
            strlen(ls_project_level_name(project)) != strlen(act->name)) {
            continue;
        }
        if (act->game == LS_GAME_S3K) {
            return read_s3k_line(project, act->value, line);
        }
        *line = act->value;
    }
    return true;
}

void ls_warn_of_wrapping(const ls_project *project) {
    for (size_t i = 0; i < G_N_ELEMENTS(wrapping_acts); i++) {
        if (ls_is_known_act(project, wrapping_acts[i].game, wrapping_acts[i].name)) {
            ls_report_warning(project->report, NULL,
                              "in the game, %s wraps from y = %d round to its top; a stage cannot, so a way "
                              "through there ends in a pit",
                              ls_project_level_name(project), wrapping_acts[i].value);
        }
    }
}
