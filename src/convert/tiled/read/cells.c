// A tile layer's data, in each of its encodings.
#include <string.h>

#include "convert/common/inflate.h"
#include "convert/tiled/read/reader.h"

enum { MOST_CELLS = 64000000, MOST_TILES = 16000000, GID_BYTES = 4 };

static const char blanks[] = " \t\r\n";

/// A whole layer, or one chunk of an infinite one.
typedef struct block {
    ls_tiled_reader *reader;
    ls_field data;
    int64_t column, row, width, height;
    size_t count; ///< Of the cells found so far.
    GArray *cells;
} block;

static void add(block *b, uint32_t gid) {
    const int64_t index = (int64_t)b->count++;
    if ((gid & LS_TILED_NUMBER) == 0 || index >= b->width * b->height) {
        return;
    }
    const ls_tiled_cell cell = {(int32_t)(b->column + index % b->width), (int32_t)(b->row + index / b->width),
                                gid};
    const GArray *uses = b->reader->map->uses;
    if (uses->len == 0 || (gid & LS_TILED_NUMBER) < g_array_index(uses, ls_tileset_use, 0).first_gid) {
        LS_TILED_FAIL(b->reader, b->data, "tile %u, at column %d and row %d, is in no tileset",
                      gid & LS_TILED_NUMBER, cell.column, cell.row);
    } else if (++b->reader->tiles > MOST_TILES) {
        LS_TILED_FAIL(b->reader, b->data, "the map has more than %d tiles", MOST_TILES);
    }
    g_array_append_val(b->cells, cell);
}

// Some programs write a flipped tile as a negative number.

static void read_list(block *b) {
    for (size_t i = 0; i < json_array_size(b->data.json) && !b->reader->failed; i++) {
        add(b, (uint32_t)ls_tiled_whole(b->reader, ls_element(&b->data, i), NAN, INT32_MIN, UINT32_MAX));
    }
}

static void read_csv(block *b, const char *text) {
    for (text += strspn(text, blanks); *text != '\0' && !b->reader->failed; text += strspn(text, blanks)) {
        char *end;
        const gint64 gid = g_ascii_strtoll(text, &end, 10);
        if (end == text || gid < INT32_MIN || gid > UINT32_MAX || strchr(", \t\r\n", *end) == NULL) {
            g_autofree char *word = g_strndup(text, strcspn(text, ",\r\n"));
            g_autofree char *quoted = ls_quote(word);
            LS_TILED_FAIL(b->reader, b->data, "cell %zu is %s, which is not a tile's number", b->count + 1,
                          quoted);
            return;
        }
        add(b, (uint32_t)gid);
        text = end + strspn(end, blanks);
        text += *text == ',';
    }
}

static GBytes *unpack(block *b, const char *text, const char *compression) {
    // GLib's decoder passes over what it does not know.
    if (text[strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/= \t\r\n")] !=
        '\0') {
        LS_TILED_FAIL(b->reader, b->data, "this is not base64");
        return NULL;
    }
    gsize size;
    guchar *decoded = g_base64_decode(text, &size);
    g_autoptr(GBytes) bytes = g_bytes_new_take(decoded, size);
    if (*compression == '\0' || size == 0) {
        return g_steal_pointer(&bytes);
    }
    const int method = ls_find_name(compression, (const char *[]){"zstd", "zlib", "gzip", NULL});
    if (method < 0) {
        g_autofree char *quoted = ls_quote(compression);
        LS_TILED_FAIL(b->reader, b->data, "the compression %s is none of zlib, gzip and zstd", quoted);
        return NULL;
    }
    GBytes *whole =
        ls_inflate(b->data.report, ls_place_of(&b->data), method == 0 ? LS_ZSTANDARD : LS_DEFLATED, bytes,
                   (size_t)(b->width * b->height) * GID_BYTES);
    b->reader->failed = whole == NULL;
    return whole;
}

static void read_base64(block *b, const char *text, const char *compression) {
    g_autoptr(GBytes) bytes = unpack(b, text, compression);
    gsize size = 0;
    const guint8 *data = bytes == NULL ? NULL : g_bytes_get_data(bytes, &size);
    for (gsize i = 0; i + GID_BYTES <= size && !b->reader->failed; i += GID_BYTES) {
        uint32_t gid;
        memcpy(&gid, data + i, sizeof gid);
        add(b, GUINT32_FROM_LE(gid));
    }
}

static void read_data(block *b, const ls_field *layer) {
    const char *text = json_string_value(b->data.json);
    const char *encoding = ls_tiled_text(layer, "encoding");
    if (text == NULL) {
        ls_tiled_count(b->reader, b->data);
        read_list(b);
    } else if (g_ascii_strcasecmp(encoding, "base64") == 0) {
        read_base64(b, text, ls_tiled_text(layer, "compression"));
    } else if (*encoding == '\0' || g_ascii_strcasecmp(encoding, "csv") == 0) {
        read_csv(b, text);
    } else {
        g_autofree char *quoted = ls_quote(encoding);
        LS_TILED_FAIL(b->reader, b->data, "the encoding %s is neither csv nor base64", quoted);
    }
}

static void read_block(ls_tiled_reader *reader, const ls_field *layer, const ls_field *item, GArray *cells) {
    block b = {reader, ls_member(item, "data"), .cells = cells};
    b.column = ls_tiled_whole(reader, ls_member(item, "x"), 0, -LS_TILED_FARTHEST, LS_TILED_FARTHEST);
    b.row = ls_tiled_whole(reader, ls_member(item, "y"), 0, -LS_TILED_FARTHEST, LS_TILED_FARTHEST);
    b.width = ls_tiled_whole(reader, ls_member(item, "width"), reader->map->columns, 0, LS_TILED_FARTHEST);
    b.height = ls_tiled_whole(reader, ls_member(item, "height"), reader->map->rows, 0, LS_TILED_FARTHEST);
    const size_t wanted = (size_t)(b.width * b.height);
    reader->cells += wanted;
    if (reader->cells > MOST_CELLS) {
        LS_TILED_FAIL(reader, *item, "the layers have more than %d cells", MOST_CELLS);
    }
    if (reader->failed) {
        return;
    }
    read_data(&b, layer);
    const bool has_no_chunks = b.count == 0 && reader->map->infinite && item == layer;
    if (b.count != wanted && !has_no_chunks) {
        LS_TILED_FAIL(reader, b.data, "there are %zu cells, but %jd x %jd needs %zu", b.count,
                      (intmax_t)b.width, (intmax_t)b.height, wanted);
    }
}

GArray *ls_tiled_read_cells(ls_tiled_reader *reader, const ls_field *layer) {
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(ls_tiled_cell));
    const ls_field chunks = ls_member(layer, "chunks");
    if (!ls_is_given(chunks)) {
        read_block(reader, layer, layer, cells);
    }
    for (size_t i = 0; i < ls_tiled_count(reader, chunks) && !reader->failed; i++) {
        const ls_field chunk = ls_tiled_enter(reader, ls_element(&chunks, i));
        read_block(reader, layer, &chunk, cells);
    }
    return cells;
}
