#include "pictures/own_picture.h"

#include <librsvg/rsvg.h>
#include <math.h>
#include <png.h>

#include "engine/base/arithmetic.h"
#include "engine/draw/pixels.h"
#include "stage/creatures/confined_file.h"
#include "stage/creatures/picture_facts.h"

enum { LARGEST_SURFACE = 32767 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

/// A sheet that is being drawn.
typedef struct sheet {
    ls_sprite *sprite;
    int32_t rim;
} sheet;

static void make_blank(sheet s, ls_picture_size size, int32_t width, int32_t height) {
    ls_sprite blank = ls_sheet_layout(size, width, height, s.rim);
    blank.name = s.sprite->name;
    blank.sheet.pixels = g_new0(ls_colour, (size_t)blank.sheet.stride * (size_t)blank.sheet.height);
    *s.sprite = blank;
}

static ls_image frame_of(sheet s, int32_t frame) {
    return ls_sheet_frame(s.sprite, frame, s.rim);
}

static cairo_surface_t *surface_on(ls_image image) {
    return cairo_image_surface_create_for_data((unsigned char *)image.pixels, CAIRO_FORMAT_ARGB32,
                                               image.width, image.height,
                                               image.stride * (int)sizeof(ls_colour));
}

/// Enlarges with hard edges, so that pixel art stays crisp, and shrinks smoothly.
static void stretch(ls_image from, ls_image to) {
    g_autoptr(cairo_surface_t) source = surface_on(from);
    g_autoptr(cairo_surface_t) target = surface_on(to);
    g_autoptr(cairo_t) cairo = cairo_create(target);
    cairo_scale(cairo, (double)to.width / from.width, (double)to.height / from.height);
    cairo_set_source_surface(cairo, source, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cairo), to.width >= from.width && to.height >= from.height
                                                          ? CAIRO_FILTER_NEAREST
                                                          : CAIRO_FILTER_GOOD);
    cairo_paint(cairo);
}

static bool draw_png(GBytes *bytes, sheet s, ls_report *report) {
    const ls_sprite *sprite = s.sprite;
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&png, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes))) {
        return LS_REFUSE(report, NULL, "the PNG is damaged: %s", png.message);
    }
    const size_t count = (size_t)png.width * png.height;
    if (count > LS_MOST_PICTURE_PIXELS || png.width < (png_uint_32)sprite->frame_count) {
        png_image_free(&png);
        return LS_REFUSE(report, NULL, "the PNG is not of the size that it was");
    }
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    g_autofree ls_colour *pixels = g_new0(ls_colour, count);
    if (!png_image_finish_read(&png, NULL, pixels, 0, NULL)) {
        return LS_REFUSE(report, NULL, "the PNG is damaged: %s", png.message);
    }
    for (size_t i = 0; i < count; i++) {
        pixels[i] = ls_colour_of_rgba((const uint8_t *)&pixels[i]);
    }
    const int32_t width = (int32_t)png.width / sprite->frame_count;
    for (int32_t frame = 0; frame < sprite->frame_count; frame++) {
        stretch((ls_image){pixels + (ptrdiff_t)frame * width, width, (int32_t)png.height, (int32_t)png.width},
                frame_of(s, frame));
    }
    return true;
}

