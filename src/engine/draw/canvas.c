#include "engine/draw/canvas.h"

#include <math.h>
#include <string.h>

#include "engine/draw/sprite_maps.h"
#include "loopsmith/stage.h"

static const struct {
    const char *sprite;
    ls_fixed advance;
} fonts[] = {
    [LS_TEXT_SMALL] = {"font_small", LS_PX(9) / 2},
    [LS_TEXT_NORMAL] = {"font", LS_PX(9)},
    [LS_TEXT_LARGE] = {"font_large", LS_PX(18)},
};

int32_t ls_scaled(const ls_art *art, ls_fixed length) {
    return (int32_t)floor(length * art->scale / 256 + 0.5);
}

ls_canvas ls_canvas_at(ls_image image, const ls_art *art, int32_t left, int32_t top, int32_t water) {
    return (ls_canvas){
        image, art, left, top, water == LS_DRY ? INT32_MAX : ls_scaled(art, LS_PX(water + 1)) - top, 0, NULL};
}

ls_rect ls_canvas_area(const ls_canvas *canvas) {
    const double scale = canvas->art->scale;
    return (ls_rect){(int32_t)floor(canvas->left / scale), (int32_t)floor(canvas->top / scale),
                     (int32_t)floor((canvas->left + canvas->image.width) / scale),
                     (int32_t)floor((canvas->top + canvas->image.height) / scale)};
}

ls_canvas ls_canvas_part(const ls_canvas *canvas, ls_rect pixels) {
    const ls_rect part = ls_clip(&canvas->image, pixels);
    if (ls_is_empty(part)) {
        return (ls_canvas){.image = {.pixels = canvas->image.pixels}, .art = canvas->art};
    }
    return (ls_canvas){ls_image_part(&canvas->image, part),
                       canvas->art,
                       canvas->left + part.left,
                       canvas->top + part.top,
                       canvas->water_row == INT32_MAX ? INT32_MAX : canvas->water_row - part.top,
                       canvas->light,
                       canvas->list};
}

static ls_rect pixels_of(const ls_canvas *canvas, ls_rect area) {
    const ls_art *art = canvas->art;
    return (ls_rect){ls_scaled(art, LS_PX(area.left)) - canvas->left,
                     ls_scaled(art, LS_PX(area.top)) - canvas->top,
                     ls_scaled(art, LS_PX(area.right + 1)) - canvas->left - 1,
                     ls_scaled(art, LS_PX(area.bottom + 1)) - canvas->top - 1};
}

static ls_colour lit(const ls_canvas *canvas, ls_colour colour) {
    return canvas->light == 0 ? colour : ls_multiply(colour, canvas->light);
}

void ls_canvas_blit(const ls_canvas *canvas, const ls_sprite *sprite, ls_blit blit) {
    if (sprite == NULL) {
        return;
    }
    ls_op op = ls_sprite_op(&canvas->image, sprite, blit);
    if (canvas->list != NULL && !ls_is_empty(op.box)) {
        op.pasting.map = ls_sprite_map(canvas->list->maps, sprite);
    }
    ls_draw_list_add(canvas->list, &op);
}

void ls_canvas_blend(const ls_canvas *canvas, ls_rect pixels, ls_colour colour) {
    const ls_op op = ls_fill_op(&canvas->image, pixels, colour);
    ls_draw_list_add(canvas->list, &op);
}

static void blit_found(ls_canvas canvas, const ls_sprite *sprite, ls_blit blit) {
    // One that is in neither of the art's lists may be gone before the canvas's list is drawn.
    if (sprite != NULL &&
        ls_art_index(canvas.art, sprite) == canvas.art->themed_count + canvas.art->sprite_count) {
        ls_draw_list_flush(canvas.list);
        canvas.list = NULL;
    }
    ls_canvas_blit(&canvas, sprite, blit);
}

void ls_canvas_sprite(const ls_canvas *canvas, ls_sprite_use use) {
    const ls_canvas part = use.clip == NULL ? *canvas : ls_canvas_part(canvas, pixels_of(canvas, *use.clip));
    const ls_blit blit = {
        .frame = use.frame,
        .x = ls_scaled(part.art, use.at.x) - part.left,
        .y = ls_scaled(part.art, use.at.y) - part.top,
        .angle = use.angle,
        .mirrored = use.mirrored,
        .tint = use.glows ? use.tint : lit(canvas, use.tint == 0 ? LS_WHITE : use.tint),
    };
    blit_found(part, ls_art_find(part.art, use.name), blit);
}

void ls_canvas_fill(const ls_canvas *canvas, ls_rect area, ls_colour colour) {
    ls_canvas_blend(canvas, pixels_of(canvas, area), lit(canvas, colour));
}

void ls_canvas_line(const ls_canvas *canvas, ls_point from, ls_point to, float width, ls_colour colour) {
    const double unit = canvas->art->scale / 256;
    const ls_line line = {(float)(from.x * unit - canvas->left), (float)(from.y * unit - canvas->top),
                          (float)(to.x * unit - canvas->left), (float)(to.y * unit - canvas->top)};
    const ls_op op =
        ls_line_op(&canvas->image, line, fmaxf(width * (float)canvas->art->scale, 1), lit(canvas, colour));
    ls_draw_list_add(canvas->list, &op);
}

static int32_t glyph_of(char character) {
    const int32_t upper = character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character;
    return (ls_within(upper, ' ', '_') ? upper : '?') - ' ';
}

void ls_canvas_text(const ls_canvas *canvas, ls_point at, ls_lettering lettering, const char *text) {
    const ls_sprite *font = ls_art_find(canvas->art, fonts[lettering.size].sprite);
    const ls_fixed advance = fonts[lettering.size].advance;
    ls_blit blit = {.y = ls_scaled(canvas->art, at.y) - canvas->top, .tint = lettering.colour};
    at.x -= (int32_t)strlen(text) * advance * (int32_t)lettering.alignment / 2;
    for (; *text != '\0'; text++, at.x += advance) {
        blit.x = ls_scaled(canvas->art, at.x) - canvas->left;
        blit.frame = glyph_of(*text);
        blit_found(*canvas, font, blit);
    }
}

static void put_sprite(void *canvas, ls_sprite_use use) {
    ls_canvas_sprite(canvas, use);
}

static void put_fill(void *canvas, ls_rect area, uint32_t colour) {
    ls_canvas_fill(canvas, area, colour);
}

static void put_line(void *canvas, ls_point from, ls_point to, float width, uint32_t colour) {
    ls_canvas_line(canvas, from, to, width, colour);
}

static void put_text(void *canvas, ls_point at, uint32_t colour, const char *text) {
    ls_canvas_text(canvas, at, (ls_lettering){LS_TEXT_SMALL, LS_ALIGN_CENTRE, colour}, text);
}

ls_display ls_display_on(const ls_canvas *canvas, int32_t water) {
    return (ls_display){.since_event = INT32_MAX,
                        .water = water,
                        .area = ls_canvas_area(canvas),
                        .put = put_sprite,
                        .fill = put_fill,
                        .line = put_line,
                        .write = put_text,
                        .context = (void *)canvas};
}
