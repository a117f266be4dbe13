#include "engine/draw/likeness.h"

#include <stdio.h>
#include <string.h>

static bool is_among(const char *pose, const char *const *poses) {
    while (*poses != NULL && strcmp(*poses, pose) != 0) {
        poses++;
    }
    return *poses != NULL;
}

bool ls_is_curled_pose(const char *pose) {
    return is_among(pose, (const char *[]){"roll", "drop_dash", NULL});
}

static int32_t height_in(const ls_character *character, const char *pose) {
    return ls_is_curled_pose(pose) ? character->ball_tall : character->standing_tall;
}

static const ls_character *model_of(const ls_character *character) {
    for (size_t i = 0; ls_character_at(i) != NULL; i++) {
        if (strncmp(ls_character_at(i)->name, character->like, sizeof character->like) == 0) {
            return ls_character_at(i);
        }
    }
    return character;
}

/// Better the right creature in the wrong pose, than one that turns into another as it moves.
static const char *const *nearest_poses(const char *pose) {
    static const char *const curled[] = {"roll", "walk", "run", "stand", NULL};
    static const char *const moving[] = {"walk", "run", "stand", "roll", NULL};
    static const char *const still[] = {"stand", "walk", "run", "roll", NULL};
    if (ls_is_curled_pose(pose) || strcmp(pose, "spin_dash") == 0) {
        return curled;
    }
    return is_among(pose, (const char *[]){"walk", "run", "push", "climb", "clamber", NULL}) ? moving : still;
}

typedef struct search {
    const ls_art *art;
    int32_t height; ///< From the centre to the feet, as the character is.
    ls_likeness found;
} search;

static bool try_picture(search *s, const ls_character *whose, const char *pose) {
    snprintf(s->found.sprite, sizeof s->found.sprite, "%.*s/%s", (int)sizeof whose->name, whose->name, pose);
    s->found.lift = strcmp(pose, "icon") == 0 ? 0 : height_in(whose, pose) - s->height;
    return ls_art_find(s->art, s->found.sprite) != NULL;
}

ls_likeness ls_likeness_of(const ls_art *art, const ls_character *character, const char *pose) {
    search s = {.art = art, .height = height_in(character, pose)};
    const ls_character *model = model_of(character);
    bool found = try_picture(&s, character, pose);
    if (model != character && strcmp(pose, "icon") != 0) {
        for (const char *const *other = nearest_poses(pose); !found && *other != NULL; other++) {
            found = try_picture(&s, character, *other);
        }
    }
    // What is left is an air move that the model does not have.
    (void)(found || try_picture(&s, model, pose) ||
           (model != character && try_picture(&s, model, ls_is_curled_pose(pose) ? "roll" : "spring")) ||
           try_picture(&s, ls_character_at(0), pose) || try_picture(&s, ls_character_at(0), "spring"));
    return s.found;
}
