// A stage file's JSON, as an importer builds it.
#ifndef LS_STAGE_JSON_H
#define LS_STAGE_JSON_H

#include "stage/document/document.h"

/// With empty `shapes` and `objects`, and named after the report's file. NULL after an error, if the size is
/// past the limit. A part of a pixel counts as a whole one.
json_t *ls_new_stage_json(ls_report *report, double width, double height);

/// To 1/256 pixel.
json_t *ls_json_pixels(double value);

/// Text that may not be valid UTF-8.
json_t *ls_json_text(const char *text);

void ls_set_start(json_t *stage, ls_vector at);

// Each of these appends to the stage, and lends what it made so that more keys can be set.

json_t *ls_append_shape(json_t *stage, const char *path);
json_t *ls_append_object(json_t *stage, const char *type, ls_vector centre);

/// Whether an object, a start or a water line may be there.
bool ls_is_within_reach(const json_t *stage, ls_vector at);

#endif
