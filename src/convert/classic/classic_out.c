// A stage of tiles, into a game's files and a SonLVL project that names them.
#include <string.h>

#include "convert/classic/kosinski.h"
#include "convert/classic/project.h"
#include "convert/classic/writing.h"
#include "stage/creatures/confined_file.h"

#define PROJECT_NAME "SonLVL.ini"

enum { LARGEST_OWN_PROJECT = 1 << 20 };

typedef struct bundle {
    GArray *files; ///< Of ls_folder_file.
    GString *project;
} bundle;

static void clear_file(gpointer item) {
    g_byte_array_unref(((ls_folder_file *)item)->bytes);
}

/// Takes the bytes, and compresses them if the name says so.
static void add_file(bundle *b, const char *key, const char *name, GByteArray *bytes) {
    g_autoptr(GByteArray) plain = bytes;
    const ls_folder_file file = {name, g_str_has_suffix(name, ".kos")
                                           ? ls_kosinski_compress(plain->data, plain->len)
                                           : g_byte_array_ref(plain)};
    g_array_append_val(b->files, file);
    if (key != NULL) {
        g_string_append_printf(b->project, "%s=%s%s\r\n", key, name,
                               strcmp(key, "startpos") == 0 ? ":Sonic:Level Start" : "");
    }
}

static GByteArray *copy_of(const void *bytes, size_t size) {
    return g_byte_array_append(g_byte_array_new(), bytes, (guint)size);
}

static void add_tiles(bundle *b, const ls_blocks *blocks) {
    GByteArray *heights = g_byte_array_new();
    GByteArray *widths = g_byte_array_new();
    GByteArray *angles = g_byte_array_new();
    for (size_t i = 0; i < LS_GAME_TILES; i++) {
        g_byte_array_append(heights, (const guint8 *)blocks->tiles[i].heights, LS_TILE_SIZE);
        g_byte_array_append(widths, (const guint8 *)blocks->tiles[i].widths, LS_TILE_SIZE);
        ls_append_byte(angles, blocks->tiles[i].angle);
    }
    add_file(b, "colarr1", "heights.bin", heights);
    add_file(b, "colarr2", "widths.bin", widths);
    add_file(b, "angles", "angles.bin", angles);
}

static void add_index(bundle *b, const ls_game *game, const ls_blocks *blocks) {
    if (game->id == LS_GAME_S1) {
        add_file(b, "colind", "index.bin",
                 copy_of(blocks->index[LS_LAYER_A], ((size_t)blocks->block_count | 1U) + 1));
    } else if (game->id == LS_GAME_S2) {
        add_file(b, "colind1", "primary index.kos", copy_of(blocks->index[LS_LAYER_A], LS_GAME_BLOCKS));
        add_file(b, "colind2", "secondary index.kos", copy_of(blocks->index[LS_LAYER_B], LS_GAME_BLOCKS));
    } else {
        GByteArray *index = g_byte_array_new();
        for (size_t i = 0; i < (size_t)2 * LS_GAME_BLOCKS; i++) {
            ls_append_byte(index, blocks->index[i % 2][i / 2]);
        }
        add_file(b, "colind", "index.bin", index);
    }
}

static void add_layout(bundle *b, const ls_game *game, const ls_chunking *chunking, GString *summary) {
    GByteArray *chunks = copy_of(chunking->chunks->data, chunking->chunks->len);
    for (int i = 0; chunking->chunk_count == 0 && i < game->chunk_cells * game->chunk_cells; i++) {
        ls_append_word(chunks, 0); // A level with no ground still needs a file that holds something.
    }
    add_file(b, "chunks", "chunks.kos", chunks);
    GByteArray *layout = ls_layout_file(game, chunking);
    g_string_append_printf(summary, "chunks: %d of %d\nlayout: %d x %d chunks of %d x %d",
                           chunking->chunk_count, game->most_chunks, chunking->columns, chunking->rows,
                           game->most_columns, game->most_rows);
    if (game->id == LS_GAME_S1 && chunking->chunk_count >= LS_S1_FIRST_TUNNEL) {
        g_string_append(summary, "\nthe program must be told that $1F and $20 are not tunnels");
    } else if (game->id == LS_GAME_S3K) {
        g_string_append_printf(summary, ", in %u bytes of %d", layout->len, LS_LAYOUT_BYTES);
    }
    g_string_append_c(summary, '\n');
    add_file(b, game->id == LS_GAME_S1 ? "fglayout" : "layout",
             game->id == LS_GAME_S2 ? "layout.kos" : "layout.bin", layout);
    for (int i = 0; i < chunking->loop_count; i++) {
        g_string_append_printf(b->project, "%s%02X%s", i == 0 ? "loopchunks=" : ",", 2 * (unsigned)i + 1,
                               i + 1 == chunking->loop_count ? "\r\n" : "");
    }
}

