#include "edit/preview/lazy_art.h"

#include <math.h>

#include "pictures/own_picture.h"

typedef struct ls_kept_sprite {
    ls_sprite drawn, stretched;
    double drawn_scale, stretched_scale; ///< 0 until there is one.
} kept_sprite;

static int32_t times(int32_t length, double factor) {
    return (int32_t)round(length * factor);
}

static void stretch(kept_sprite *kept, double scale) {
    const ls_sprite *from = &kept->drawn;
    const double factor = scale / kept->drawn_scale;
    const int32_t width = MAX(times(from->sheet.width / from->frame_count, factor), 1) * from->frame_count;
    const int32_t height = MAX(times(from->sheet.height, factor), 1);
    const ls_image sheet = {g_renew(ls_colour, kept->stretched.sheet.pixels, (size_t)width * (size_t)height),
                            width, height, width};
    for (int32_t y = 0; y < height; y++) {
        const ls_colour *row = ls_image_row(&from->sheet, y * from->sheet.height / height);
        for (int32_t x = 0; x < width; x++) {
            ls_image_row(&sheet, y)[x] = row[(int64_t)x * from->sheet.width / width];
        }
    }
    kept->stretched = (ls_sprite){from->name, sheet, from->frame_count, times(from->anchor_x, factor),
                                  .anchor_y = times(from->anchor_y, factor)};
    kept->stretched_scale = scale;
}

/// Stretching up from a few pixels would show nothing, and would multiply their rounding.
static bool can_stretch(const kept_sprite *kept, double scale) {
    return kept->drawn.sheet.pixels != NULL && scale <= 8 * kept->drawn_scale;
}

static bool is_time_to_draw(const ls_lazy_art *lazy, const kept_sprite *kept) {
    return kept->drawn_scale != lazy->art.scale && (lazy->owes_one || !can_stretch(kept, lazy->art.scale) ||
                                                    g_get_monotonic_time() <= lazy->deadline);
}

static void begin_drawing(ls_lazy_art *lazy, kept_sprite *kept) {
    g_clear_pointer(&kept->drawn.sheet.pixels, g_free);
    kept->drawn_scale = lazy->art.scale;
    lazy->owes_one = false;
}

static const ls_sprite *at_scale(ls_lazy_art *lazy, kept_sprite *kept) {
    if (kept->drawn_scale == lazy->art.scale) {
        return &kept->drawn;
    }
    if (kept->stretched_scale != lazy->art.scale) {
        stretch(kept, lazy->art.scale);
    }
    lazy->stretched = true;
    return &kept->stretched;
}

static void prepare(void *context, ls_sprite *sprite) {
    ls_lazy_art *lazy = context;
    const size_t index = (size_t)(sprite - lazy->art.sprites);
    kept_sprite *kept = &lazy->kept[index];
    if (is_time_to_draw(lazy, kept)) {
        begin_drawing(lazy, kept);
        if (!ls_art_files_draw_themed(lazy->files, lazy->theme, kept->drawn.name, lazy->art.scale,
                                      LS_MOST_OWN_PIXELS / 4, &kept->drawn) &&
            !ls_art_files_draw(lazy->files, index, lazy->art.scale, &kept->drawn, NULL)) {
            g_clear_pointer(&kept->drawn.sheet.pixels, g_free);
        }
    }
    *sprite = *at_scale(lazy, kept);
}

static void free_own(gpointer data) {
    kept_sprite *kept = data;
    g_free(kept->drawn.sheet.pixels);
    g_free(kept->stretched.sheet.pixels);
    g_free(kept);
}

static kept_sprite *kept_in(GHashTable *table, const char *name) {
    kept_sprite *kept = g_hash_table_lookup(table, name);
    if (kept == NULL) {
        kept = g_new0(kept_sprite, 1);
        g_hash_table_insert(table, g_strdup(name), kept);
    }
    return kept;
}

static const ls_sprite *find_themed(ls_lazy_art *lazy, const char *name) {
    if (ls_theme_picture_named(lazy->theme, name) == NULL) {
        return NULL;
    }
    kept_sprite *kept = kept_in(lazy->themed, name);
    if (is_time_to_draw(lazy, kept)) {
        begin_drawing(lazy, kept);
        ls_art_files_draw_themed(lazy->files, lazy->theme, name, lazy->art.scale, LS_MOST_OWN_PIXELS / 4,
                                 &kept->drawn);
    }
    return at_scale(lazy, kept);
}

static const ls_sprite *find_own(void *context, const char *name) {
    ls_lazy_art *lazy = context;
    const ls_picture *picture = ls_art_files_picture(lazy->files, name);
    if (picture == NULL) {
        return find_themed(lazy, name);
    }
    // Dragging a picture's size makes a new sprite at each step, and nothing says when one is done with.
    if (lazy->own_pixels > LS_MOST_OWN_PIXELS / 2) {
        g_hash_table_remove_all(lazy->own);
        lazy->own_pixels = 0;
    }
    kept_sprite *kept = kept_in(lazy->own, name);
    if (is_time_to_draw(lazy, kept)) {
        begin_drawing(lazy, kept);
        ls_draw_own_picture(picture, lazy->art.scale, LS_MOST_OWN_PIXELS / 4, &kept->drawn,
                            &(ls_report){.file = ""});
        lazy->own_pixels += (size_t)kept->drawn.sheet.width * (size_t)kept->drawn.sheet.height;
    }
    return at_scale(lazy, kept);
}

ls_lazy_art *ls_lazy_art_new(ls_art_files *files, double scale) {
    const size_t count = ls_art_files_count(files);
    ls_lazy_art *lazy = g_new(ls_lazy_art, 1);
    *lazy = (ls_lazy_art){
        .art = {scale, g_new0(ls_sprite, count + 1), count, prepare, lazy, .find_other = find_own},
        .themed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_own),
        .deadline = G_MAXINT64,
        .files = files,
        .kept = g_new0(kept_sprite, count + 1),
        .own = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_own),
    };
    for (size_t i = 0; i < count; i++) {
        lazy->art.sprites[i].name = lazy->kept[i].drawn.name = ls_art_files_name(files, i);
    }
    ls_lazy_art_follow_theme(lazy);
    return lazy;
}

bool ls_lazy_art_follow_theme(ls_lazy_art *lazy) {
    const ls_theme *theme = ls_art_files_theme(lazy->files);
    if (lazy->theme != NULL && g_str_equal(theme->signature, lazy->theme->signature)) {
        return false;
    }
    for (kept_sprite *kept = lazy->kept; kept < lazy->kept + lazy->art.sprite_count; kept++) {
        g_clear_pointer(&kept->drawn.sheet.pixels, g_free);
        kept->drawn_scale = kept->stretched_scale = 0;
    }
    g_hash_table_remove_all(lazy->themed);
    ls_theme_unref(lazy->theme);
    lazy->theme = ls_theme_ref(theme);
    lazy->art.look = &theme->look;
    return true;
}

void ls_lazy_art_free(ls_lazy_art *lazy) {
    for (size_t i = 0; i < lazy->art.sprite_count; i++) {
        g_free(lazy->kept[i].drawn.sheet.pixels);
        g_free(lazy->kept[i].stretched.sheet.pixels);
    }
    g_hash_table_unref(lazy->own);
    g_hash_table_unref(lazy->themed);
    ls_theme_unref(lazy->theme);
    g_free(lazy->kept);
    g_free(lazy->art.sprites);
    g_free(lazy);
}
