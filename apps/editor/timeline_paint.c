#include "editor/timeline_paint.h"

#include <pango/pangocairo.h>

#include "editor/marks_paint.h"
#include "engine/draw/page.h"

// On screen.
enum { MARGIN = 10, MARKS_Y = 25, GRAPH_TOP = 32, RULER_HEIGHT = 14, LEAST_TICK_GAP = 64, MARK_GAP = 4 };
enum { LEAST_SPAN = 10 * LS_FRAMES_PER_SECOND, SPEED_STEP = 4 };

static const uint32_t paper = 0xFF1E2026U, faint = 0x22FFFFFFU, dim = 0xFF8C93A1U, bright = 0xFFFFFFFFU;

static const struct {
    const char *name;
    uint32_t colour;
    int corners; ///< 0 for a disc.
    double radius;
} marks[LS_HAPPENING_COUNT] = {
    [LS_TOOK_RING] = {"Ring", 0xFFFFC933U, 0, 2},
    [LS_JUMPED] = {"Jump", 0xFFD5DAE3U, 3, 4},
    [LS_WAS_THROWN] = {"Dash or launch", 0xFF4FD8F0U, 3, 5},
    [LS_BROKE_SOMETHING] = {"Hit or broke something", 0xFFC792FFU, 4, 4},
    [LS_SWITCHED] = {"Switch", 0xFFFF9F43U, 0, 3.5},
    [LS_PASSED_CHECKPOINT] = {"Checkpoint", 0xFF5BDB7BU, 4, 5},
    [LS_WAS_HURT] = {"Hurt", 0xFFFF6B6BU, 4, 5},
    [LS_DIED] = {"Death", 0xFFFF4545U, 0, 5},
    [LS_FINISHED] = {"Goal", 0xFF5BDB7BU, 0, 5},
    [LS_STAGE_EDITED] = {"Stage edited", 0xFFFF7AD9U, 6, 5},
};

typedef struct axis {
    int32_t start;
    double frames_per_unit;
} axis;

static axis axis_of(const ls_tape *tape, double width) {
    const int32_t start = ls_tape_start(tape);
    return (axis){start, MAX(ls_tape_end(tape) - start, LEAST_SPAN) / fmax(width - 2 * MARGIN, 1)};
}

static double x_of(axis a, int32_t frame) {
    return MARGIN + (frame - a.start) / a.frames_per_unit;
}

static int32_t frame_at(axis a, double x) {
    return a.start + (int32_t)lround(fmax(x - MARGIN, 0) * a.frames_per_unit);
}

int32_t timeline_frame_at(const ls_tape *tape, double width, double x) {
    return frame_at(axis_of(tape, width), x);
}

static ls_moment summary_between(const ls_tape *tape, axis a, double left, double right) {
    const int32_t last = frame_at(a, right);
    return ls_tape_summary(tape, MIN(frame_at(a, left), last - 1), last);
}

char *timeline_describe(const ls_tape *tape, double width, double x) {
    const axis a = axis_of(tape, width);
    if (frame_at(a, x - MARK_GAP) > ls_tape_end(tape)) {
        return NULL;
    }
    const char *name = marks[summary_between(tape, a, x - MARK_GAP, x + MARK_GAP).happening].name;
    char time[LS_PAGE_TEXT_SIZE];
    ls_format_time(frame_at(a, x), time);
    return g_strdup_printf("%s%s%s, speed %.1f", name != NULL ? name : "", name != NULL ? " at " : "", time,
                           (double)summary_between(tape, a, x - 1, x).speed / LS_SPEED_UNITS);
}