static unsigned word_of(double pixels) {
    return (unsigned)CLAMP(floor(pixels), 0, INT16_MAX);
}

static void add_places(bundle *b, const ls_document *document, ls_point corner, GString *summary) {
    GByteArray *start = g_byte_array_new();
    ls_append_word(start, word_of(document->start.x - corner.x));
    ls_append_word(start, word_of(document->start.y - corner.y));
    add_file(b, "startpos", "start.bin", start);
    if (document->has_water) {
        const unsigned line = word_of(document->water - corner.y);
        g_string_append_printf(b->project, "waterheight=%X\r\n", line);
        g_string_append_printf(summary, "the program must be told that the water line is at $%X\n", line);
    }
    g_string_append_printf(b->project, LS_FRAME_KEY "=%d,%d,%d,%d\r\n", corner.x, corner.y, document->width,
                           document->height);
    if (corner.x != 0 || corner.y != 0) {
        g_string_append_printf(summary, "moved to fit: the layout's corner is the stage's x %d, y %d\n",
                               corner.x, corner.y);
    }
}

static void add_objects(bundle *b, const ls_game *game, ls_object_files files, bool needs_switchers) {
    g_autoptr(GByteArray) rings = files.rings;
    g_autoptr(GByteArray) switchers = files.switchers;
    add_file(b, "objects", "objects.bin", files.objects);
    if (game->id != LS_GAME_S1) {
        add_file(b, "rings", "rings.bin", g_steal_pointer(&rings));
    }
    if (needs_switchers) {
        add_file(b, LS_SWITCHERS_KEY, "switchers.bin", g_steal_pointer(&switchers));
    }
}

/// With nothing that would end the line or the name, or start a menu.
static char *level_name(const ls_document *document) {
    char *name = g_strdelimit(g_strdup(document->name != NULL ? document->name : ""), "[]\\;", ' ');
    for (char *at = name; *at != '\0'; at++) {
        *at = g_ascii_iscntrl(*at) ? ' ' : *at;
    }
    if (g_strstrip(name)[0] == '\0') {
        g_free(name);
        return g_strdup("Level");
    }
    return name;
}

/// A disassembly's own project is worth more than any export.
static bool spares_other_projects(ls_report *on_folder) {
    g_autofree char *name = ls_spell_as_on_disk(on_folder->file, PROJECT_NAME);
    g_autofree char *path = g_build_filename(on_folder->file, name, NULL);
    g_autoptr(GBytes) old = ls_read_plain_file(&(ls_report){.file = path}, path, LARGEST_OWN_PROJECT);
    const bool has_text = old != NULL && g_bytes_get_size(old) > 0;
    return !has_text ||
           g_strstr_len(g_bytes_get_data(old, NULL), (gssize)g_bytes_get_size(old), LS_FRAME_KEY) != NULL ||
           LS_REFUSE(on_folder, NULL, "it holds a %s that no export wrote; choose another folder", name);
}

bool ls_classic_out(const ls_document *tiled, ls_classic_game game, const char *folder, GString *summary,
                    ls_report *report) {
    const ls_game *facts = ls_game_facts(game);
    ls_report on_folder = {.file = folder, .error = report->error};
    g_auto(ls_cutting) cutting = {0};
    if (!spares_other_projects(&on_folder) || !ls_cut_stage(facts, tiled, &cutting, summary, report)) {
        return false;
    }
    ls_blocks blocks;
    ls_make_blocks(facts, &tiled->tiles, &cutting, &blocks, summary);
    g_auto(ls_chunking) chunking = {0};
    if (!ls_make_chunks(facts, &cutting, &chunking, report)) {
        return false;
    }
    g_autoptr(GArray) files = g_array_new(FALSE, FALSE, sizeof(ls_folder_file));
    g_array_set_clear_func(files, clear_file);
    g_autoptr(GString) project = g_string_new(NULL);
    g_autofree char *name = level_name(tiled);
    const ls_point corner = {chunking.corner.x * LS_TILE_SIZE, chunking.corner.y * LS_TILE_SIZE};
    bundle b = {files, project};
    g_string_printf(project, "version=%s\r\n", facts->version);
    add_tiles(&b, &blocks);
    g_string_append_printf(project, "[%s]\r\n", name);
    add_index(&b, facts, &blocks);
    add_layout(&b, facts, &chunking, summary);
    const ls_object_files objects = ls_write_classic_objects(facts, tiled, corner, summary);
    add_places(&b, tiled, corner, summary);
    add_objects(&b, facts, objects, !ls_describe_loops(&cutting, &chunking, summary));
    add_file(&b, NULL, PROJECT_NAME, copy_of(project->str, project->len));
    return ls_write_folder(&on_folder, files);
}
