// Set up as Chipmunk's manual advises: segments on the space's static body, in pixels, and a query for the
// first hit. For thousands of shapes of one size it offers a spatial hash in place of the usual tree, with
// cells about as large as a shape and ten of them for each.
#include <chipmunk/chipmunk.h>
#include <glib.h>

#include "ray_peers.h"

enum { HASH_CELL = 16, CELLS_PER_SHAPE = 10 };

typedef struct peer {
    cpSpace *space;
    GPtrArray *shapes;
} peer;

static cpVect in_pixels(ls_point point) {
    return cpv(point.x / 256.0, point.y / 256.0);
}

static peer *create_in(cpSpace *space, const ls_outline_def *outlines, size_t count) {
    peer *p = g_new(peer, 1);
    *p = (peer){space, g_ptr_array_new()};
    for (const ls_outline_def *outline = outlines; outline < outlines + count; outline++) {
        for (size_t i = 0; i < outline->point_count; i++) {
            cpShape *shape = cpSegmentShapeNew(cpSpaceGetStaticBody(space), in_pixels(outline->points[i]),
                                               in_pixels(outline->points[(i + 1) % outline->point_count]), 0);
            g_ptr_array_add(p->shapes, shape);
        }
    }
    // The tree is built as shapes arrive, and is far deeper if they come in order along the ground.
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (guint i = 0; i < p->shapes->len; i++) {
        const gint32 pick = g_rand_int_range(random, (gint32)i, (gint32)p->shapes->len);
        cpShape *shape = p->shapes->pdata[pick];
        p->shapes->pdata[pick] = p->shapes->pdata[i];
        p->shapes->pdata[i] = cpSpaceAddShape(space, shape);
    }
    return p;
}

static void *create(const ls_outline_def *outlines, size_t count) {
    return create_in(cpSpaceNew(), outlines, count);
}

static void *create_hashed(const ls_outline_def *outlines, size_t count) {
    size_t edges = 0;
    for (size_t i = 0; i < count; i++) {
        edges += outlines[i].point_count;
    }
    cpSpace *space = cpSpaceNew();
    cpSpaceUseSpatialHash(space, HASH_CELL, (int)edges * CELLS_PER_SHAPE);
    return create_in(space, outlines, count);
}

static void destroy(void *context) {
    peer *p = context;
    cpSpaceFree(p->space);
    for (guint i = 0; i < p->shapes->len; i++) {
        cpShapeFree(p->shapes->pdata[i]);
    }
    g_ptr_array_unref(p->shapes);
    g_free(p);
}

static double cast(void *context, const ray *line) {
    const peer *p = context;
    cpSegmentQueryInfo hit;
    cpSpaceSegmentQueryFirst(p->space, cpv(line->from_x, line->from_y), cpv(line->to_x, line->to_y), 0,
                             CP_SHAPE_FILTER_ALL, &hit);
    return hit.alpha;
}

const ray_peer chipmunk_peer = {"Chipmunk", create, destroy, cast};
const ray_peer hashed_chipmunk_peer = {"Chipmunk's hash", create_hashed, destroy, cast};
