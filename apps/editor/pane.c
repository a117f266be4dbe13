#include "editor/pane.h"

G_DECLARE_FINAL_TYPE(LsPane, ls_pane, LS, PANE, GtkWidget)

struct _LsPane { // NOLINT(bugprone-reserved-identifier): GObject's macros choose the name.
    GtkWidget widget;
    const pane_class *functions;
    void *part;
};

G_DEFINE_TYPE(LsPane, ls_pane, GTK_TYPE_WIDGET) // NOLINT(performance-no-int-to-ptr)

static void snapshot_pane(GtkWidget *widget, GtkSnapshot *snapshot) {
    const LsPane *pane = LS_PANE(widget);
    const float width = (float)gtk_widget_get_width(widget);
    const float height = (float)gtk_widget_get_height(widget);
    g_autoptr(GdkTexture) texture =
        width > 0 && height > 0 ? pane->functions->paint(pane->part, widget) : NULL;
    if (texture != NULL) {
        gtk_snapshot_append_texture(snapshot, texture, &GRAPHENE_RECT_INIT(0, 0, width, height));
    }
}

static void allocate_pane(GtkWidget *widget, int width G_GNUC_UNUSED, int height G_GNUC_UNUSED,
                          int baseline G_GNUC_UNUSED) {
    const LsPane *pane = LS_PANE(widget);
    if (pane->functions->resized != NULL) {
        pane->functions->resized(pane->part, widget);
    }
    if (GTK_IS_POPOVER(gtk_widget_get_first_child(widget))) {
        gtk_popover_present(GTK_POPOVER(gtk_widget_get_first_child(widget)));
    }
}

static void dispose_pane(GObject *object) {
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object))) != NULL;) {
        gtk_widget_unparent(child);
    }
    G_OBJECT_CLASS(ls_pane_parent_class)->dispose(object);
}

static void ls_pane_class_init(LsPaneClass *class) {
    G_OBJECT_CLASS(class)->dispose = dispose_pane;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot_pane;
    GTK_WIDGET_CLASS(class)->size_allocate = allocate_pane;
}

static void ls_pane_init(LsPane *pane G_GNUC_UNUSED) {
}

GtkWidget *pane_new(const pane_class *functions, void *part) {
    LsPane *pane = g_object_new(ls_pane_get_type(), NULL);
    pane->functions = functions;
    pane->part = part;
    return GTK_WIDGET(pane);
}

ls_image image_new(int width, int height) {
    return (ls_image){g_new(ls_colour, (size_t)width * (size_t)height), width, height, width};
}

GdkTexture *texture_of(ls_image image) {
    const size_t row_size = (size_t)image.stride * sizeof(ls_colour);
    g_autoptr(GBytes) bytes = g_bytes_new_take(image.pixels, row_size * (size_t)image.height);
    return gdk_memory_texture_new(image.width, image.height, GDK_MEMORY_DEFAULT, bytes, row_size);
}

cairo_t *cairo_over(ls_image image, int density) {
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((unsigned char *)image.pixels, CAIRO_FORMAT_ARGB32, image.width,
                                            image.height, image.stride * (int)sizeof(ls_colour));
    cairo_surface_set_device_scale(surface, density, density);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cr;
}

static gboolean draw_once(GtkWidget *pane, GdkFrameClock *clock G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED) {
    gtk_widget_queue_draw(pane);
    return G_SOURCE_REMOVE;
}

void pane_paint_again(GtkWidget *pane) {
    gtk_widget_add_tick_callback(pane, draw_once, NULL, NULL);
}
