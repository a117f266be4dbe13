// Themes of flat colours, and stages drawn in them, so that a pixel says what was drawn.
#ifndef TEST_THEMES_H
#define TEST_THEMES_H

#include "pictures/art_files.h"
#include "support/creatures.h"

#define RED 0xFFFF0000U
#define GREEN 0xFF00FF00U
#define BLUE 0xFF0000FFU
#define YELLOW 0xFFFFFF00U
#define BLACK 0xFF000000U
#define PLACEHOLDER 0xFFFF00FFU

#define THEME_HEAD "{'format': 'loopsmith-theme', 'version': 1"

/// The start of a stage's theme with a black sky, no shadows and nothing else.
#define BARE "'theme': {'extends': null, 'shadow': '#00000000', 'times': {'day': {'sky': ['#000']}}"

/// Writes an SVG of one colour, making its folder.
void write_swatch(const scratch *s, const char *name, int width, int height, const char *colour);

/// The same for any text, with " for each '.
void write_deep(const scratch *s, const char *name, const char *quoted);

typedef struct photo {
    ls_image image;
    double scale;
    int32_t left, top;
} photo;

/// An area of the stage as its map shows it.
photo take_photo(const ls_stage *stage, double scale, ls_rect area);
void photo_clear(photo *p);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(photo, photo_clear)

/// At a place on the stage.
ls_colour colour_at(const photo *p, double x, double y);

/// In the stage's square pixels.
double area_of_colour(const photo *p, ls_colour colour);

#endif
