#include "convert/tiles/tiling.h"

static const char *plural(guint count) {
    return count == 1 ? "" : "s";
}

char *ls_summarise_tiling(const ls_tiling *tiling) {
    const guint tiles = tiling->document->tiles.set->len - 1;
    const guint shapes = tiling->document->shapes->len;
    GString *out = g_string_new(NULL);
    g_string_printf(out, "%u tile%s besides the empty one, with flips merged\n", tiles, plural(tiles));
    if (tiling->wanted_tiles > tiles) {
        g_string_append_printf(out,
                               "%u were needed, which is past a stage's limit, so the nearest were merged\n",
                               tiling->wanted_tiles);
    }
    if (shapes > 0) {
        g_string_append_printf(out, "%u shape%s kept, as scenery or because a mover moves %s\n", shapes,
                               plural(shapes), shapes == 1 ? "it" : "them");
    }
    g_string_append_printf(out, "%u place%s that tiles cannot hold exactly\n", tiling->flaws->len,
                           plural(tiling->flaws->len));
    return g_string_free(out, FALSE);
}

char *ls_describe_flaw(const ls_tile_flaw *flaw) {
    static const char *const causes[] = {
        [LS_FLAW_PIXELS] = "ground that floats or is split within the tile",
        [LS_FLAW_MIXED] = "solid and jump-through ground in one tile",
        [LS_FLAW_ANGLES] = "faces of different slopes in one tile",
        [LS_FLAW_THIN] = "a curve too thin to run on, which was thickened",
        [LS_FLAW_MERGED] = "replaced by the nearest tile",
    };
    return flaw->pixels == 0 ? g_strdup_printf("%s; only the angle is wrong", causes[flaw->kind])
                             : g_strdup_printf("%s; %d pixel%s wrong", causes[flaw->kind], flaw->pixels,
                                               plural((guint)flaw->pixels));
}

char *ls_report_tiling(const ls_tiling *tiling) {
    g_autofree char *summary = ls_summarise_tiling(tiling);
    GString *out = g_string_new(summary);
    for (guint i = 0; i < tiling->flaws->len; i++) {
        const ls_tile_flaw *flaw = &g_array_index(tiling->flaws, ls_tile_flaw, i);
        g_autofree char *cause = ls_describe_flaw(flaw);
        g_string_append_printf(out, "  x %d, y %d, layer %s: %s\n", flaw->column * LS_TILE_SIZE,
                               flaw->row * LS_TILE_SIZE,
                               ls_shape_properties[LS_SHAPE_LAYERS].choices[flaw->layers - 1], cause);
    }
    return g_string_free(out, FALSE);
}
