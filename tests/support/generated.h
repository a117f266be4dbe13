// Generators, and stages made of what they generate.
#ifndef TEST_GENERATED_H
#define TEST_GENERATED_H

#include "edit/generators/generator.h"
#include "support/play.h"

enum { ORIGIN_X = 4000, ORIGIN_Y = 3000 };

/// At the origin above, from properties written as in a file but with ' for ".
ls_generator make_generator(const char *kind, const char *keys_format, ...) G_GNUC_PRINTF(2, 3);

/// The text of a stage with what it makes, in some ground (path data, or "") from which its bore is cut. Free
/// it with g_free().
char *generated_text(const ls_generator *generator, const char *ground);

/// That stage, loaded. Any error or warning fails the test.
ls_stage *generated_stage(const ls_generator *generator, const char *ground);

/// Path data of a floor through the origin, `degrees` clockwise of level. Free it with g_free().
char *floor_through_origin(double degrees);

#endif
