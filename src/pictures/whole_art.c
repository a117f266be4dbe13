// Art at one scale, in one theme at a time.
#include <string.h>

#include "pictures/art_files.h"
#include "pictures/own_picture.h"

typedef struct whole_art {
    ls_art art; ///< First, so that a pointer to it is one to the whole.
    ls_art_files *files;
    ls_theme *theme;
    gint room; ///< Pixels left for the theme's pictures.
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
    whole->room = LS_MOST_OWN_PIXELS;
    for (const GList *name = names; name != NULL; name = name->next) {
        art->themed[art->themed_count++].name = g_strdup(name->data);
    }
}

/// Threads may each prepare a different sprite.
static void prepare(void *context, ls_sprite *sprite) {
    whole_art *whole = context;
    if (sprite->frame_count != 0) {
        return;
    }
    const size_t room = (size_t)MAX(g_atomic_int_get(&whole->room), 0);
    if (ls_art_files_draw_themed(whole->files, whole->theme, sprite->name, whole->art.scale, room, sprite)) {
        g_atomic_int_add(&whole->room, -sprite->sheet.width * sprite->sheet.height);
    } else if (!ls_art_files_draw(whole->files, ls_art_files_index(whole->files, sprite->name),
                                  whole->art.scale, sprite, NULL)) {
        g_clear_pointer(&sprite->sheet.pixels, g_free);
        sprite->frame_count = 1;
    }
}

static void prepare_in_pool(gpointer sprite, gpointer whole) {
    prepare(whole, sprite);
}

void ls_art_draw_all(ls_art *art) {
    const whole_art *whole = (whole_art *)art;
    GThreadPool *pool = g_thread_pool_new(prepare_in_pool, art, (int)g_get_num_processors(), TRUE, NULL);
    for (size_t i = 0; i < art->themed_count; i++) {
        g_thread_pool_push(pool, &art->themed[i], NULL);
    }
    for (size_t i = 0; i < art->sprite_count; i++) {
        if (ls_theme_picture_named(whole->theme, art->sprites[i].name) == NULL) {
            g_thread_pool_push(pool, &art->sprites[i], NULL);
        }
    }
    g_thread_pool_free(pool, FALSE, TRUE);
}

ls_art *ls_art_load_in(const ls_theme *theme, double scale, ls_error *error) {
    ls_art_files *files = ls_art_files_open(NULL, error);
    if (files == NULL) {
        return NULL;
    }
    const size_t count = ls_art_files_count(files);
    whole_art *whole = g_new(whole_art, 1);
    *whole = (whole_art){.art = {.scale = scale,
                                 .sprites = g_new0(ls_sprite, count + 1),
                                 .sprite_count = count,
                                 .prepare = prepare,
                                 .context = whole},
                         .files = files};
    ls_art *art = &whole->art;
    for (size_t i = 0; i < count; i++) {
        art->sprites[i].name = g_strdup(ls_art_files_name(files, i));
    }
    ls_art_set_theme(art, theme != NULL ? theme : ls_art_files_theme(files));
    return art;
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
