// The same terrain and the same ray in Box2D.
#ifndef BENCH_BOX2D_PEER_H
#define BENCH_BOX2D_PEER_H

#include "loopsmith/sensor.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct box2d_peer box2d_peer;

box2d_peer *box2d_peer_create(const ls_outline_def *outlines, size_t count);
void box2d_peer_destroy(box2d_peer *peer);

/// The y, in pixels, at which a downward sensor's line first meets an edge; -1 if it meets none.
double box2d_peer_cast(const box2d_peer *peer, const ls_sensor *sensor);

#ifdef __cplusplus
}
#endif

#endif
