#include "edit/view/viewer.h"
#include "editor/marks_paint.h"
#include "editor/pane.h"
#include "editor/studio.h"

enum { HEIGHT = 84, MARGIN = 4, PAINT_MICROSECONDS = 4000 };

typedef struct minimap {
    studio *studio;
    GtkWidget *pane;
    ls_viewer viewer;
    ls_viewport view;
} minimap;

static GdkTexture *paint(void *part, GtkWidget *pane) {
    minimap *m = part;
    ls_editor *e = m->studio->editor;
    const int density = gtk_widget_get_scale_factor(pane);
    const ls_image image =
        image_new(gtk_widget_get_width(pane) * density, gtk_widget_get_height(pane) * density);
    m->view.size = (ls_vector){gtk_widget_get_width(pane), gtk_widget_get_height(pane)};
    ls_viewport_fit(&m->view, ls_model_frame(e->model), MARGIN, 1);
    if (!ls_viewer_draw(&m->viewer, e, &m->view, density, image,
                        g_get_monotonic_time() + PAINT_MICROSECONDS)) {
        pane_paint_again(pane);
    }
    g_autoptr(ls_marks) marks = ls_marks_new();
    ls_mark_outside(marks, LS_LOOK_NOWHERE, ls_viewport_area(&m->view), ls_model_frame(e->model));
    ls_mark_dot(marks, LS_LOOK_HANDLE, ls_model_get(e->model, LS_START_ID)->object.centre);
    const ls_bounds seen = ls_viewport_area(&e->view);
    ls_mark_box(marks, LS_LOOK_VIEW,
                ls_bounds_union(seen, ls_bounds_around(ls_bounds_centre(seen), MARGIN / m->view.zoom)));
    cairo_t *cr = cairo_over(image, density);
    paint_marks(cr, marks, &m->view);
    cairo_destroy(cr);
    return texture_of(image);
}

static void on_drag(GtkGestureDrag *gesture, double x G_GNUC_UNUSED, double y G_GNUC_UNUSED, minimap *m) {
    ls_vector at;
    GdkEventSequence *finger = gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(gesture));
    if (gtk_gesture_get_point(GTK_GESTURE(gesture), finger, &at.x, &at.y)) {
        ls_viewport *view = &m->studio->editor->view;
        const ls_bounds frame = ls_model_frame(m->studio->editor->model);
        at = ls_to_stage(&m->view, at);
        ls_viewport_centre(view, view->zoom,
                           (ls_vector){CLAMP(at.x, 0, frame.right), CLAMP(at.y, 0, frame.bottom)});
        studio_changed(m->studio);
    }
}

static void refresh(void *part, unsigned changes G_GNUC_UNUSED) {
    gtk_widget_queue_draw(((minimap *)part)->pane);
}

static void clear(gpointer part) {
    ls_viewer_clear(&((minimap *)part)->viewer);
}

GtkWidget *minimap_new(studio *s) {
    static const pane_class functions = {.paint = paint};
    minimap *m = studio_new_part(s, sizeof *m, clear);
    *m =
        (minimap){s, pane_new(&functions, m), {.files = s->workshop->art, .terrain_only = true}, {.zoom = 1}};
    gtk_widget_set_size_request(m->pane, -1, HEIGHT);
    gtk_widget_set_cursor_from_name(m->pane, "pointer");
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag), m);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), m);
    gtk_widget_add_controller(m->pane, GTK_EVENT_CONTROLLER(drag));
    studio_watch(s, CHANGED_STATE | CHANGED_VIEW | CHANGED_SETTINGS, refresh, m);
    return m->pane;
}
