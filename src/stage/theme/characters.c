#include "stage/theme/characters.h"

#include <string.h>

#include "stage/document/document.h"
#include "stage/io/names.h"
#include "stage/theme/theme.h"

// In pixels. Walls are felt 10 from the centre whatever the radii, so the feet must stay inside that; a glide
// has radii of 10, and must not make the body grow; and the head's sensors must reach what the centre would
// hit.
enum { NARROWEST = 5, WIDEST = 9, SHORTEST = 12, TALLEST = 24, WEAKEST_JUMP = 1, STRONGEST_JUMP = 12 };

static const char *const air_move_names[] = {[LS_AIR_MOVE_NONE] = "none",
                                             [LS_AIR_MOVE_DASH] = "dash",
                                             [LS_AIR_MOVE_FLY] = "fly",
                                             [LS_AIR_MOVE_GLIDE] = "glide",
                                             NULL};

static bool read_radii(ls_field field, int32_t *wide, int32_t *tall) {
    if (!ls_is_given(field)) {
        return true;
    }
    if (json_array_size(field.json) != 2) {
        ls_report_expected(field, "two radii, as [wide, tall]");
        return false;
    }
    return ls_read_integer(ls_element(&field, 0), NARROWEST, WIDEST, wide) &&
           ls_read_integer(ls_element(&field, 1), SHORTEST, TALLEST, tall);
}

static bool read_jump(ls_field field, ls_fixed *jump) {
    double speed = *jump / 256.0;
    const bool read = !ls_is_given(field) || ls_read_number(field, WEAKEST_JUMP, STRONGEST_JUMP, &speed);
    *jump = read ? ls_to_fixed(speed) : *jump;
    return read;
}

static bool read_model(ls_field field, ls_character *character) {
    if (!ls_is_given(field) && character->like[0] != '\0') {
        return true;
    }
    g_autofree const char **names = ls_character_names(NULL);
    int32_t index = 0;
    if (ls_is_given(field) && !ls_read_choice(field, names, &index)) {
        return false;
    }
    ls_character copy = *ls_character_at((size_t)index);
    memcpy(copy.like, copy.name, sizeof copy.like);
    memcpy(copy.name, character->name, sizeof copy.name);
    *character = copy;
    return true;
}

static bool read_body(const ls_field *field, ls_character *character) {
    const ls_field ball = ls_member(field, "ball");
    if (!read_radii(ls_member(field, "standing"), &character->standing_wide, &character->standing_tall) ||
        !read_radii(ball, &character->ball_wide, &character->ball_tall)) {
        return false;
    }
    if (!ls_is_given(ball)) {
        character->ball_wide = MIN(character->ball_wide, character->standing_wide);
        character->ball_tall = MIN(character->ball_tall, character->standing_tall);
    }
    return (character->ball_wide <= character->standing_wide &&
            character->ball_tall <= character->standing_tall) ||
           LS_REFUSE_FIELD(ball, "it cannot be larger curled than standing, which is [%d, %d]",
                           character->standing_wide, character->standing_tall);
}

static bool read_character(const ls_field *field, ls_character *character) {
    if (!ls_expect_object(*field) || !read_model(ls_member(field, "like"), character)) {
        return false;
    }
    json_decref(ls_unknown_members(
        field, (const char *[]){"like", "standing", "ball", "jump", "underwater_jump", "air_move", NULL}));
    const ls_field air_move = ls_member(field, "air_move");
    int32_t move = (int32_t)character->air_move;
    const ls_fixed super_gain = character->super_jump - character->jump;
    const bool read = read_body(field, character) && read_jump(ls_member(field, "jump"), &character->jump) &&
                      read_jump(ls_member(field, "underwater_jump"), &character->underwater_jump) &&
                      (!ls_is_given(air_move) || ls_read_choice(air_move, air_move_names, &move));
    character->air_move = (ls_air_move)move;
    character->super_jump = character->jump + super_gain;
    return read;
}

