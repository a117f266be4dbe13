// Writing an SVG's text.
#ifndef LS_SVG_WRITING_H
#define LS_SVG_WRITING_H

#include "curves/curve.h"
#include "stage/document/document.h"

/// As the contents of an element or a value in double quotes. What XML cannot hold becomes U+FFFD.
void ls_svg_write_text(GString *out, const char *text);

// Each of these writes an attribute, with a space before it.

void ls_svg_put(GString *out, const char *name, const char *text);
void ls_svg_put_number(GString *out, const char *name, double value);
void ls_svg_put_json(GString *out, const char *name, const json_t *json);
void ls_svg_put_place(GString *out, ls_vector at);

/// As lines and cubics, since rounding an arc's ends can move its middle a long way.
void ls_svg_put_path(GString *out, const char *data);

/// For Inkscape, and again for us, so that a change can be told. `item` may have a name of its own.
void ls_svg_put_label(GString *out, const json_t *item, const char *otherwise);

// marks.c

void ls_svg_write_object(GString *out, const ls_placed *object, const json_t *json, guint order);
void ls_svg_write_start(GString *out, ls_vector at);

#endif
