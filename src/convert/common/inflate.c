#include "convert/common/inflate.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

enum { BLOCK_SIZE = 65536, EITHER_HEADER = 32 };

static const char cut_short[] = "it is cut short";

bool ls_is_gzip(GBytes *bytes) {
    const guint8 *data = g_bytes_get_data(bytes, NULL);
    return g_bytes_get_size(bytes) >= 2 && data[0] == 0x1F && data[1] == 0x8B;
}

// Each of these stops once past the limit, and gives what is wrong or NULL.

static const char *undo_deflate(GBytes *bytes, size_t limit, GByteArray *out) {
    z_stream stream = {.next_in = g_bytes_get_data(bytes, NULL), .avail_in = (uInt)g_bytes_get_size(bytes)};
    int status = inflateInit2(&stream, MAX_WBITS + EITHER_HEADER);
    guint8 block[BLOCK_SIZE];
    while (status == Z_OK && out->len <= limit) {
        stream.next_out = block;
        stream.avail_out = sizeof block;
        status = inflate(&stream, Z_NO_FLUSH);
        g_byte_array_append(out, block, (guint)sizeof block - stream.avail_out);
    }
    const char *fault = stream.msg != NULL ? stream.msg : cut_short;
    inflateEnd(&stream);
    return status == Z_OK || status == Z_STREAM_END ? NULL : fault;
}

static const char *undo_zstandard(GBytes *bytes, size_t limit, GByteArray *out) {
    ZSTD_DCtx *context = ZSTD_createDCtx();
    ZSTD_inBuffer in = {g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), 0};
    guint8 block[BLOCK_SIZE];
    const char *fault = NULL;
    for (size_t status = 1; status != 0 && fault == NULL && out->len <= limit;) {
        ZSTD_outBuffer made = {block, sizeof block, 0};
        status = ZSTD_decompressStream(context, &made, &in);
        g_byte_array_append(out, block, (guint)made.pos);
        if (ZSTD_isError(status)) {
            fault = ZSTD_getErrorName(status);
        } else if (status != 0 && in.pos == in.size && made.pos < made.size) {
            fault = cut_short;
        }
    }
    ZSTD_freeDCtx(context);
    return fault;
}

GBytes *ls_inflate(ls_report *report, const ls_place *place, ls_compression how, GBytes *bytes,
                   size_t limit) {
    g_autoptr(GByteArray) out = g_byte_array_new();
    const char *fault = (how == LS_DEFLATED ? undo_deflate : undo_zstandard)(bytes, limit, out);
    if (fault != NULL) {
        ls_report_error(report, place, "the compressed data is damaged: %s", fault);
        return NULL;
    }
    if (out->len > limit) {
        g_autofree char *size = g_format_size_full(limit, G_FORMAT_SIZE_IEC_UNITS);
        ls_report_error(report, place, "the compressed data grows past %s", size);
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&out));
}
