// Baking a whole stage, against one union of its shapes by GEOS; and how the bake's cost grows.
#include <stdio.h>

#include "bench.h"
#include "drawings.h"
#include "geos_peer.h"
#include "stage/bake/bake.h"

enum { SPEED_TARGET = 3, GROWTH_TARGET = 12, SIZES = 3, SMALLEST = 10000 };

static const double most_peer_time = 1.5e9; // Nanoseconds on one stage, after which it has no more rounds.

static const struct {
    const char *name;
    drawing *draw;
    size_t edges;
} drawn[] =
    {
        {"plots", draw_plots, 10000},
        {"plots", draw_plots, 100000},
        {"overlapping discs", draw_discs, 100000},
        {"one enormous shape", draw_enormous, 100000},
        {"all in one cell", draw_crowd, 4000},
        {"long diagonals", draw_diagonals, 2000},
},
  growing[] = {
      {"plots", draw_plots, SMALLEST},
      {"overlapping discs", draw_discs, SMALLEST},
      {"one enormous shape", draw_enormous, SMALLEST},
};

static const char *const bundled[] = {"cascade-cove",       "sunken-cloister", "nightshift-foundry",
                                      "bellwether-heights", "pangolin-coast",  "playground"};

/// Nanoseconds; or NAN, having said why.
static double time_bake(const ls_document *document) {
    ls_error error;
    const double start = nanoseconds_now();
    g_autoptr(ls_stage) stage = ls_bake(document, &(ls_report){.file = "bake", .error = &error});
    if (stage == NULL) {
        fprintf(stderr, "%s\n", error.message);
        return NAN;
    }
    return nanoseconds_now() - start;
}

static double time_outlines(const ls_document *document) {
    const double start = nanoseconds_now();
    G_GNUC_UNUSED g_autoptr(GArray) outlines = ls_bake_outlines(document, &(ls_report){.file = ""});
    return nanoseconds_now() - start;
}

static bool race(const char *name, const ls_document *document, scoreboard *board) {
    g_autoptr(geos_peer) peer = geos_peer_new(document);
    double wholes[ROUNDS];
    double outlines[ROUNDS];
    double unions[ROUNDS];
    size_t union_count = 0;
    double peer_time = 0;
    for (int round = 0; round < ROUNDS; round++) {
        wholes[round] = time_bake(document);
        outlines[round] = time_outlines(document);
        if (peer_time < most_peer_time) {
            peer_time += unions[union_count++] = geos_peer_unite(peer);
        }
    }
    if (isnan(wholes[0]) || !geos_peer_agrees(peer, document)) {
        fprintf(stderr, "The bake of %s is not GEOS's union.\n", name);
        return false;
    }
    const double whole = quantile(wholes, ROUNDS, 0.5);
    const double theirs = quantile(unions, union_count, 0.5);
    printf("| %s | %zu | %.2f | %.2f | %.2f | %.1f | %s |\n", name, peer->edge_count, whole / 1e6,
           quantile(outlines, ROUNDS, 0.5) / 1e6, theirs / 1e6, theirs / whole,
           theirs >= SPEED_TARGET * whole ? "met" : "missed");
    verdict(board, (target){"baking a whole stage", "GEOS's union / ours", AT_LEAST, SPEED_TARGET},
            theirs / whole);
    return true;
}

static bool race_all(scoreboard *board) {
    printf("| stage | edges | bake, ms | of which outlines, ms | GEOS, ms | GEOS / bake | target: %d |\n",
           SPEED_TARGET);
    printf("| --- | --- | --- | --- | --- | --- | --- |\n");
    bool sound = true;
    for (size_t i = 0; sound && i < G_N_ELEMENTS(drawn); i++) {
        g_autoptr(ls_document) document = drawn[i].draw(drawn[i].edges);
        sound = document != NULL && race(drawn[i].name, document, board);
    }
    for (size_t i = 0; sound && i < G_N_ELEMENTS(bundled); i++) {
        g_autofree char *path = g_strdup_printf(SOURCE_DIR "/data/stages/%s.stage.json", bundled[i]);
        g_autoptr(ls_document) document = ls_document_load(&(ls_report){.file = path});
        sound = document != NULL && race(bundled[i], document, board);
    }
    return sound;
}

static bool time_growth(const char *name, drawing *draw, size_t edges, scoreboard *board) {
    g_autoptr(GPtrArray) documents = g_ptr_array_new_with_free_func((GDestroyNotify)ls_document_free);
    for (int size = 0; size < SIZES; size++, edges *= 10) {
        g_ptr_array_add(documents, draw(edges));
    }
    double times[SIZES][ROUNDS];
    for (int i = 0; i < SIZES * ROUNDS; i++) {
        const ls_document *document = documents->pdata[i % SIZES];
        times[i % SIZES][i / SIZES] = document == NULL ? NAN : time_bake(document);
        if (isnan(times[i % SIZES][i / SIZES])) {
            return false;
        }
    }
    double medians[SIZES];
    for (int size = 0; size < SIZES; size++) {
        medians[size] = quantile(times[size], ROUNDS, 0.5);
    }
    const double steps[2] = {medians[1] / medians[0], medians[2] / medians[1]};
    printf("| %s | %.2f | %.1f | %.0f | %.1f, %.1f | %s |\n", name, medians[0] / 1e6, medians[1] / 1e6,
           medians[2] / 1e6, steps[0], steps[1], MAX(steps[0], steps[1]) <= GROWTH_TARGET ? "met" : "missed");
    for (int i = 0; i < 2; i++) {
        verdict(board,
                (target){"baking a whole stage", "cost of ten times the edges", AT_MOST, GROWTH_TARGET},
                steps[i]);
    }
    return true;
}

static bool grow_all(scoreboard *board) {
    printf(
        "\n| stage | 10,000 edges, ms | 100,000, ms | 1,000,000, ms | each / the one before | target: %d |\n",
        GROWTH_TARGET);
    printf("| --- | --- | --- | --- | --- | --- |\n");
    bool sound = true;
    for (size_t i = 0; sound && i < G_N_ELEMENTS(growing); i++) {
        sound = time_growth(growing[i].name, growing[i].draw, growing[i].edges, board);
    }
    return sound;
}

bool bench_bakes(scoreboard *board) {
    return race_all(board) && grow_all(board);
}