/// `share` of its width is left of `at`.
static void write_at(cairo_t *cr, ls_vector at, double share, uint32_t colour, const char *text) {
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans 11px");
    pango_layout_set_font_description(layout, font);
    pango_layout_set_text(layout, text, -1);
    int width;
    pango_layout_get_pixel_size(layout, &width, NULL);
    set_colour(cr, colour);
    cairo_move_to(cr, round(at.x - share * width), at.y);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

static void fill_box(cairo_t *cr, uint32_t colour, ls_bounds box) {
    set_colour(cr, colour);
    cairo_rectangle(cr, box.left, box.top, box.right - box.left, box.bottom - box.top);
    cairo_fill(cr);
}

static void paint_ruler(cairo_t *cr, axis a, ls_vector size) {
    static const int32_t seconds[] = {1, 2, 5, 10, 15, 30, 60};
    int32_t gap = seconds[0] * LS_FRAMES_PER_SECOND;
    for (size_t i = 1; gap < LEAST_TICK_GAP * a.frames_per_unit; i++) {
        gap = i < G_N_ELEMENTS(seconds) ? seconds[i] * LS_FRAMES_PER_SECOND : 2 * gap;
    }
    for (int32_t frame = (a.start + gap - 1) / gap * gap; x_of(a, frame) < size.x - 3 * MARGIN;
         frame += gap) {
        const double x = round(x_of(a, frame));
        const int32_t second = frame / LS_FRAMES_PER_SECOND;
        g_autofree char *text = g_strdup_printf("%d:%02d", second / 60, second % 60);
        fill_box(cr, faint, (ls_bounds){x, GRAPH_TOP, x + 1, size.y});
        write_at(cr, (ls_vector){x + 4, size.y - RULER_HEIGHT}, 0, dim, text);
    }
}

/// What is ahead of the present frame is paler. Returns the speed at the top of the graph.
static int paint_speed(cairo_t *cr, const ls_tape *tape, axis a, double base) {
    const int step = SPEED_STEP * LS_SPEED_UNITS;
    const int top =
        MAX((ls_tape_summary(tape, a.start, ls_tape_end(tape)).speed + step - 1) / step, 2) * step;
    for (int x = MARGIN; x < x_of(a, ls_tape_end(tape)); x++) {
        const double y = base - 1 - (base - 1 - GRAPH_TOP) * summary_between(tape, a, x, x + 1).speed / top;
        const bool ahead = x >= x_of(a, tape->frame);
        fill_box(cr, ahead ? 0x30708098U : 0x802F7BE8U, (ls_bounds){x, y, x + 1, base});
        fill_box(cr, ahead ? 0xFF667084U : 0xFF7DB5FFU, (ls_bounds){x, y - 0.5, x + 1, y + 1});
    }
    return top / LS_SPEED_UNITS;
}

static void paint_mark(cairo_t *cr, uint8_t happening, double x) {
    const double radius = marks[happening].radius;
    for (int i = 0; i < marks[happening].corners; i++) {
        const double angle = 2 * G_PI * i / marks[happening].corners;
        cairo_line_to(cr, x + radius * sin(angle), MARKS_Y - radius * cos(angle));
    }
    if (marks[happening].corners == 0) {
        cairo_arc(cr, x, MARKS_Y, radius, 0, 2 * G_PI);
    }
    set_colour(cr, marks[happening].colour);
    cairo_fill(cr);
}

/// Where they crowd, only the most notable of each stretch is painted.
static void paint_happenings(cairo_t *cr, const ls_tape *tape, axis a, double base) {
    const int32_t stretch = 1 << g_bit_storage((gulong)(MARK_GAP * a.frames_per_unit));
    for (int32_t from = a.start; from < ls_tape_end(tape); from += stretch) {
        const uint8_t happening = ls_tape_summary(tape, from, from + stretch).happening;
        if (happening == LS_NOTHING_HAPPENED) {
            continue;
        }
        int32_t index = from;
        while (ls_tape_moment(tape, index)->happening != happening) {
            index++;
        }
        const double x = floor(x_of(a, index + 1));
        if (happening >= LS_WAS_HURT) {
            fill_box(cr, marks[happening].colour & 0x90FFFFFFU, (ls_bounds){x, MARKS_Y, x + 1, base});
        }
        paint_mark(cr, happening, x + 0.5);
    }
}

void paint_timeline(cairo_t *cr, const ls_trial *trial, ls_vector size) {
    const ls_tape *tape = trial->tape;
    const axis a = axis_of(tape, size.x);
    const double base = size.y - RULER_HEIGHT;
    fill_box(cr, paper, (ls_bounds){0, 0, size.x, size.y});
    paint_ruler(cr, a, size);
    fill_box(cr, faint, (ls_bounds){MARGIN, GRAPH_TOP, size.x - MARGIN, GRAPH_TOP + 1});
    g_autofree char *scale = g_strdup_printf("Speed, 0 to %d", paint_speed(cr, tape, a, base));
    paint_happenings(cr, tape, a, base);
    const double x = round(x_of(a, tape->frame));
    fill_box(cr, bright, (ls_bounds){x - 1, MARKS_Y - 7, x + 1, size.y});
    char time[LS_PAGE_TEXT_SIZE];
    ls_format_time(tape->frame, time);
    g_autofree char *present =
        g_strdup_printf("%s    frame %d of %d    speed %.2f", time, tape->frame, ls_tape_end(tape),
                        ls_player_speed(ls_world_player(trial->world)));
    write_at(cr, (ls_vector){MARGIN, 3}, 0, bright, present);
    write_at(cr, (ls_vector){size.x - MARGIN, 3}, 1, dim, scale);
}
