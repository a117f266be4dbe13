// Art at one scale, in one theme at a time.
#include <string.h>

#include "engine/draw/backdrop.h"
#include "pictures/art_files.h"
#include "pictures/own_picture.h"
#include "pictures/small_sheets.h"
#include "stage/threads/crew.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

typedef struct whole_art {
    ls_art art; ///< First, so that a pointer to it is one to the whole.
    ls_art_files *files;
    ls_theme *theme;
    gint room;                               ///< Pixels left for the theme's pictures.
    ls_patchwork *patchworks[LS_MAX_LAYERS]; ///< Layers with the same picture share the first one's.
} whole_art;

static void free_sprites(ls_sprite *sprites, size_t count) {
    for (size_t i = 0; i < count; i++) {
        g_free((gpointer)sprites[i].name);
        g_free(sprites[i].sheet.pixels);
    }
    g_free(sprites);
}

/// The first layer that is a strip of this picture, or the count of layers.
static size_t first_strip_of(const ls_look *look, const char *picture) {
    size_t i = 0;
    while (i < look->layer_count &&
           !(ls_is_strip(&look->layers[i]) && strcmp(look->layers[i].picture, picture) == 0)) {
        i++;
    }
    return i;
}

static void free_themed(whole_art *whole) {
    const ls_look *look = whole->art.look;
    free_sprites(whole->art.themed, whole->art.themed_count);
    for (size_t i = 0; look != NULL && i < look->layer_count; i++) {
        if (first_strip_of(look, look->layers[i].picture) == i) {
            ls_patchwork_free(whole->patchworks[i]);
        }
        whole->patchworks[i] = NULL;
    }
    ls_theme_unref(whole->theme);
}

void ls_art_set_theme(ls_art *art, const ls_theme *theme) {
    whole_art *whole = (whole_art *)art;
    if (whole->theme != NULL && strcmp(whole->theme->signature, theme->signature) == 0) {
        return;
    }
    free_themed(whole);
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

/// Fills and layers are laid out by the size of their pictures.
static bool needs_its_size(const ls_look *look, const char *picture) {
    bool needed = false;
    for (size_t i = 0; i < look->material_count; i++) {
        needed |= strcmp(look->materials[i].fill, picture) == 0;
    }
    for (size_t i = 0; i < look->layer_count; i++) {
        needed |= strcmp(look->layers[i].picture, picture) == 0;
    }
    return needed;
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
    } else {
        const size_t index = ls_art_files_index(whole->files, sprite->name);
        if (!ls_art_files_draw(whole->files, index, whole->art.scale, sprite, NULL)) {
            g_clear_pointer(&sprite->sheet.pixels, g_free);
            sprite->frame_count = 1;
        }
        ls_art_files_forget(whole->files, index);
    }
    if (!needs_its_size(whole->art.look, sprite->name)) {
        ls_crop_sheet(sprite);
    }
}

/// A strip is kept only as a patchwork. Should anything else show its picture, that is drawn again.
static void prepare_to_keep(whole_art *whole, ls_sprite *sprite) {
    const ls_look *look = whole->art.look;
    const size_t first = first_strip_of(look, sprite->name);
    if (first == look->layer_count) {
        prepare(whole, sprite);
    } else if (whole->patchworks[first] == NULL) {
        ls_sprite flat = {.name = sprite->name};
        prepare(whole, &flat);
        ls_patchwork *work = flat.sheet.pixels == NULL ? NULL : ls_patchwork_new(&flat);
        g_free(flat.sheet.pixels);
        for (size_t i = first; i < look->layer_count; i++) {
            if (ls_is_strip(&look->layers[i]) && strcmp(look->layers[i].picture, sprite->name) == 0) {
                whole->patchworks[i] = work;
            }
        }
    }
}

typedef struct drawing {
    whole_art *whole;
    /// Of the characters' sprites, named "character/pose", only those that start so are drawn.
    const char *prefix;
} drawing;

/// The theme's sprites come first, and then the bundled ones that it does not replace.
static void draw_nth(void *context, G_GNUC_UNUSED int worker, int job) {
    const drawing *d = context;
    const ls_art *art = &d->whole->art;
    if ((size_t)job < art->themed_count) {
        prepare_to_keep(d->whole, &art->themed[job]);
        return;
    }
    ls_sprite *sprite = &art->sprites[(size_t)job - art->themed_count];
    if (ls_theme_picture_named(d->whole->theme, sprite->name) == NULL &&
        (strchr(sprite->name, '/') == NULL || g_str_has_prefix(sprite->name, d->prefix))) {
        prepare_to_keep(d->whole, sprite);
    }
}

static void draw_with(ls_art *art, const char *prefix) {
    ls_crew *crew = ls_crew_of_all_cores();
    ls_crew_run(crew, draw_nth, &(drawing){(whole_art *)art, prefix},
                (int)(art->themed_count + art->sprite_count));
    ls_crew_free(crew);
#ifdef __GLIBC__
    malloc_trim(0); // Or the holes left by the full-sized sheets would stay resident.
#endif
}

void ls_art_draw_all(ls_art *art) {
    draw_with(art, "");
}

void ls_art_draw_for(ls_art *art, const ls_character *character) {
    g_autofree char *prefix = g_strdup_printf("%.*s/", (int)sizeof character->name, character->name);
    bool has_own = false;
    for (size_t i = 0; i < art->sprite_count; i++) {
        has_own |= g_str_has_prefix(art->sprites[i].name, prefix);
    }
    // One with no sprites of its own borrows from the others.
    draw_with(art, has_own ? prefix : "");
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
                                 .context = whole,
                                 .patchworks = whole->patchworks},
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
        free_themed(whole);
        ls_art_files_close(whole->files);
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
