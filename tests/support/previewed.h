// A document and its preview, changed in step. A shape's key is its index.
#ifndef TEST_PREVIEWED_H
#define TEST_PREVIEWED_H

#include "support/play.h"
#include "support/preview_check.h"

typedef struct previewed {
    ls_document *document;
    ls_preview *preview;
} previewed;

/// From a stage's keys other than its format, version and start, written with ' for ".
previewed previewed_open(const char *keys);
void previewed_close(previewed *p);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(previewed, previewed_close)

/// Adds solid shapes with empty paths until there is one at `index`.
ls_shape *previewed_shape(previewed *p, guint index);

/// Gives the shape a path, and the preview the shape.
void previewed_set_path(previewed *p, guint index, const char *path);

/// Changes one of a few shapes near the origin: its path, a node, its cuts or its settings; or removes it.
void previewed_change(previewed *p, GRand *random);

/// How many sectors it takes to bring all up to date.
size_t previewed_bake(previewed *p);

/// Rolling ground from x = 0, with a node every 16 pixels, of which one is raised. Free it with g_free().
char *hills_path(int node_count, int raised_node, int raised_by);

#endif
