#include "convert/import.h"

#include <string.h>

#include "convert/common/start.h"
#include "convert/formats.h"
#include "stage/bake/bake.h"
#include "stage/io/files.h"

ls_source_kind ls_source_kind_of(const char *path) {
    static const struct {
        const char *ending;
        ls_source_kind kind;
    } kinds[] = {
        {".stage.json", LS_SOURCE_UNKNOWN}, {".svg", LS_SOURCE_SVG},   {".svgz", LS_SOURCE_SVG},
        {".svg.gz", LS_SOURCE_SVG},         {".tmx", LS_SOURCE_TILED}, {".tmj", LS_SOURCE_TILED},
        {".json", LS_SOURCE_TILED},         {".xml", LS_SOURCE_TILED}, {".ini", LS_SOURCE_CLASSIC},
    };
    g_autofree char *lower = g_ascii_strdown(path, -1);
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (g_str_has_suffix(lower, kinds[i].ending)) {
            return kinds[i].kind;
        }
    }
    return LS_SOURCE_UNKNOWN;
}

void ls_import_job_clear(ls_import_job *job) {
    g_clear_pointer(&job->choices, g_ptr_array_unref);
}

ls_document *ls_import_bytes(ls_import_job *job, ls_source_kind kind, GBytes *bytes) {
    static json_t *(*const importers[])(ls_import_job *, GBytes *) = {
        [LS_SOURCE_SVG] = ls_svg_in, [LS_SOURCE_TILED] = ls_tiled_in, [LS_SOURCE_CLASSIC] = ls_classic_in};
    g_autoptr(json_t) json = importers[kind](job, bytes);
    job->report->line = 0;
    if (json == NULL) {
        return NULL;
    }
    const bool has_start = json_object_get(json, "start") != NULL;
    if (!has_start) {
        json_object_set_new(json, "start", json_pack("[ii]", 0, 0));
    }
    g_autoptr(ls_document) document = ls_document_from_json(job->report, json);
    // The files that it names are looked for when the stage is opened, beside wherever that is.
    g_autoptr(ls_stage) terrain = document == NULL ? NULL : ls_bake_terrain(document, job->report);
    if (terrain == NULL) {
        return NULL;
    }
    if (!has_start && !ls_find_start(terrain, &document->start)) {
        ls_report_warning(job->report, NULL, "there is no start, and no ground to put one on");
    } else if (has_start && job->start_is_rough) {
        ls_lift_start(terrain, &document->start);
    }
    return g_steal_pointer(&document);
}

ls_document *ls_import_file(ls_import_job *job) {
    const ls_source_kind kind = ls_source_kind_of(job->report->file);
    if (kind == LS_SOURCE_UNKNOWN) {
        ls_report_error(
            job->report, NULL,
            "this kind of file cannot be imported; those that can are an SVG (.svg, .svgz), a Tiled "
            "map (.tmx, .tmj) and a SonLVL project (.ini)");
        return NULL;
    }
    g_autoptr(GBytes) bytes = ls_read_file(job->report);
    return bytes == NULL ? NULL : ls_import_bytes(job, kind, bytes);
}
