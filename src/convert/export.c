#include "convert/export.h"

#include <string.h>

#include "convert/tiles/tiling.h"
#include "convert/web/page.h"
#include "stage/bake/bake.h"
#include "stage/document/limits.h"
#include "stage/io/files.h"

const char *const ls_classic_game_names[] = {
    [LS_GAME_S1] = "s1", [LS_GAME_S2] = "s2", [LS_GAME_S3K] = "s3k", NULL};

ls_export_kind ls_export_kind_of(const char *path) {
    g_autofree char *lower = g_ascii_strdown(path, -1);
    if (g_str_has_suffix(lower, ".svg")) {
        return LS_EXPORT_SVG;
    }
    if (g_str_has_suffix(lower, ".html") || g_str_has_suffix(lower, ".htm")) {
        return LS_EXPORT_PAGE;
    }
    return g_str_has_suffix(lower, ".tmj") ? LS_EXPORT_TILED : LS_EXPORT_STAGE;
}

bool ls_write_stage_text(ls_report *report, const char *text) {
    return ls_check_stage_text(report, text) && ls_write_file(report, text, strlen(text));
}

static char *text_of(const ls_document *document, ls_export_kind kind, ls_report *report) {
    if (kind == LS_EXPORT_STAGE) {
        return ls_document_to_text(document);
    }
    g_autoptr(ls_stage) sound = ls_bake_terrain(document, report);
    if (sound == NULL) {
        return NULL;
    }
    return kind == LS_EXPORT_SVG ? ls_svg_out(document, report) : ls_tiled_out(document, report);
}

static char *export_page(const ls_document *document, const char *output, ls_report *report) {
    g_autofree char *page = ls_web_page(document, report);
    const size_t size = page == NULL ? 0 : strlen(page);
    if (page == NULL || !ls_write_file(&(ls_report){.file = output, .error = report->error}, page, size)) {
        return NULL;
    }
    g_autofree char *name = g_filename_display_name(output);
    return g_strdup_printf("%s: a web page of %zu kB\n", name, (size + 999) / 1000);
}

char *ls_export_page(const char *output, ls_report *report) {
    return export_page(NULL, output, report);
}

static bool names_another_format(const char *path) {
    return g_regex_match_simple("\\.(tmx|tsx|xml|svgz|png|zip|ini|bin)$", path,
                                G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

char *ls_export_file(const ls_document *document, const ls_export_job *job, ls_report *report) {
    if (job->kind == LS_EXPORT_STAGE && names_another_format(job->output)) {
        ls_report_error(&(ls_report){.file = job->output, .error = report->error}, NULL,
                        "tiles are written as .stage.json, .tmj, .svg or .html");
        return NULL;
    }
    g_auto(ls_tiling) tiling = {0};
    if (job->tiles && !ls_make_tiles(document, &tiling, report)) {
        return NULL;
    }
    document = job->tiles ? tiling.document : document;
    g_autofree char *name = g_filename_display_name(job->output);
    g_autoptr(GString) summary = g_string_new(NULL);
    g_string_printf(summary, "%s: %d x %d pixels\n", name, document->width, document->height);
    if (job->kind == LS_EXPORT_PAGE) {
        g_autofree char *written = export_page(document, job->output, report);
        if (written == NULL) {
            return NULL;
        }
        g_string_assign(summary, written);
    } else if (job->kind == LS_EXPORT_CLASSIC) {
        if (!ls_classic_out(document, job->game, job->output, summary, report)) {
            return NULL;
        }
        g_string_append(summary, job->tiles ? "Before they were fitted to the game: " : "");
    } else {
        g_autofree char *text = text_of(document, job->kind, report);
        if (text == NULL ||
            !ls_write_stage_text(&(ls_report){.file = job->output, .error = report->error}, text)) {
            return NULL;
        }
    }
    g_autofree char *flaws = job->tiles ? ls_report_tiling(&tiling) : g_strdup("");
    return g_strconcat(summary->str, flaws, NULL);
}
