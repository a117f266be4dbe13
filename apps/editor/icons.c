#include "editor/icons.h"

#include "editor/marks_paint.h"

enum { ICON_SIZE = 20 };

#define BACK_SQUARE "M3 3 H12 V12 H3 Z"
#define FRONT_SQUARE "M8 8 H17 V17 H8 Z"
#define EYE "M2 10 Q10 1.5 18 10 Q10 18.5 2 10 Z"
#define LOCK_BODY "M5 9 H15 V17 H5 Z"

typedef struct icon {
    const char *name, *stroke, *fill;
} icon;

// clang-format off
static const icon icons[] = {
    {"tool::select", "", "M5 2 V16 L8.6 12.6 L11 18 L13.2 17 L10.8 11.7 H15.5 Z"},
    {"tool::node", "M5.5 3 V15.5 L8.8 12.4 L11.2 17.6 L13 16.8 L10.7 11.6 H15 Z", ""},
    {"tool::pen", "M3 17 L5 8 L11 5 L15 9 L12 15 Z M3 17 L9 11", "M12 3.5 L14 1.5 L18.5 6 L16.5 8 Z M8 10.5 a1.5 1.5 0 1 0 3 0 a1.5 1.5 0 1 0 -3 0"},
    {"tool::freehand", "M2 13 C5 2 10 2 9 9 S12 18 18 8", ""},
    {"tool::rectangle", "M3 5 H17 V15 H3 Z", ""},
    {"tool::ellipse", "M2 10 a8 6 0 1 0 16 0 a8 6 0 1 0 -16 0", ""},
    {"tool::polygon", "M10 2.5 L17.6 8 L14.7 17 H5.3 L2.4 8 Z", ""},
    {"tool::rings", "M1.5 14 a2.5 2.5 0 1 0 5 0 a2.5 2.5 0 1 0 -5 0 M7.5 7 a2.5 2.5 0 1 0 5 0 a2.5 2.5 0 1 0 -5 0 M13.5 14 a2.5 2.5 0 1 0 5 0 a2.5 2.5 0 1 0 -5 0", ""},
    {"tool::hand", "M6.5 11 V5 M9.5 9 V3 M12.5 9 V4 M15.5 6.5 V12 Q15.5 17.5 10.5 17.5 Q7 17.5 3 11 Q4.5 9 6.5 12", ""},
    {"tool::wire", "M5 14 C11 14 8 6 14 6 M12.5 6 a2.5 2.5 0 1 0 5 0 a2.5 2.5 0 1 0 -5 0", "M1.5 14 a3 3 0 1 0 6 0 a3 3 0 1 0 -6 0"},
    {"tool::props", "M10 18 V9 M4 18 H16", "M10 11 Q3 11 3 4 Q10 4 10 11 Z M10 9 Q10 2 17 2 Q17 9 10 9 Z"},
    {"tool::ghost", "M4 17.5 V9 a6 6 0 0 1 12 0 V17.5 L13 15 L10 17.5 L7 15 Z", "M7.2 9 a1.3 1.3 0 1 0 2.6 0 a1.3 1.3 0 1 0 -2.6 0 M11.2 9 a1.3 1.3 0 1 0 2.6 0 a1.3 1.3 0 1 0 -2.6 0"},
    {"undo", "M7 4 L3 8 L7 12 M3 8 H12 a4.5 4.5 0 0 1 0 9 H9", ""},
    {"redo", "M13 4 L17 8 L13 12 M17 8 H8 a4.5 4.5 0 0 0 0 9 H11", ""},
    {"play", "", "M5 3 L17 10 L5 17 Z"},
    {"stop", "", "M5 5 H15 V15 H5 Z"},
    {"pause", "", "M5 4 H8.5 V16 H5 Z M11.5 4 H15 V16 H11.5 Z"},
    {"frame-back", "M5 5 V15", "M15 4.5 L7 10 L15 15.5 Z"},
    {"frame-forward", "M15 5 V15", "M5 4.5 L13 10 L5 15.5 Z"},
    {"play-here", "M13.5 10 V18 M9.5 14 H17.5", "M3 2 L13 7.5 L3 13 Z"},
    {"snap-to-grid", "M7 3 V17 M13 3 V17 M3 7 H17 M3 13 H17", ""},
    {"snap-to-nodes", "M4 3 V10 a6 6 0 0 0 12 0 V3 H12.5 V10 a2.5 2.5 0 0 1 -5 0 V3 Z", "M4 3 H7.5 V6.5 H4 Z M12.5 3 H16 V6.5 H12.5 Z"},
    {"snap-to-angles", "M14 4 L3 16 H18 M11.5 16 a8.5 8.5 0 0 0 -2.8 -6.2", ""},
    {"layers::both", "M10 3 L18 7.5 L10 12 L2 7.5 Z M2 12.5 L10 17 L18 12.5", ""},
    {"layers::a", "M14 6 V15 M14 10.5 a4.3 4.3 0 1 0 -8.6 0 a4.3 4.3 0 1 0 8.6 0", ""},
    {"layers::b", "M6 2.5 V15.5 M6 11 a4.3 4.3 0 1 0 8.6 0 a4.3 4.3 0 1 0 -8.6 0", ""},
    {"edges", "M2 16 H7 L13 10 H18 M4.5 16 V12 M10 13 L7 10 M15.5 10 V6", ""},
    {"edge-grid", "M3 3 H17 V17 H3 Z M10 3 V17 M3 10 H17", "M10 3 H17 V10 H10 Z M3 10 H10 V17 H3 Z"},
    {"reach", "M3 17 H17 M3 12 a5 5 0 0 1 5 5 M3 7.5 a9.5 9.5 0 0 1 9.5 9.5 M3 3 a14 14 0 0 1 14 14", ""},
    {"cut-out", FRONT_SQUARE, "M3 3 H12 V8 H8 V12 H3 Z"},
    {"unite", "", BACK_SQUARE FRONT_SQUARE},
    {"intersect", BACK_SQUARE FRONT_SQUARE, "M8 8 H12 V12 H8 Z"},
    {"exclude", "", BACK_SQUARE "M8 8 V17 H17 V8 Z"},
    {"flip-across", "M10 2 V18 M13 6 L18 15 H13 Z", "M7.5 5 V15.5 H1.5 Z"},
    {"flip-down", "M2 10 H18 M6 13 L15 18 V13 Z", "M5 7.5 H15.5 V1.5 Z"},
    {"turn-right", "M16 12 a6.2 6.2 0 1 1 -1 -5.5 M16 2.5 V7.5 H11", ""},
    {"align-left", "M3 2 V18", "M6 5 H17 V8.5 H6 Z M6 11.5 H13 V15 H6 Z"},
    {"align-centre", "M10 2 V18", "M4 5 H16 V8.5 H4 Z M6.5 11.5 H13.5 V15 H6.5 Z"},
    {"align-right", "M17 2 V18", "M3 5 H14 V8.5 H3 Z M7 11.5 H14 V15 H7 Z"},
    {"align-top", "M2 3 H18", "M5 6 H8.5 V17 H5 Z M11.5 6 H15 V13 H11.5 Z"},
    {"align-middle", "M2 10 H18", "M5 4 H8.5 V16 H5 Z M11.5 6.5 H15 V13.5 H11.5 Z"},
    {"align-bottom", "M2 17 H18", "M5 3 H8.5 V14 H5 Z M11.5 7 H15 V14 H11.5 Z"},
    {"spread-across", "M3 3 V17 M17 3 V17", "M8 6 H12 V14 H8 Z"},
    {"add-nodes", "M2 15 H18 M10 2.5 V8.5 M7 5.5 H13", "M7.5 12.5 H12.5 V17.5 H7.5 Z"},
    {"delete-nodes", "M2 15 H18 M7 5.5 H13", "M7.5 12.5 H12.5 V17.5 H7.5 Z"},
    {"smooth-nodes", "M2 16 C4 3 16 3 18 16", "M7.3 6.3 a2.7 2.7 0 1 0 5.4 0 a2.7 2.7 0 1 0 -5.4 0"},
    {"corner-nodes", "M3 17 L10 6 L17 17", "M7.5 3.5 H12.5 V8.5 H7.5 Z"},
    {"shown", EYE, "M7.5 10 a2.5 2.5 0 1 0 5 0 a2.5 2.5 0 1 0 -5 0"},
    {"hidden", EYE "M4 17 L16 3", ""},
    {"locked", "M7 9 V6.5 a3 3 0 0 1 6 0 V9", LOCK_BODY},
    {"unlocked", "M7 9 V5.5 a3 3 0 0 1 6 0" LOCK_BODY, ""},
    {"closed", "M8.5 6 L12.5 10 L8.5 14", ""},
    {"open", "M6 8.5 L10 12.5 L14 8.5", ""},
    {"warning", "M10 3 L18 17 H2 Z M10 8 V11.5 M10 14.3 V14.4", ""},
};
// clang-format on

static void trace(cairo_t *cr, const char *path) {
    g_autoptr(ls_curve) curve = ls_curve_parse(path);
    if (curve != NULL) {
        trace_curve(cr, curve, &(ls_viewport){.zoom = 1, .size = {ICON_SIZE, ICON_SIZE}});
    }
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width G_GNUC_UNUSED, int height G_GNUC_UNUSED,
                 gpointer data) {
    const icon *drawn = data;
    GdkRGBA colour;
    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &colour);
    gdk_cairo_set_source_rgba(cr, &colour);
    cairo_set_line_width(cr, 1.4);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    trace(cr, drawn->fill);
    cairo_fill(cr);
    trace(cr, drawn->stroke);
    cairo_stroke(cr);
}

void icon_set(GtkWidget *widget, const char *name) {
    const icon *found = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(icons); i++) {
        found = g_strcmp0(icons[i].name, name) == 0 ? &icons[i] : found;
    }
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(widget), found != NULL ? draw : NULL, (gpointer)found,
                                   NULL);
}

GtkWidget *icon_new(const char *name) {
    GtkWidget *widget = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", ICON_SIZE, "content-height",
                                     ICON_SIZE, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    icon_set(widget, name);
    return widget;
}
