#include "stage/document/limits.h"

#include <string.h>

#include "loopsmith/stage.h"
#include "stage/io/files.h"
#include "stage/io/json_skim.h"

enum {
    /// Each item of a list, and each straight edge, takes this many bytes or more.
    LEAST_BYTES = 2,
    /// Five segments make a triangle that is closed twice over.
    SEGMENTS_PAST_LIMIT = LS_MAX_EDGES / 3 * 5 + 10,
};

ls_bounds ls_baked_area(int32_t width, int32_t height) {
    return ls_bounds_grow((ls_bounds){0, 0, width, height}, LS_STAGE_MARGIN);
}

bool ls_flatten_within_limit(ls_report *report, size_t shape, const GArray *segments, ls_bounds area,
                             size_t before, ls_rings *rings) {
    // Each ring holds its first point twice, and the smallest has three edges.
    const bool whole = ls_flatten(segments, area, (LS_MAX_EDGES - before) / 3 * 4 + 4, rings);
    const size_t edges = before + ls_edge_count(rings);
    return (whole && edges <= LS_MAX_EDGES) ||
           LS_REFUSE(report, LS_SHAPE_PLACE(shape),
                     "the shapes up to here have %zu edges or more; the limit is %d", edges, LS_MAX_EDGES);
}

typedef struct edge_census {
    ls_report *report;
    ls_bounds area;
    size_t shape, edges;
    GString *data;
    ls_rings rings;
} edge_census;

static bool count_path(edge_census *census, const char *string) {
    ls_skim_string(string, census->data);
    g_autoptr(GArray) segments = ls_parse_path_start(census->data->str, SEGMENTS_PAST_LIMIT);
    g_array_set_size(census->rings.points, 0);
    g_array_set_size(census->rings.ends, 0);
    const bool fits = ls_flatten_within_limit(census->report, census->shape, segments, census->area,
                                              census->edges, &census->rings);
    census->edges += ls_edge_count(&census->rings);
    return fits;
}

static int32_t side_of(const char *number) {
    const double side = number == NULL ? 0 : g_ascii_strtod(number, NULL);
    return side >= 0 && side <= LS_MAX_STAGE_SIZE ? (int32_t)side : 0;
}

static bool check_edges(ls_report *report, const char *text, const char *shapes) {
    const char *width = ls_skim_first(ls_skim_member(text, "size"));
    edge_census census = {report, ls_baked_area(side_of(width), side_of(ls_skim_next(width))),
                          .data = g_string_new(NULL), .rings = ls_rings_new()};
    bool fits = true;
    for (const char *shape = ls_skim_first(shapes); fits && shape != NULL;
         shape = ls_skim_next(shape), census.shape++) {
        fits = count_path(&census, ls_skim_member(shape, "path"));
        for (const char *cut = ls_skim_first(ls_skim_member(shape, "cut")); fits && cut != NULL;
             cut = ls_skim_next(cut)) {
            fits = count_path(&census, cut);
        }
    }
    g_string_free(census.data, TRUE);
    ls_rings_clear(&census.rings);
    return fits;
}

bool ls_check_stage_text(ls_report *report, const char *text) {
    const size_t length = strlen(text);
    if (length > LS_MAX_FILE_SIZE) {
        return LS_REFUSE(report, NULL, "it comes to %zu MB; the limit is %d MB", length >> 20U,
                         LS_MAX_FILE_SIZE >> 20U);
    }
    if (length >= (size_t)LEAST_BYTES * LS_MAX_OBJECTS &&
        !ls_check_count(report, LS_AT_KEY(NULL, "objects"), ls_skim_length(ls_skim_member(text, "objects")),
                        LS_MAX_OBJECTS)) {
        return false;
    }
    const char *shapes = length >= (size_t)LEAST_BYTES * LS_MAX_EDGES ? ls_skim_member(text, "shapes") : NULL;
    return shapes == NULL ||
           (ls_check_count(report, LS_AT_KEY(NULL, "shapes"), ls_skim_length(shapes), LS_MAX_EDGES) &&
            check_edges(report, text, shapes));
}
