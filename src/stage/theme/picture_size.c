#include <math.h>

#include "loopsmith/creature.h"
#include "stage/theme/reading.h"

enum { PLACEHOLDER_SIZE = 32 };

static const double shape_tolerance = 0.04;

/// A strip that is as long as some whole number of the replaced picture's frames has that many.
static int32_t frames_of(const ls_theme_picture *picture, const ls_picture_size *replaced) {
    if (picture->said.frames != 0 || picture->facts.frames > 1 || replaced == NULL ||
        picture->role == LS_ROLE_FILL || picture->role == LS_ROLE_STRIP) {
        return picture->said.frames != 0 ? picture->said.frames : picture->facts.frames;
    }
    const double fitting = picture->facts.width / picture->facts.height * replaced->height / replaced->width;
    const double squares = picture->facts.width / picture->facts.height;
    const double count = fabs(fitting - round(fitting)) < shape_tolerance ? fitting : squares;
    return fabs(count - round(count)) < shape_tolerance && count < LS_MAX_PICTURE_FRAMES + 0.5 &&
                   count > 1.5 && replaced->frames > 1
               ? (int32_t)round(count)
               : 1;
}

static void place_anchor(const ls_theme_picture *picture, const ls_picture_size *replaced,
                         ls_picture_size *size) {
    const double *own = picture->said.anchor[0] >= 0 ? picture->said.anchor : picture->facts.anchor;
    if (picture->path != NULL && own[0] >= 0) {
        size->anchor[0] = fmin(own[0] * size->frames / picture->facts.width, 1);
        size->anchor[1] = fmin(own[1] / picture->facts.height, 1);
    } else if (replaced != NULL) {
        size->anchor[0] = replaced->anchor[0];
        size->anchor[1] = replaced->anchor[1];
    } else if (picture->role == LS_ROLE_STANDING || picture->role == LS_ROLE_HANGING) {
        size->anchor[1] = picture->role == LS_ROLE_STANDING;
    }
}

ls_picture_size ls_size_picture(const ls_theme_picture *picture, const ls_picture_size *replaced) {
    ls_picture_size size = {1, PLACEHOLDER_SIZE, PLACEHOLDER_SIZE, {0.5, 0.5}};
    if (picture->path != NULL) {
        size.frames = (int32_t)fmin(frames_of(picture, replaced), picture->facts.width);
        const double shape = picture->facts.width / size.frames / picture->facts.height;
        const bool fitted = replaced != NULL && picture->role != LS_ROLE_FILL;
        size.height = fitted ? replaced->height : picture->facts.height;
        if (picture->said.height != 0 || picture->said.width != 0) {
            size.height = picture->said.height != 0 ? picture->said.height : picture->said.width / shape;
        }
        size.width = picture->said.width != 0 ? picture->said.width : size.height * shape;
    }
    place_anchor(picture, replaced, &size);
    return size;
}

static const ls_picture_size *cast(ls_theme *theme, const char *name, ls_picture_role role) {
    ls_theme_picture *picture = g_hash_table_lookup(theme->pictures, name);
    if (picture == NULL) {
        return NULL;
    }
    picture->role = role;
    picture->size = ls_size_picture(picture, picture->replaced.frames != 0 ? &picture->replaced : NULL);
    return &picture->size;
}

static double across(const ls_picture_size *size, int axis) {
    return (axis == 0 ? size->width : size->height) * fmax(size->anchor[axis], 1 - size->anchor[axis]);
}

/// Past its reach a picture would be cut off where chunks or views end, so it is made to fit.
static void fit(const ls_theme_link *link, const char *name, double reach, double limit) {
    ls_theme_picture *picture = g_hash_table_lookup(link->theme->pictures, name);
    if (reach > limit + 0.01) {
        ls_report_warning(link->report, NULL,
                          "%s: it reaches %.0f pixels from its anchor, and is shrunk to the limit of %.0f",
                          picture->file, reach, limit);
        picture->said.width = picture->size.width *= limit / reach;
        picture->said.height = picture->size.height *= limit / reach;
    }
}

static void size_material(const ls_theme_link *link, ls_material *material) {
    cast(link->theme, material->fill, LS_ROLE_FILL);
    for (ls_facet face = 0; face < LS_FACET_COUNT; face++) {
        for (ls_trim *trim = material->trims[face];
             trim < material->trims[face] + material->trim_counts[face]; trim++) {
            const ls_picture_size *size = cast(link->theme, trim->picture, LS_ROLE_SPRITE);
            if (size != NULL) {
                fit(link, trim->picture, hypot(across(size, 0), across(size, 1)), LS_STAMP_REACH);
                trim->width = (float)size->width;
                trim->reach = (float)hypot(across(size, 0), across(size, 1));
            }
        }
    }
    for (ls_prop *prop = material->props; prop < material->props + material->prop_count; prop++) {
        const ls_picture_size *size =
            cast(link->theme, prop->picture, prop->hangs ? LS_ROLE_HANGING : LS_ROLE_STANDING);
        fit(link, prop->picture, hypot(across(size, 0), across(size, 1)), LS_PROP_REACH);
        prop->width = (float)size->width;
        prop->height = (float)(size->height * (prop->hangs ? 1 - size->anchor[1] : size->anchor[1]));
        prop->reach = (float)hypot(across(size, 0), across(size, 1));
    }
}

void ls_size_pictures(const ls_theme_link *link) {
    ls_theme *theme = link->theme;
    GHashTableIter each;
    g_hash_table_iter_init(&each, theme->pictures);
    for (gpointer name, picture; g_hash_table_iter_next(&each, &name, &picture);) {
        cast(theme, name, ((ls_theme_picture *)picture)->role);
    }
    for (size_t i = 0; i < theme->look.material_count; i++) {
        size_material(link, &theme->look.materials[i]);
    }
    for (const ls_backdrop_layer *layer = theme->look.layers;
         layer < theme->look.layers + theme->look.layer_count; layer++) {
        cast(theme, layer->picture, layer->count == 0 && layer->x < 0 ? LS_ROLE_STRIP : LS_ROLE_SPRITE);
    }
}
