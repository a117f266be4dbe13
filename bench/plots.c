#include "plots.h"

#include "stage/bake/bake.h"

enum { PLOT = 512, WAVE = 128, CREST = 160, TROUGH = 224, BASE = 448, RINGS = 4, SAMPLE_SIDE = 8 };

enum { SPINE = 64, WAVE_LINES = 48 };

static void append_wave(GString *path, int rise, bool in_lines) {
    if (!in_lines) {
        g_string_append_printf(path, "c%d 0 %d %d %d %d", WAVE / 2, WAVE / 2, rise, WAVE, rise);
    }
    for (int i = 0, x = 0, y = 0; in_lines && i < WAVE_LINES; i++) {
        // In eighths of a pixel, which add up with no rounding.
        const int next_x = 8 * WAVE * (i + 1) / WAVE_LINES;
        const int next_y = (int)lround(4 * rise * (1 - cos(G_PI * (i + 1) / WAVE_LINES)));
        g_string_append_printf(path, "l%de-3 %de-3", 125 * (next_x - x), 125 * (next_y - y));
        x = next_x;
        y = next_y;
    }
}

/// Along the top of `count` plots in a row, and back along their base to `left`.
static void append_ground(GString *path, int left, int top, int count, bool in_lines) {
    for (int i = 0; i < count * PLOT / WAVE; i++) {
        append_wave(path, i % 2 == 0 ? CREST - TROUGH : TROUGH - CREST, in_lines);
    }
    g_string_append_printf(path, "V%d H%d", top + BASE, left);
}

static void append_shapes(GString *text, int columns, int rows, plots_joining joining) {
    g_string_append(text, "\"shapes\": [");
    if (joining == PLOTS_APART) {
        for (int i = 0; i < columns * rows; i++) {
            g_string_append_printf(text, "%s{\"path\": \"M%d %d", i == 0 ? "" : ", ", i % columns * PLOT,
                                   i / columns * PLOT + TROUGH);
            append_ground(text, i % columns * PLOT, i / columns * PLOT, 1, false);
            g_string_append(text, "Z\"}");
        }
    } else {
        g_string_append_printf(text, "{\"path\": \"M%d %d", -SPINE, TROUGH);
        for (int row = 0; row < rows; row++) {
            g_string_append_printf(text, "L0 %d", row * PLOT + TROUGH);
            append_ground(text, 0, row * PLOT, columns, joining == PLOTS_IN_LINES);
        }
        g_string_append_printf(text, "H%d Z\"}", -SPINE);
    }
    g_string_append(text, "]");
}

static void append_rings(GString *text, int columns, int rows) {
    g_string_append(text, "\"objects\": [");
    for (int i = 0; i < columns * rows * RINGS; i++) {
        g_string_append_printf(text, "%s{\"type\": \"ring\", \"x\": %d, \"y\": %d}", i == 0 ? "" : ", ",
                               i % (columns * RINGS) * (PLOT / RINGS) + WAVE / 2,
                               i / (columns * RINGS) * PLOT + CREST / 2);
    }
    g_string_append(text, "]");
}

static plots make(int columns, int rows, plots_joining joining, ls_error *error) {
    g_autoptr(GString) text = g_string_new("{\"format\": \"loopsmith-stage\", \"version\": 1, ");
    g_string_append_printf(text, "\"size\": [%d, %d], \"start\": [%d, %d], ", columns * PLOT, rows * PLOT,
                           WAVE, CREST - 20);
    append_shapes(text, columns, rows, joining);
    g_string_append(text, ", ");
    append_rings(text, columns, rows);
    g_string_append(text, "}");
    ls_report report = {.file = "plots", .error = error};
    g_autoptr(ls_document) document = ls_document_parse(&report, text->str);
    g_autoptr(ls_stage) stage = document == NULL ? NULL : ls_bake(document, &report);
    if (stage == NULL) {
        return (plots){0};
    }
    const int left = columns / 2 * PLOT;
    const int top = rows / 2 * PLOT;
    return (plots){
        g_steal_pointer(&document), ls_stage_describe(stage).edge_count, {left + WAVE, top + CREST}};
}

plots plots_make(size_t edges, plots_joining joining, ls_error *error) {
    // How many edges a curve becomes is the bake's affair, so a sample is counted.
    const plots sample = make(SAMPLE_SIDE, SAMPLE_SIDE, joining, error);
    if (sample.document == NULL) {
        return sample;
    }
    ls_document_free(sample.document);
    const double count = (double)edges * SAMPLE_SIDE * SAMPLE_SIDE / (double)sample.edge_count;
    const int columns = (int)round(sqrt(count));
    return make(columns, (int)round(count / columns), joining, error);
}
