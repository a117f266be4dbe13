#include "editor/play_art.h"

static gpointer load(gpointer data) {
    play_art *p = data;
    ls_art *art = ls_art_load_in(p->theme, ls_view_scale(p->loading_height), &p->error);
    if (art != NULL) {
        ls_art_draw_all(art);
    }
    g_atomic_int_set(&p->loaded, true);
    return art;
}

static void collect(play_art *p) {
    if (p->loader != NULL) {
        ls_art_free(p->art);
        p->art = g_thread_join(g_steal_pointer(&p->loader));
        p->height = p->loading_height;
    }
}

bool play_art_fits(const play_art *p, int height, const ls_theme *theme) {
    return p->theme != NULL && p->loading_height == height &&
           g_str_equal(p->theme->signature, theme->signature);
}

void play_art_want(play_art *p, int height, const ls_theme *theme) {
    if (g_atomic_int_get(&p->loaded)) {
        collect(p);
    }
    if (p->loader == NULL && !play_art_fits(p, height, theme)) {
        ls_theme_unref(p->theme);
        p->theme = ls_theme_ref(theme);
        p->loading_height = height;
        p->loaded = false;
        p->loader = g_thread_new("art", load, p);
    }
}

const ls_art *play_art_get(play_art *p, int height, const ls_theme *theme) {
    play_art_want(p, height, theme);
    if (p->art == NULL || p->art->look != &p->theme->look) {
        collect(p);
    }
    return p->art;
}

void play_art_clear(play_art *p) {
    collect(p);
    g_clear_pointer(&p->art, ls_art_free);
    g_clear_pointer(&p->theme, ls_theme_unref);
}
