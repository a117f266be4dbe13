// The same terrain and the same ray, in other people's libraries and by brute force.
#ifndef BENCH_RAY_PEERS_H
#define BENCH_RAY_PEERS_H

#include "loopsmith/sensor.h"

#ifdef __cplusplus
extern "C" {
#endif

/// A sensor's line in pixels, from the centre of its first pixel to the centre of its last.
typedef struct ray {
    double from_x, from_y, to_x, to_y;
} ray;

typedef struct ray_peer {
    const char *name;
    void *(*create)(const ls_outline_def *outlines, size_t count);
    void (*destroy)(void *peer);
    /// The share of the ray that comes before the first edge; 1 if it meets none.
    double (*cast)(void *peer, const ray *line);
} ray_peer;

extern const ray_peer box2d_peer;
extern const ray_peer chipmunk_peer;
extern const ray_peer hashed_chipmunk_peer;
extern const ray_peer scan_peer;

#ifdef __cplusplus
}
#endif

#endif