static bool draw_svg(GBytes *bytes, ls_picture_facts facts, sheet s, ls_report *report) {
    const ls_sprite *sprite = s.sprite;
    // With no base file, the picture can refer to nothing outside itself.
    g_autoptr(GError) failure = NULL;
    RsvgHandle *svg =
        rsvg_handle_new_from_data(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &failure);
    bool drawn = svg != NULL;
    if (drawn) {
        rsvg_handle_set_dpi(svg, 96);
    }
    const ls_image first = frame_of(s, 0);
    // Each drawing works through the whole file, so it draws as many frames as a surface can hold.
    const int32_t batch = ls_min(LARGEST_SURFACE / first.width, sprite->frame_count);
    const double width = facts.width / sprite->frame_count;
    for (int32_t frame = 0; drawn && frame < sprite->frame_count; frame += batch) {
        g_autofree ls_colour *pixels =
            batch == 1 ? NULL : g_new0(ls_colour, (size_t)batch * (size_t)first.width * (size_t)first.height);
        const ls_image strip =
            batch == 1 ? frame_of(s, frame)
                       : (ls_image){pixels, batch * first.width, first.height, batch * first.width};
        g_autoptr(cairo_surface_t) target = surface_on(strip);
        g_autoptr(cairo_t) cairo = cairo_create(target);
        cairo_scale(cairo, first.width / width, first.height / facts.height);
        cairo_translate(cairo, -width * frame, 0);
        drawn = rsvg_handle_render_document(svg, cairo, &(RsvgRectangle){0, 0, facts.width, facts.height},
                                            &failure);
        cairo_surface_flush(target);
        for (int32_t i = 0; batch > 1 && i < ls_min(batch, sprite->frame_count - frame); i++) {
            const ls_image to = frame_of(s, frame + i);
            for (int32_t y = 0; y < to.height; y++) {
                memcpy(ls_image_row(&to, y), ls_image_row(&strip, y) + (ptrdiff_t)i * to.width,
                       (size_t)to.width * sizeof *pixels);
            }
        }
    }
    g_clear_object(&svg);
    return drawn || LS_REFUSE(report, NULL, "the SVG is damaged: %s", failure->message);
}

static bool draw_file(const char *path, sheet s, ls_report *report) {
    g_autoptr(GBytes) bytes = ls_read_plain_file(report, path, LS_LARGEST_PICTURE_FILE);
    ls_picture_facts facts;
    return bytes != NULL && ls_read_picture_facts(report, bytes, &facts) &&
           (facts.is_png ? draw_png(bytes, s, report) : draw_svg(bytes, facts, s, report));
}

/// With no path, there is only the placeholder, and whoever found that out has said why.
static bool draw(const char *path, ls_picture_size size, double scale, size_t room, sheet s,
                 ls_report *report) {
    const double width = fmax(round(size.width * scale), 1);
    const double height = fmax(round(size.height * scale), 1);
    const bool fits = MAX(width, height) <= LARGEST_SURFACE && width * height * size.frames <= (double)room;
    if (path != NULL &&
        (fits ||
         LS_REFUSE(report, NULL, "at this scale there is no room for it among the stage's pictures"))) {
        make_blank(s, size, (int32_t)width, (int32_t)height);
        if (draw_file(path, s, report)) {
            ls_find_margins(s.sprite);
            return true;
        }
        g_free(s.sprite->sheet.pixels);
    }
    size.frames = 1;
    make_blank(s, size, (int32_t)fmin(width, LS_LARGEST_PLACEHOLDER),
               (int32_t)fmin(height, LS_LARGEST_PLACEHOLDER));
    ls_colour squares[] = {LS_PLACEHOLDER_DARK, LS_PLACEHOLDER_BRIGHT, LS_PLACEHOLDER_BRIGHT,
                           LS_PLACEHOLDER_DARK};
    stretch((ls_image){squares, 2, 2, 2}, frame_of(s, 0));
    return path == NULL;
}

ls_picture_size ls_own_picture_size(const ls_picture *picture) {
    return (ls_picture_size){picture->frames, picture->width, picture->height, {0.5, 0.5}};
}

int32_t ls_theme_picture_rim(const ls_theme_picture *picture) {
    const bool repeats = picture->role == LS_ROLE_FILL || picture->role == LS_ROLE_STRIP;
    return repeats ? 0 : LS_SHEET_RIM;
}

bool ls_draw_own_picture(const ls_picture *picture, double scale, size_t room, ls_sprite *sprite,
                         ls_report *report) {
    return draw(picture->path, ls_own_picture_size(picture), scale, room, (sheet){sprite, LS_SHEET_RIM},
                report);
}

bool ls_draw_theme_picture(const ls_theme_picture *picture, ls_picture_size size, double scale, size_t room,
                           ls_sprite *sprite, ls_report *report) {
    return draw(picture->path, size, scale, room, (sheet){sprite, ls_theme_picture_rim(picture)}, report);
}