/// A name is a folder's, and is shown in the game's ASCII lettering.
static bool check_name(ls_field field, const char *name) {
    g_autofree const char **bundled = ls_character_names(NULL);
    const size_t length = strlen(name);
    if (length == 0 || length >= LS_CHARACTER_NAME_SIZE ||
        strspn(name, G_CSET_a_2_z G_CSET_DIGITS "_-") != length) {
        return LS_REFUSE_FIELD(field, "a character's name is 1 to %d of a-z, 0-9, _ and -",
                               LS_CHARACTER_NAME_SIZE - 1);
    }
    return ls_find_name(name, bundled) < 0 ||
           LS_REFUSE_FIELD(
               field,
               "a bundled character can be repainted but not changed; give a new name, and \"like\": \"%s\"",
               name);
}

/// NULL after an error.
static ls_character *place_for(ls_field field, const char *name, ls_own_characters *characters) {
    for (size_t i = 0; i < characters->count; i++) {
        if (g_str_equal(characters->at[i].name, name)) {
            return &characters->at[i];
        }
    }
    if (characters->count == G_N_ELEMENTS(characters->at)) {
        ls_report_error(field.report, ls_place_of(&field), "a theme may add %zu characters",
                        characters->count);
        return NULL;
    }
    ls_character *fresh = &characters->at[characters->count++];
    *fresh = (ls_character){0};
    g_strlcpy(fresh->name, name, sizeof fresh->name);
    return fresh;
}

bool ls_read_own_characters(ls_field field, ls_own_characters *characters) {
    if (ls_is_given(field) && !ls_expect_object(field)) {
        return false;
    }
    json_t *object = (json_t *)field.json;
    for (void *each = json_object_iter(object); each != NULL; each = json_object_iter_next(object, each)) {
        const ls_field member = ls_member(&field, json_object_iter_key(each));
        g_autofree char *name = g_ascii_strdown(json_object_iter_key(each), -1);
        ls_character *character = check_name(member, name) ? place_for(member, name, characters) : NULL;
        if (character == NULL || !read_character(&member, character)) {
            return false;
        }
    }
    return true;
}

static const char *pose_of(const ls_character *character, const char *picture) {
    const size_t length = strlen(character->name);
    return strncmp(picture, character->name, length) == 0 && picture[length] == '/' ? picture + length + 1
                                                                                    : NULL;
}

const ls_character *ls_character_pictured(const ls_own_characters *characters, const char *picture) {
    for (size_t i = 0; i < characters->count; i++) {
        if (pose_of(&characters->at[i], picture) != NULL) {
            return &characters->at[i];
        }
    }
    return NULL;
}

const char *ls_bundled_pose(const char *picture) {
    const char *pose = NULL;
    for (size_t i = 0; pose == NULL && ls_character_at(i) != NULL; i++) {
        pose = pose_of(ls_character_at(i), picture);
    }
    return pose;
}

void ls_lend_icons(const ls_own_characters *characters, GHashTable *pictures) {
    static const char *const poses[] = {"stand", "walk", "run", "roll"};
    for (const ls_character *each = characters->at; each < characters->at + characters->count; each++) {
        g_autofree char *icon_name = g_strconcat(each->name, "/icon", NULL);
        for (size_t i = 0; i < G_N_ELEMENTS(poses) && !g_hash_table_contains(pictures, icon_name); i++) {
            g_autofree char *name = g_strjoin("/", each->name, poses[i], NULL);
            const ls_theme_picture *pose = g_hash_table_lookup(pictures, name);
            if (pose != NULL && pose->path != NULL) {
                ls_theme_picture *icon = g_memdup2(pose, sizeof *pose);
                icon->file = g_strdup(pose->file);
                icon->path = g_strdup(pose->path);
                icon->icon_from = poses[i];
                g_hash_table_insert(pictures, g_strdup(icon_name), icon);
            }
        }
    }
}
