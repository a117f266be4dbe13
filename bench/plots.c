#include "plots.h"

#include "stage/bake/bake.h"

enum { PLOT = 512, WAVE = 128, CREST = 160, TROUGH = 224, BASE = 448, RINGS = 4, SAMPLE_SIDE = 8 };

/// The ground of `count` plots in a row.
static void append_ground(GString *path, int left, int top, int count) {
    g_string_append_printf(path, "M%d %d V%d", left, top + BASE, top + TROUGH);
    for (int i = 0; i < count * PLOT / WAVE; i++) {
        const int rise = i % 2 == 0 ? CREST - TROUGH : TROUGH - CREST;
        g_string_append_printf(path, "c%d 0 %d %d %d %d", WAVE / 2, WAVE / 2, rise, WAVE, rise);
    }
    g_string_append_printf(path, "V%d Z", top + BASE);
}

static void append_shapes(GString *text, int columns, int rows, bool one_path) {
    const int span = one_path ? columns : 1;
    g_string_append(text, "\"shapes\": [{\"path\": \"");
    for (int i = 0; i < columns * rows; i += span) {
        g_string_append(text, i == 0 || one_path ? "" : "\"}, {\"path\": \"");
        append_ground(text, i % columns * PLOT, i / columns * PLOT, span);
    }
    g_string_append(text, "\"}]");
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

static plots make(int columns, int rows, bool one_path, ls_error *error) {
    g_autoptr(GString) text = g_string_new("{\"format\": \"loopsmith-stage\", \"version\": 1, ");
    g_string_append_printf(text, "\"size\": [%d, %d], \"start\": [%d, %d], ", columns * PLOT, rows * PLOT,
                           WAVE, CREST - 20);
    append_shapes(text, columns, rows, one_path);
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

plots plots_make(size_t edges, bool one_path, ls_error *error) {
    // How many edges a curve becomes is the bake's affair, so a sample is counted.
    const plots sample = make(SAMPLE_SIDE, SAMPLE_SIDE, one_path, error);
    if (sample.document == NULL) {
        return sample;
    }
    ls_document_free(sample.document);
    const double count = (double)edges * SAMPLE_SIDE * SAMPLE_SIDE / (double)sample.edge_count;
    const int columns = (int)round(sqrt(count));
    return make(columns, (int)round(count / columns), one_path, error);
}
