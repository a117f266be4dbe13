// The size of a theme's picture, which follows from the bundled one that it replaces or resembles.
#include <math.h>
#include <string.h>

#include "engine/draw/likeness.h"
#include "pictures/art_files.h"

enum { ICON_FIGURE_HEIGHT = 16 };

/// The same pose of the character that it is like, or else of any that has it.
static bool size_of_model(const ls_art_files *files, const ls_character *character, const char *pose,
                          ls_picture_size *size) {
    g_autofree char *name = g_strjoin("/", character->like, pose, NULL);
    bool found = ls_art_files_size(files, name, size);
    for (size_t i = 0; !found && ls_character_at(i) != NULL; i++) {
        g_autofree char *other = g_strjoin("/", ls_character_at(i)->name, pose, NULL);
        found = ls_art_files_size(files, other, size);
    }
    return found;
}

static int32_t feet_in(const ls_character *character, const char *pose) {
    return ls_is_curled_pose(pose) ? character->ball_tall : character->standing_tall;
}

/// A bundled frame has room all round the body. One that is lower has been cut close, as pixel art is, so it
/// keeps its size and stands on its bottom edge.
static ls_picture_size size_pose(const ls_theme_picture *picture, const ls_picture_size *model,
                                 int32_t feet) {
    ls_theme_picture unfitted = *picture;
    if (picture->path != NULL && picture->said.width == 0 && picture->said.height == 0) {
        unfitted.said.height = fmin(picture->facts.height, model->height);
    }
    ls_picture_size size = ls_size_picture(&unfitted, model);
    const bool anchored = picture->said.anchor[0] >= 0 || picture->facts.anchor[0] >= 0;
    if (!anchored && feet != 0 && size.height < model->height) {
        size.anchor[1] = fmax(1 - (feet + 1) / size.height, 0);
    }
    return size;
}

static ls_picture_size as_icon(ls_picture_size size, const ls_picture_size *model, int32_t feet) {
    const double figure = size.height < model->height ? size.height : 2 * feet + 1;
    const double zoom = ICON_FIGURE_HEIGHT / figure;
    return (ls_picture_size){size.frames, size.width * zoom, size.height * zoom, {0.5, 0.5}};
}

ls_picture_size ls_art_files_themed_size(const ls_art_files *files, const ls_theme *theme, const char *name) {
    const ls_theme_picture *picture = ls_theme_picture_named(theme, name);
    ls_picture_size usual;
    if (ls_art_files_size(files, name, &usual)) {
        return ls_size_picture(picture, &usual);
    }
    const ls_character *character = ls_character_pictured(&theme->characters, name);
    if (character == NULL) {
        return picture->size;
    }
    const char *pose = picture->icon_from != NULL ? picture->icon_from : strchr(name, '/') + 1;
    if (!size_of_model(files, character, pose, &usual)) {
        return picture->size;
    }
    const int32_t feet = g_str_equal(pose, "icon") ? 0 : feet_in(character, pose);
    const ls_picture_size size = size_pose(picture, &usual, feet);
    return picture->icon_from != NULL ? as_icon(size, &usual, feet) : size;
}
