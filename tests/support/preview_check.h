// Compares the editor's preview with a full bake.
#ifndef LS_TEST_PREVIEW_CHECK_H
#define LS_TEST_PREVIEW_CHECK_H

#include "edit/preview/preview.h"

/// Fails the running test unless the preview, baked everywhere, has the edges of a full bake of `document`.
void check_preview_is_full_bake(ls_preview *preview, const ls_document *document);

#endif
