#include "editor/studio.h"

#include <string.h>

#include "editor/actions.h"
#include "editor/files.h"

enum {
    HEARTBEAT_MILLISECONDS = 100,
    BEATS_PER_LOOK = 500 / HEARTBEAT_MILLISECONDS /* At the files that the stage uses. */
};

/// What the watchers were last told of.
typedef struct sighting {
    bool any;
    guint64 revision, state, baked_state;
    ls_selection selection;
    ls_viewport view;
    int32_t options[LS_OPTION_COUNT];
    const ls_tool *tool;
    ls_stock stock;
    bool playing;
} sighting;

typedef struct watcher {
    unsigned changes;
    studio_watcher *tell; ///< NULL for a part that is only to be freed.
    void *part;
    GDestroyNotify clear;
} watcher;

void studio_watch(studio *s, unsigned changes, studio_watcher *tell, void *part) {
    g_array_append_vals(s->watchers, &(watcher){changes, tell, part, NULL}, 1);
}

void *studio_new_part(studio *s, size_t size, GDestroyNotify clear) {
    const watcher owner = {.part = g_malloc0(size), .clear = clear};
    g_array_append_val(s->watchers, owner);
    return owner.part;
}

static unsigned differences(const sighting *a, const sighting *b) {
    const struct {
        unsigned change;
        bool same;
    } aspects[] = {
        {CHANGED_MODEL, a->revision == b->revision},
        {CHANGED_STATE, a->state == b->state},
        {CHANGED_SELECTION, ls_same_set(a->selection.items, b->selection.items) &&
                                ls_same_set(a->selection.nodes, b->selection.nodes)},
        {CHANGED_VIEW, a->view.zoom == b->view.zoom && ls_same_vector(a->view.offset, b->view.offset) &&
                           ls_same_vector(a->view.size, b->view.size)},
        {CHANGED_SETTINGS, memcmp(a->options, b->options, sizeof a->options) == 0 && a->tool == b->tool},
        {CHANGED_SETTINGS, ls_same_stock(a->stock, b->stock)},
        {CHANGED_BAKE, a->baked_state == b->baked_state},
        {CHANGED_MODE, a->playing == b->playing},
    };
    unsigned changes = CHANGED_ANYTHING;
    for (size_t i = 0; i < G_N_ELEMENTS(aspects); i++) {
        changes |= aspects[i].same ? 0 : aspects[i].change;
    }
    return changes;
}

static guint64 baked_state(const studio *s) {
    return s->baker.count;
}

static unsigned take_sighting(studio *s) {
    const ls_editor *e = s->editor;
    sighting now = {true,
                    e->model->revision,
                    ls_history_state(e->history),
                    baked_state(s),
                    .view = e->view,
                    .tool = e->tool,
                    .stock = e->stock,
                    .playing = s->playing};
    memcpy(now.options, e->options, sizeof now.options);
    ls_selection_assign(&now.selection, e->selection);
    const unsigned changes = s->seen->any ? differences(s->seen, &now) : ~0U;
    ls_selection_assign(&s->seen->selection, (ls_selection){0});
    *s->seen = now;
    return changes;
}

char *studio_name(const studio *s) {
    const char *name = ls_model_get(s->editor->model, LS_STAGE_ID)->name;
    return s->store.path != NULL ? g_filename_display_basename(s->store.path)
                                 : g_strdup(name != NULL ? name : "Untitled");
}

static gboolean refresh(gpointer data) {
    studio *s = data;
    s->refresh = 0;
    const unsigned changes = take_sighting(s);
    for (guint i = 0; i < s->watchers->len; i++) {
        const watcher *w = &g_array_index(s->watchers, watcher, i);
        if (w->changes & changes) {
            w->tell(w->part, changes);
        }
    }
    g_autofree char *name = studio_name(s);
    g_autofree char *title =
        g_strdup_printf("%s%.200s%s - Loopsmith", ls_store_is_modified(&s->store, s->editor) ? "*" : "", name,
                        s->playing ? " (playing)" : "");
    g_autofree char *valid_title = g_utf8_make_valid(title, -1);
    if (g_strcmp0(valid_title, gtk_window_get_title(s->window)) != 0) {
        gtk_window_set_title(s->window, valid_title);
    }
    return G_SOURCE_REMOVE;
}

