#include "edit/actions/actions.h"
#include "edit/actions/commands.h"
#include "edit/view/listing.h"
#include "editor/icons.h"
#include "editor/row_count.h"
#include "editor/studio.h"
#include "editor/widgets.h"

enum { INDENT = 14 };
enum { ARROW, LABEL, LOCK, EYE, PART_COUNT };

typedef struct outline {
    studio *studio;
    GListModel *model;
    GArray *rows;
    ls_set *open;
    GPtrArray *bound; ///< The list items that have a row.
    guint anchor;     ///< The row from which Shift selects.
} outline;

static GtkWidget *part_of(GtkListItem *item, int index) {
    GtkWidget *part = gtk_widget_get_first_child(gtk_list_item_get_child(item));
    for (; index > 0; index--) {
        part = gtk_widget_get_next_sibling(part);
    }
    return part;
}

static const ls_row *row_of(const outline *o, GtkListItem *item) {
    const guint position = gtk_list_item_get_position(item);
    return position < ls_size(o->rows) ? &g_array_index(o->rows, ls_row, position) : NULL;
}

/// `selected` is of anything in a row that is folded; the rest are of everything in it.
typedef struct row_state {
    bool selected, locked, hidden, alone;
} row_state;

static row_state state_of(const ls_editor *e, const ls_row *row) {
    row_state all = {false, true, true, true};
    for (guint i = 0; i < row->ids->len; i++) {
        const ls_item *item = ls_model_get(e->model, (ls_id)ls_set_at(row->ids, i));
        all.selected |= item != NULL && ls_is_selected(e, item->id);
        all.locked &= item != NULL && item->locked;
        all.hidden &= item != NULL && item->hidden;
        all.alone &= item != NULL && ls_stands_alone(item);
    }
    return all;
}

static void show_switch(GtkWidget *icon, const char *name, bool on, bool offered) {
    icon_set(icon, offered ? name : NULL);
    set_style(icon, "off", !on);
}

static void fill(const outline *o, GtkListItem *item) {
    const ls_row *row = row_of(o, item);
    if (row == NULL) {
        return;
    }
    const row_state state = state_of(o->studio->editor, row);
    g_autofree char *label = ls_row_label(o->studio->editor->model, row);
    const char *arrow = ls_set_has(o->open, row->key) ? "open" : "closed";
    gtk_label_set_text(GTK_LABEL(part_of(item, LABEL)), label);
    gtk_widget_set_margin_start(part_of(item, ARROW), row->depth * INDENT);
    icon_set(part_of(item, ARROW), row->key == 0 ? NULL : arrow);
    show_switch(part_of(item, LOCK), state.locked ? "locked" : "unlocked", state.locked, state.alone);
    show_switch(part_of(item, EYE), state.hidden ? "hidden" : "shown", state.hidden, state.alone);
    set_style(gtk_list_item_get_child(item), "chosen",
              state.selected && (row->kind == LS_ROW_ITEM || !ls_set_has(o->open, row->key)));
    set_style(part_of(item, LABEL), "dim-label", state.hidden);
}

static void refresh(void *part, unsigned changes) {
    outline *o = part;
    if (changes & CHANGED_EDITOR) {
        g_array_set_size(o->open, 0);
    }
    if (changes & CHANGED_STATE) {
        g_clear_pointer(&o->rows, g_array_unref);
        o->rows = ls_listing(o->studio->editor->model, o->open);
        row_count_set(o->model, o->rows->len);
    }
    for (guint i = 0; i < o->bound->len; i++) {
        fill(o, o->bound->pdata[i]);
    }
}

static void select_rows(outline *o, guint position, GdkModifierType keys) {
    ls_editor *e = o->studio->editor;
    o->anchor = keys & GDK_SHIFT_MASK ? MIN(o->anchor, o->rows->len - 1) : position;
    g_autoptr(ls_set) ids = ls_set_new();
    for (guint i = MIN(o->anchor, position); i <= MAX(o->anchor, position); i++) {
        const ls_set *own = g_array_index(o->rows, ls_row, i).ids;
        g_array_append_vals(ids, own->data, own->len);
    }
    ls_set_seal(ids);
    ls_select(e, keys & GDK_CONTROL_MASK ? ls_set_toggle(e->selection.items, ids) : g_array_ref(ids));
    ls_show_selection(e);
}

