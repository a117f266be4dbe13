#include "pictures/png_file.h"

#include <png.h>

#include "stage/io/files.h"

enum { QUICK_COMPRESSION = 3 };

static void keep_bytes(png_structp png, png_bytep bytes, size_t count) {
    g_string_append_len(png_get_io_ptr(png), (const char *)bytes, (gssize)count);
}

static void flush_nothing(png_structp png) {
    (void)png;
}

static void write_rows(png_structp png, png_infop info, const ls_png_source *source) {
    png_set_IHDR(png, info, (png_uint_32)source->width, (png_uint_32)source->height, 8,
                 source->grey ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_compression_level(png, QUICK_COMPRESSION);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, source->grey ? PNG_FILTER_NONE : PNG_FILTER_SUB);
    png_write_info(png, info);
    if (!source->grey && G_BYTE_ORDER == G_LITTLE_ENDIAN) {
        png_set_bgr(png);
        png_set_filler(png, 0, PNG_FILLER_AFTER);
    } else if (!source->grey) {
        png_set_filler(png, 0, PNG_FILLER_BEFORE);
    }
    for (int32_t y = 0; y < source->height; y++) {
        png_write_row(png, source->row(source->context, y));
    }
    png_write_end(png, info);
}

/// On its own because libpng reports errors by longjmp().
static bool encode(png_structp png, png_infop info, const ls_png_source *source) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    write_rows(png, info, source);
    return true;
}

bool ls_write_png(ls_report *report, const ls_png_source *source) {
    g_autoptr(GString) bytes = g_string_new(NULL);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, bytes, keep_bytes, flush_nothing);
    const bool encoded = info != NULL && encode(png, info, source);
    png_destroy_write_struct(&png, &info);
    return encoded ? ls_write_file(report, bytes->str, bytes->len)
                   : LS_REFUSE(report, NULL, "the picture could not be encoded");
}
