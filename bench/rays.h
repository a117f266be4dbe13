// Sensors to be answered, and the time that we and a peer take over them.
#ifndef BENCH_RAYS_H
#define BENCH_RAYS_H

#include <glib.h>

#include "loopsmith/world.h"
#include "ray_peers.h"

/// Terrain with only what every peer can hold: fully solid outlines, the same on both layers.
typedef struct ray_field {
    ls_stage *stage;
    GArray *outlines; ///< Of ls_outline_def, with the stage's own points.
} ray_field;

/// Takes the fully solid outlines of layer a.
ray_field ray_field_of(const ls_stage *stage);
void ray_field_clear(ray_field *field);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ray_field, ray_field_clear)

/// Leaves out one whose line starts inside a shape, which peers have no answer for.
void add_sensor(GArray *sensors, const ray_field *field, ls_sensor sensor);

/// Adds the player's two foot sensors as they now are.
void add_feet(GArray *sensors, const ray_field *field, const ls_world *world);

/// Nanoseconds for each.
double time_sensors(const ls_stage *stage, const GArray *sensors);

/// Nanoseconds for each of those it has time for. NAN, with a message, if an answer is not ours to the
/// nearest pixel.
double time_rays(const ray_peer *kind, void *peer, const ray_field *field, const GArray *sensors);

#endif