void studio_changed(studio *s) {
    // Ahead of drawing, which would otherwise starve it during a drag.
    if (s->refresh == 0 && !s->closed) {
        s->refresh = g_idle_add_full(G_PRIORITY_HIGH_IDLE, refresh, s, NULL);
    }
}

static gboolean beat(gpointer data) {
    studio *s = data;
    if (++s->beats % BEATS_PER_LOOK == 0 && !s->playing && s->editor->gesture.tool == NULL &&
        ls_model_follow_files(s->editor->model)) {
        studio_changed(s);
    }
    const guint64 maps = s->scout.count;
    ls_scout_poll(&s->scout, s->editor, ls_baker_poll(&s->baker, s->editor));
    if (s->scout.count != maps) {
        studio_changed(s);
    }
    const char *failure = ls_autosave_tick(s->autosave, &s->store, s->editor, g_get_monotonic_time());
    if (g_strcmp0(failure, s->autosave_failure) != 0 || baked_state(s) != s->seen->baked_state) {
        g_free(s->autosave_failure);
        s->autosave_failure = g_strdup(failure);
        studio_changed(s);
    }
    return G_SOURCE_CONTINUE;
}

static void release_stage(studio *s) {
    ls_scout_clear(&s->scout);
    ls_baker_clear(&s->baker);
    g_clear_pointer(&s->autosave, ls_autosave_free);
    g_clear_pointer(&s->editor, ls_editor_free);
    ls_store_clear(&s->store);
}

void studio_adopt(studio *s, ls_editor *editor, ls_store *store, ls_autosave *autosave) {
    if (s->editor != NULL) {
        player_stop(s);
        memcpy(editor->options, s->editor->options, sizeof editor->options);
    }
    release_stage(s);
    s->editor = editor;
    s->store = *store;
    *store = (ls_store){0};
    ls_store_locate(&s->store, editor);
    s->autosave = autosave != NULL ? autosave : ls_autosave_new(s->workshop->state_folder);
    s->seen->any = false;
    if (s->store.checksum != NULL) {
        ls_note_recent_file(s->workshop->state_folder, s->store.path);
    }
    studio_changed(s);
}

void studio_focus_canvas(const studio *s) {
    if (!s->playing) {
        gtk_widget_grab_focus(s->canvas);
    }
}

static void on_unrealize(studio *s) {
    player_stop(s);
    s->closed = true;
    ls_scout_stop(&s->scout);
    g_clear_handle_id(&s->refresh, g_source_remove);
    g_clear_handle_id(&s->heartbeat, g_source_remove);
    ls_autosave_discard(s->autosave);
}

static void free_studio(gpointer data) {
    studio *s = data;
    for (guint i = 0; i < s->watchers->len; i++) {
        const watcher *w = &g_array_index(s->watchers, watcher, i);
        if (w->clear != NULL) {
            w->clear(w->part);
        }
        g_free(w->tell == NULL ? w->part : NULL);
    }
    release_stage(s);
    g_array_unref(s->watchers);
    g_object_unref(s->actions);
    ls_selection_assign(&s->seen->selection, (ls_selection){0});
    g_free(s->seen);
    g_free(s->autosave_failure);
    g_free(s);
}

studio *studio_new(workshop *shop, ls_editor *editor, ls_store *store) {
    studio *s = g_new(studio, 1);
    *s = (studio){
        .workshop = shop,
        .window = GTK_WINDOW(gtk_window_new()),
        .actions = g_simple_action_group_new(),
        .watchers = g_array_new(FALSE, FALSE, sizeof(watcher)),
        .seen = g_new0(sighting, 1),
    };
    gtk_window_set_application(s->window, shop->application);
    g_object_set_data_full(G_OBJECT(s->window), "studio", s, free_studio);
    studio_adopt(s, editor, store, NULL);
    install_actions(s);
    lay_out_window(s);
    g_signal_connect_swapped(s->window, "close-request", G_CALLBACK(keeps_window_open), s);
    g_signal_connect_swapped(s->window, "unrealize", G_CALLBACK(on_unrealize), s);
    s->heartbeat = g_timeout_add(HEARTBEAT_MILLISECONDS, beat, s);
    g_clear_handle_id(&s->refresh, g_source_remove);
    refresh(s);
    gtk_window_present(s->window);
    studio_focus_canvas(s);
    return s;
}
