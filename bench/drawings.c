#include "drawings.h"

#include "plots.h"

enum { BORDER = 64 };

static ls_document *blank(int width, int height) {
    ls_document *document = ls_document_new();
    document->width = width + 2 * BORDER;
    document->height = height + 2 * BORDER;
    return document;
}

/// Takes `path`.
static void add_shape(ls_document *document, char *path) {
    ls_shape shape = {0};
    shape.path = path;
    for (size_t i = 0; i < LS_SHAPE_PROPERTY_COUNT; i++) {
        shape.settings.values[i] = ls_shape_properties[i].initial;
    }
    g_array_append_val(document->shapes, shape);
}

ls_document *draw_plots(size_t edges) {
    ls_error error;
    return plots_make(edges, PLOTS_APART, &error).document;
}

ls_document *draw_discs(size_t edges) {
    enum { DISC_EDGES = 144, GAP = 200, RADIUS = 110 };
    const int count = (int)(edges / DISC_EDGES);
    const int columns = (int)ceil(sqrt(count));
    ls_document *document = blank((columns + 1) * GAP, (columns + 1) * GAP);
    for (int i = 0; i < count; i++) {
        const int radius = RADIUS + i * 7 % 13;
        add_shape(document, g_strdup_printf("M%d %d a%d %d 0 0 1 %d 0 a%d %d 0 0 1 %d 0 Z",
                                            BORDER + i % columns * GAP + i * 5 % 11,
                                            (i / columns + 1) * GAP + i * 3 % 7, radius, radius, 2 * radius,
                                            radius, radius, -2 * radius));
    }
    return document;
}

ls_document *draw_enormous(size_t edges) {
    enum { WAVE_EDGES = 48, WAVE = 128, RISE = 64, ARM = 512, THICKNESS = 256 };
    const int arms = (int)round(sqrt((double)edges * WAVE / WAVE_EDGES / ARM));
    const int waves = (int)edges / WAVE_EDGES / arms;
    ls_document *document = blank((waves + 1) * WAVE, arms * ARM);
    GString *path = g_string_new("M0 0");
    for (int arm = 0; arm < arms; arm++) {
        g_string_append_printf(path, "L%d %d", BORDER, arm * ARM + RISE);
        for (int i = 0; i < waves; i++) {
            const int rise = i % 2 == 0 ? RISE : -RISE;
            g_string_append_printf(path, "c%d 0 %d %d %d %d", WAVE / 2, WAVE / 2, rise, WAVE, rise);
        }
        g_string_append_printf(path, "V%d H%d", arm * ARM + THICKNESS, BORDER);
        add_shape(document, g_strdup_printf("M%d %d h100 v150 h-100 Z", 2 * WAVE, arm * ARM));
    }
    add_shape(document, g_string_free(g_string_append(path, "H0 Z"), FALSE));
    return document;
}

ls_document *draw_crowd(size_t edges) {
    enum { STEP = 12, SPAN = 30000 }; // Thousandths of a pixel.
    const int teeth = (int)edges / 4;
    ls_document *document = blank(256, 256);
    for (int comb = 0; comb < 2; comb++) {
        GString *path = g_string_new(NULL);
        g_string_printf(path, "M65 %d", 76 + comb * 8);
        for (int i = 0; i < 2 * teeth; i++) {
            const int height = 66000 + comb * 28000 + (i % 2 == 0 ? 700 : -700) + i * STEP % 500;
            const int x = 65000 + (int)((gint64)SPAN * i / teeth / 2);
            g_string_append_printf(path, "L%d.%03d %d.%03d", x / 1000, x % 1000, height / 1000,
                                   height % 1000);
        }
        g_string_append_printf(path, "L95 %d Z", 84 - comb * 8);
        add_shape(document, g_string_free(path, FALSE));
    }
    return document;
}

ls_document *draw_diagonals(size_t edges) {
    enum { LENGTH = 8000, GAP = 24, THICKNESS = 10, CROSSERS = 8 };
    const int bars = (int)edges / 4;
    ls_document *document = blank(LENGTH + bars * GAP, LENGTH);
    for (int i = 0; i < bars; i++) {
        add_shape(document, g_strdup_printf("M%d %d h%d l%d %d h%d Z", BORDER + i * GAP, BORDER, THICKNESS,
                                            LENGTH - 37, LENGTH, -THICKNESS));
    }
    for (int i = 0; i < CROSSERS; i++) {
        add_shape(document, g_strdup_printf("M0 %d l%d %d v%d l%d %d Z", (i + 2) * LENGTH / (CROSSERS + 2),
                                            document->width, -701, THICKNESS, -document->width, 701));
    }
    return document;
}
