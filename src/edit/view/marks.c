#include "edit/view/marks.h"

static void clear_mark(gpointer data) {
    ls_mark *mark = data;
    g_clear_pointer(&mark->curve, g_array_unref);
    g_free(mark->text);
}

ls_marks *ls_marks_new(void) {
    ls_marks *marks = g_array_new(FALSE, FALSE, sizeof(ls_mark));
    g_array_set_clear_func(marks, clear_mark);
    return marks;
}

static void add(ls_marks *marks, ls_mark mark) {
    g_array_append_val(marks, mark);
}

void ls_mark_curve(ls_marks *marks, ls_mark_look look, const ls_curve *curve) {
    add(marks, (ls_mark){LS_MARK_CURVE, look, .curve = g_array_ref((ls_curve *)curve)});
}

void ls_mark_line(ls_marks *marks, ls_mark_look look, ls_vector from, ls_vector to) {
    add(marks, (ls_mark){LS_MARK_LINE, look, .from = from, .to = to});
}

void ls_mark_box(ls_marks *marks, ls_mark_look look, ls_bounds box) {
    if (box.left <= box.right && box.top <= box.bottom) {
        add(marks, (ls_mark){LS_MARK_BOX, look, .from = {box.left, box.top}, .to = {box.right, box.bottom}});
    }
}

void ls_mark_dot(ls_marks *marks, ls_mark_look look, ls_vector at) {
    add(marks, (ls_mark){LS_MARK_DOT, look, .from = at});
}

void ls_mark_label(ls_marks *marks, ls_mark_look look, ls_vector at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(marks, (ls_mark){LS_MARK_LABEL, look, .from = at, .text = g_strdup_vprintf(format, arguments)});
    va_end(arguments);
}

void ls_mark_item(ls_marks *marks, ls_mark_look look, const ls_item *item) {
    for (guint i = 0; i < ls_size(item->pieces); i++) {
        ls_mark_curve(marks, look, ls_piece_at(item->pieces, i)->curve);
    }
    if (item->pieces == NULL) {
        ls_mark_box(marks, look, item->bounds);
    }
}

void ls_mark_water(const ls_editor *e, ls_marks *marks, double y) {
    const ls_bounds area = ls_viewport_area(&e->view);
    ls_mark_line(marks, LS_LOOK_WATER, (ls_vector){area.left, y}, (ls_vector){area.right, y});
    ls_mark_label(marks, LS_LOOK_WATER, (ls_vector){e->pointer.at.x, y - ls_on_screen(e, 10)},
                  "Water line %.0f", y);
}

void ls_mark_outside(ls_marks *marks, ls_mark_look look, ls_bounds area, ls_bounds frame) {
    const double left = MAX(area.left, frame.left);
    const double right = MIN(area.right, frame.right);
    ls_mark_box(marks, look, (ls_bounds){area.left, area.top, frame.left, area.bottom});
    ls_mark_box(marks, look, (ls_bounds){frame.right, area.top, area.right, area.bottom});
    ls_mark_box(marks, look, (ls_bounds){left, area.top, right, frame.top});
    ls_mark_box(marks, look, (ls_bounds){left, frame.bottom, right, area.bottom});
}
