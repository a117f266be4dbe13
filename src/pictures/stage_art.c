// A stage's own pictures among the game's art.
#include <stdlib.h>
#include <string.h>

#include "pictures/art_files.h"
#include "pictures/own_picture.h"
#include "pictures/small_sheets.h"

typedef struct listing {
    GHashTable *by_sprite;
    GPtrArray *pictures; ///< In the stage's order.
} listing;

static void list_once(void *context, const ls_picture *picture) {
    const listing *list = context;
    if (g_hash_table_add(list->by_sprite, (gpointer)picture->sprite)) {
        g_ptr_array_add(list->pictures, (gpointer)picture);
    }
}

GPtrArray *ls_pictures_of(const ls_stage *stage) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    listing list = {seen, g_ptr_array_new()};
    ls_stage_visit_pictures(stage, list_once, &list);
    return list.pictures;
}

static int compare_sprites(const void *a, const void *b) {
    return strcmp(((const ls_sprite *)a)->name, ((const ls_sprite *)b)->name);
}

void ls_art_add_pictures(ls_art *art, const ls_stage *stage) {
    g_autoptr(ls_theme) theme = ls_theme_of(stage);
    ls_art_set_theme(art, theme);
    g_autoptr(GPtrArray) pictures = ls_pictures_of(stage);
    ls_sprite *sprites = g_new0(ls_sprite, art->sprite_count + pictures->len + 1);
    size_t count = 0;
    size_t room = LS_MOST_OWN_PIXELS;
    for (; count < pictures->len; count++) {
        const ls_picture *picture = pictures->pdata[count];
        ls_sprite *old = (ls_sprite *)ls_art_find(art, picture->sprite);
        ls_sprite *sprite = &sprites[count];
        if (old != NULL) {
            *sprite = *old;
            old->sheet.pixels = NULL;
        } else {
            ls_draw_own_picture(picture, art->scale, room, sprite, &(ls_report){.file = picture->file});
        }
        sprite->name = g_strdup(picture->sprite);
        room -= MIN(room, (size_t)sprite->sheet.width * (size_t)sprite->sheet.height);
        ls_crop_sheet(sprite);
    }
    for (size_t i = 0; i < art->sprite_count; i++) {
        if (art->sprites[i].name[0] != LS_PICTURE_SPRITE_MARK) {
            sprites[count++] = art->sprites[i];
        } else {
            g_free((gpointer)art->sprites[i].name);
            g_free(art->sprites[i].sheet.pixels);
        }
    }
    qsort(sprites, count, sizeof *sprites, compare_sprites);
    g_free(art->sprites);
    art->sprites = sprites;
    art->sprite_count = count;
}

ls_art *ls_art_load_for(const ls_stage *stage, double scale, ls_error *error) {
    g_autoptr(ls_theme) theme = ls_theme_of(stage);
    ls_art *art = ls_art_load_in(theme, scale, error);
    if (art != NULL) {
        ls_art_add_pictures(art, stage);
    }
    return art;
}

void ls_check_pictures(const ls_stage *stage, ls_report *report) {
    g_autoptr(ls_theme) theme = ls_theme_of(stage);
    ls_check_theme_pictures(theme, report);
    g_autoptr(GPtrArray) pictures = ls_pictures_of(stage);
    g_autoptr(GHashTable) tried = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < pictures->len; i++) {
        const ls_picture *picture = pictures->pdata[i];
        ls_sprite sprite = {0};
        ls_error error;
        if (g_hash_table_add(tried, (gpointer)picture->path) &&
            !ls_draw_own_picture(picture, 1, LS_MOST_OWN_PIXELS, &sprite,
                                 &(ls_report){.file = picture->file, .error = &error})) {
            ls_report_warning(report, NULL, "%s; a placeholder is shown", error.message);
        }
        g_free(sprite.sheet.pixels);
    }
}
