#include "editor/play_art.h"

static gpointer load(gpointer data) {
    play_art *p = data;
    ls_art *art = ls_art_load(ls_view_scale(p->loading_height), &p->error);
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

void play_art_want(play_art *p, int height) {
    if (g_atomic_int_get(&p->loaded)) {
        collect(p);
    }
    if (p->loader == NULL && p->height != height) {
        p->loading_height = height;
        p->loaded = false;
        p->loader = g_thread_new("art", load, p);
    }
}

const ls_art *play_art_get(play_art *p, int height) {
    play_art_want(p, height);
    if (p->art == NULL) {
        collect(p);
    }
    return p->art;
}

void play_art_clear(play_art *p) {
    collect(p);
    g_clear_pointer(&p->art, ls_art_free);
}
