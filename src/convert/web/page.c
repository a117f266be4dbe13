#include "convert/web/page.h"

#include <string.h>
#include <zlib.h>

#include "convert/web/cargo.h"
#include "convert/web/runtime.h"
#include "parcel/stage_parcel.h"
#include "stage/game/lineup.h"
#include "stage/game/records.h"

enum { MOST_CARGO = 256 * 1024 * 1024, LONGEST_TITLE = 200 };

typedef struct packing {
    ls_cargo *cargo;
    GArray *stages; ///< Of ls_carried_stage.
    bool failed;
} packing;

static void pack_stage(void *context, const ls_stage_def *given) {
    packing *work = context;
    ls_parcel parcel = ls_parcel_packer();
    ls_stage_def def = *given;
    ls_pass_stage(&parcel, &def);
    work->failed |= !ls_parcel_is_sound(&parcel);
    const ls_carried_stage stage = {
        .file = ls_cargo_add_file(work->cargo, LS_FILE_STAGE,
                                  g_bytes_new(parcel.packed.bytes, parcel.packed.size))};
    g_array_append_val(work->stages, stage);
    ls_parcel_close(&parcel);
}

/// The browser keeps times under this and a character's name, so it takes in the theme's characters.
static char *fingerprint_of(const game_stage *stage) {
    g_autoptr(GString) all = g_string_new(stage->fingerprint);
    for (size_t i = LS_BUNDLED_CHARACTERS; ls_stage_character(stage->stage, i) != NULL; i++) {
        g_autofree char *print = ls_character_fingerprint(ls_stage_character(stage->stage, i));
        g_string_append_printf(all, "+%s", print);
    }
    return g_strdup(all->str);
}

/// Compressed with zlib, and in base64.
static char *encoded(const void *bytes, size_t size) {
    uLongf packed_size = compressBound(size);
    g_autofree Bytef *packed = g_malloc(packed_size);
    // The best level gains under 1% on large recordings, and takes several times as long.
    const int level = size < (size_t)8 * 1024 * 1024 ? Z_BEST_COMPRESSION : Z_BEST_SPEED;
    return compress2(packed, &packed_size, bytes, size, level) == Z_OK ? g_base64_encode(packed, packed_size)
                                                                       : NULL;
}

static char *encoded_contents(packing *work, const ls_lineup *lineup, ls_report *report) {
    g_autoptr(GPtrArray) prints = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < lineup->stages->len; i++) {
        const game_stage *stage = &g_array_index(lineup->stages, game_stage, i);
        ls_carried_stage *carried = &g_array_index(work->stages, ls_carried_stage, i);
        g_ptr_array_add(prints, fingerprint_of(stage));
        *carried = (ls_carried_stage){stage->name, stage->author, prints->pdata[i], carried->file,
                                      ls_cargo_add_dressing(work->cargo, stage->stage)};
    }
    const ls_cargo *cargo = work->cargo;
    size_t size = 0;
    for (guint i = 0; i < cargo->files->len; i++) {
        size += g_array_index(cargo->files, ls_carried_file, i).size;
    }
    if (size > MOST_CARGO) {
        ls_report_error(report, NULL,
                        "the stages, pictures and sounds come to %zu MB; a page's limit is %d MB",
                        size >> 20U, MOST_CARGO >> 20U);
        return NULL;
    }
    ls_parcel parcel = ls_parcel_packer();
    ls_pass_contents(&parcel, &(ls_contents){lineup->list_name, (void *)cargo->files->data, cargo->files->len,
                                             (void *)cargo->dressings->data, cargo->dressings->len,
                                             (void *)work->stages->data, work->stages->len});
    char *text = work->failed || !ls_parcel_is_sound(&parcel)
                     ? NULL
                     : encoded(parcel.packed.bytes, parcel.packed.size);
    ls_parcel_close(&parcel);
    if (text == NULL) {
        ls_report_error(report, NULL, "out of memory");
    }
    return text;
}

/// As the text of an element, whatever it holds.
static char *escaped(const char *given) {
    g_autofree char *valid = g_utf8_make_valid(given != NULL ? given : "", -1);
    g_autofree char *text = g_utf8_substring(valid, 0, MIN(g_utf8_strlen(valid, -1), LONGEST_TITLE));
    return g_markup_escape_text(text, -1);
}

/// In one pass, so that no value is itself searched for a {{name}}.
static char *filled(const char *template, const char *const (*values)[2], size_t count) {
    GString *page = g_string_new(NULL);
    for (const char *at = template; *at != '\0';) {
        size_t i = 0;
        while (i < count && !g_str_has_prefix(at, values[i][0])) {
            i++;
        }
        if (i < count) {
            g_string_append(page, values[i][1]);
            at += strlen(values[i][0]);
        } else {
            g_string_append_c(page, *at++);
        }
    }
    return g_string_free(page, FALSE);
}

char *ls_web_page(const ls_document *document, ls_report *report) {
    if (ls_web_module.size == 0) {
        ls_report_error(
            report, NULL,
            "this Loopsmith was built without its web player, which needs clang, lld, wasi-libc and "
            "esbuild; install them and build it again");
        return NULL;
    }
    g_auto(ls_cargo) cargo = {0};
    g_autoptr(GArray) stages = g_array_new(FALSE, FALSE, sizeof(ls_carried_stage));
    packing work = {&cargo, stages, false};
    g_auto(ls_lineup) lineup = {.watcher = &(ls_bake_watcher){pack_stage, &work}};
    const bool loaded =
        ls_cargo_open(&cargo, report->warnings, report->error) &&
        (document != NULL ? ls_lineup_add(&lineup, document, report) : ls_lineup_load(&lineup, report));
    g_autofree char *contents = loaded ? encoded_contents(&work, &lineup, report) : NULL;
    g_autofree char *module = contents != NULL ? encoded(ls_web_module.bytes, ls_web_module.size) : NULL;
    if (module == NULL) {
        return NULL;
    }
    g_autofree char *title = escaped(lineup.title);
    g_autofree char *author = escaped(lineup.author);
    const char *const values[][2] = {{"{{title}}", title},
                                     {"{{author}}", author},
                                     {"{{style}}", (const char *)ls_web_style.bytes},
                                     {"{{script}}", (const char *)ls_web_script.bytes},
                                     {"{{module}}", module},
                                     {"{{contents}}", contents}};
    return filled((const char *)ls_web_html.bytes, values, G_N_ELEMENTS(values));
}