static void toggle_veil(ls_editor *e, const ls_row *row, ls_veil veil) {
    static const char *const labels[2][2] = {[LS_LOCK] = {"Unlock", "Lock"}, [LS_HIDE] = {"Show", "Hide"}};
    const bool on = !(veil == LS_LOCK ? state_of(e, row).locked : state_of(e, row).hidden);
    ls_begin(e);
    ls_set_veil(e, row->ids, veil, on);
    ls_commit(e, labels[veil][on], false);
}

static void on_press(GtkEventController *click, int count, double x, double y, outline *o) {
    GtkListItem *item = g_object_get_data(G_OBJECT(click), "item");
    const GtkWidget *pressed = gtk_widget_pick(gtk_list_item_get_child(item), x, y, GTK_PICK_DEFAULT);
    const guint position = gtk_list_item_get_position(item);
    const bool on_arrow = pressed == part_of(item, ARROW);
    const bool on_lock = pressed == part_of(item, LOCK);
    const bool on_eye = pressed == part_of(item, EYE);
    gtk_gesture_set_state(GTK_GESTURE(click), GTK_EVENT_SEQUENCE_CLAIMED);
    studio_focus_canvas(o->studio);
    ls_cancel_gesture(o->studio->editor);
    refresh(o, CHANGED_STATE); // A change may not have reached the rows yet.
    const ls_row *row = position < o->rows->len ? &g_array_index(o->rows, ls_row, position) : NULL;
    if (row != NULL && on_arrow && row->key != 0) {
        g_autoptr(ls_set) key = ls_set_new();
        g_autoptr(ls_set) was_open = o->open;
        ls_set_add(key, row->key);
        o->open = ls_set_toggle(was_open, key);
        refresh(o, CHANGED_STATE);
    } else if (row != NULL && (on_lock || on_eye)) {
        toggle_veil(o->studio->editor, row, on_lock ? LS_LOCK : LS_HIDE);
    } else if (row != NULL && count == 2) {
        g_action_group_activate_action(G_ACTION_GROUP(o->studio->actions), "rename", NULL);
    } else if (row != NULL) {
        select_rows(o, position, gtk_event_controller_get_current_event_state(click));
    }
    studio_changed(o->studio);
}

static void on_setup(outline *o, GtkListItem *item) {
    GtkWidget *label = label_new("", NULL);
    gtk_widget_set_hexpand(label, TRUE);
    GtkWidget *row = box_of(GTK_ORIENTATION_HORIZONTAL, "entry", icon_new(NULL), label, icon_new(NULL),
                            icon_new(NULL), NULL);
    GtkGesture *click = gtk_gesture_click_new();
    g_object_set_data(G_OBJECT(click), "item", item);
    g_signal_connect(click, "pressed", G_CALLBACK(on_press), o);
    gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(click));
    g_object_set(item, "child", row, "activatable", FALSE, "selectable", FALSE, NULL);
}

static void on_bind(outline *o, GtkListItem *item) {
    g_ptr_array_add(o->bound, item);
    fill(o, item);
}

static void on_unbind(outline *o, GtkListItem *item) {
    g_ptr_array_remove_fast(o->bound, item);
}

static void clear(gpointer part) {
    outline *o = part;
    g_clear_pointer(&o->rows, g_array_unref);
    g_array_unref(o->open);
    g_ptr_array_unref(o->bound);
}

GtkWidget *outline_new(studio *s) {
    outline *o = studio_new_part(s, sizeof *o, clear);
    *o = (outline){s, row_count_new(), .open = ls_set_new(), .bound = g_ptr_array_new()};
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(on_setup), o);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(on_bind), o);
    g_signal_connect_swapped(factory, "unbind", G_CALLBACK(on_unbind), o);
    GtkWidget *list = gtk_list_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(o->model)), factory);
    gtk_widget_set_can_focus(list, FALSE);
    studio_watch(s, CHANGED_STATE | CHANGED_SELECTION, refresh, o);
    return box_of(GTK_ORIENTATION_VERTICAL, "outline", label_new("Outline", "heading"), scrolled(list), NULL);
}
