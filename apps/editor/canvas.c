#include "editor/canvas.h"

#include "editor/marks_paint.h"
#include "editor/pane.h"

enum { PAINT_MICROSECONDS = 12000 };

static void fit_view(void *part, GtkWidget *pane) {
    canvas *c = part;
    ls_editor *e = c->studio->editor;
    e->view.size = (ls_vector){gtk_widget_get_width(pane), gtk_widget_get_height(pane)};
    if (!c->placed && e->view.size.x > 0) {
        const ls_vector start = ls_model_get(e->model, LS_START_ID)->object.centre;
        ls_viewport_pin(&e->view, 1, start,
                        (ls_vector){fmin(start.x + 24, e->view.size.x / 3), e->view.size.y * 0.6});
        c->placed = true;
    }
    studio_changed(c->studio);
}

static GdkTexture *paint(void *part, GtkWidget *pane) {
    canvas *c = part;
    ls_editor *e = c->studio->editor;
    const int density = gtk_widget_get_scale_factor(pane);
    const ls_image image =
        image_new(gtk_widget_get_width(pane) * density, gtk_widget_get_height(pane) * density);
    const ls_baked *baked = c->studio->baker.latest;
    c->viewer.instead = baked != NULL && e->options[LS_OPTION_AS_TILES] ? baked->terrain : NULL;
    if (!ls_viewer_draw(&c->viewer, e, &e->view, density, image,
                        g_get_monotonic_time() + PAINT_MICROSECONDS)) {
        pane_paint_again(pane);
    }
    if (c->studio->scout.map != NULL && e->options[LS_OPTION_SHOW_REACH]) {
        ls_paint_reach(c->studio->scout.map, image, e->view.zoom * density,
                       (int32_t)e->view.offset.x * density, (int32_t)e->view.offset.y * density);
    }
    g_autoptr(ls_marks) marks = ls_overlay(e, baked);
    cairo_t *cr = cairo_over(image, density);
    paint_marks(cr, marks, &e->view);
    cairo_destroy(cr);
    return texture_of(image);
}

static void refresh(void *part, unsigned changes) {
    canvas *c = part;
    if (changes & CHANGED_EDITOR) {
        c->placed = false;
        fit_view(c, c->pane);
    }
    GdkCursor *cursor = gtk_widget_get_cursor(c->pane);
    if (cursor == NULL || g_strcmp0(gdk_cursor_get_name(cursor), c->studio->editor->cursor) != 0) {
        gtk_widget_set_cursor_from_name(c->pane, c->studio->editor->cursor);
    }
    gtk_widget_queue_draw(c->pane);
}

static void clear(gpointer part) {
    ls_viewer_clear(&((canvas *)part)->viewer);
}

GtkWidget *canvas_new(studio *s) {
    static const pane_class functions = {paint, fit_view};
    canvas *c = studio_new_part(s, sizeof *c, clear);
    g_autoptr(GMenuModel) menu = context_menu_new();
    *c = (canvas){s, pane_new(&functions, c), gtk_popover_menu_new_from_model(menu),
                  .viewer = {.files = s->workshop->art}};
    g_object_set(c->pane, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE, "width-request", 320,
                 "height-request", 200, NULL);
    g_object_set(c->menu, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
    gtk_widget_set_parent(c->menu, c->pane);
    listen_to_pointer(c);
    listen_to_scrolling(c);
    studio_watch(s, CHANGED_ANYTHING, refresh, c);
    return c->pane;
}
