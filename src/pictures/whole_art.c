// Art with every sprite drawn at once, for a game that must not pause to draw one.
#include <string.h>

#include "pictures/art_files.h"
#include "pictures/own_picture.h"

typedef struct whole_art {
    ls_art art; ///< First, so that a pointer to it is one to the whole.
    ls_art_files *files;
    ls_theme *theme;
} whole_art;

static void free_sprites(ls_sprite *sprites, size_t count) {
    for (size_t i = 0; i < count; i++) {
        g_free((gpointer)sprites[i].name);
        g_free(sprites[i].sheet.pixels);
    }
    g_free(sprites);
}

void ls_art_set_theme(ls_art *art, const ls_theme *theme) {
    whole_art *whole = (whole_art *)art;
    if (whole->theme != NULL && strcmp(whole->theme->signature, theme->signature) == 0) {
        return;
    }
    free_sprites(art->themed, art->themed_count);
    ls_theme_unref(whole->theme);
    whole->theme = ls_theme_ref(theme);
    art->look = &theme->look;
    art->themed = g_new0(ls_sprite, g_hash_table_size(theme->pictures) + 1);
    art->themed_count = 0;
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(theme->pictures), (GCompareFunc)strcmp);
    size_t room = LS_MOST_OWN_PIXELS;
    for (const GList *name = names; name != NULL; name = name->next) {
        ls_sprite *sprite = &art->themed[art->themed_count++];
        sprite->name = g_strdup(name->data);
        ls_art_files_draw_themed(whole->files, theme, name->data, art->scale, room, sprite);
        room -= MIN(room, (size_t)sprite->sheet.width * (size_t)sprite->sheet.height);
    }
}

ls_art *ls_art_load_in(const ls_theme *theme, double scale, ls_error *error) {
    ls_art_files *files = ls_art_files_open(NULL, error);
    if (files == NULL) {
        return NULL;
    }
    const size_t count = ls_art_files_count(files);
    whole_art *whole = g_new(whole_art, 1);
    *whole =
        (whole_art){.art = {.scale = scale, .sprites = g_new0(ls_sprite, count + 1), .sprite_count = count},
                    .files = files};
    g_autoptr(ls_art) art = &whole->art;
    for (size_t i = 0; i < count; i++) {
        art->sprites[i].name = g_strdup(ls_art_files_name(files, i));
        if (!ls_art_files_draw(files, i, scale, &art->sprites[i], error)) {
            return NULL;
        }
    }
    ls_art_set_theme(art, theme != NULL ? theme : ls_art_files_theme(files));
    return g_steal_pointer(&art);
}

void ls_art_free(ls_art *art) {
    if (art != NULL) {
        whole_art *whole = (whole_art *)art;
        free_sprites(art->sprites, art->sprite_count);
        free_sprites(art->themed, art->themed_count);
        ls_art_files_close(whole->files);
        ls_theme_unref(whole->theme);
        g_free(whole);
    }
}

void ls_check_theme_pictures(const ls_theme *theme, ls_report *report) {
    g_autoptr(GList) pictures = g_hash_table_get_values(theme->pictures);
    for (const GList *at = pictures; at != NULL; at = at->next) {
        const ls_theme_picture *picture = at->data;
        ls_sprite sprite = {0};
        ls_error error;
        if (picture->path != NULL &&
            g_ptr_array_find_with_equal_func(theme->own_files, picture->path, g_str_equal, NULL) &&
            !ls_draw_theme_picture(picture, picture->size, 1, LS_MOST_OWN_PIXELS, &sprite,
                                   &(ls_report){.file = picture->file, .error = &error})) {
            ls_report_warning(report, NULL, "%s; a placeholder is shown", error.message);
        }
        g_free(sprite.sheet.pixels);
    }
}
