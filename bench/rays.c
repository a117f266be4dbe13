#include "rays.h"

#include <math.h>
#include <stdio.h>

#include "bench.h"
#include "engine/world/stage_internal.h"
#include "hills.h"

enum { BATCH = 50, PATIENCE = 100000000 /* Nanoseconds for one round of a slow peer. */ };

/// Half a pixel, and the error of Box2D's floats far from the origin.
static const double tolerance = 0.55;

ray_field ray_field_of(const ls_stage *stage) {
    ray_field field = {.outlines = g_array_new(FALSE, FALSE, sizeof(ls_outline_def))};
    const ls_terrain *terrain = &stage->terrain;
    for (const ls_outline *o = terrain->outlines; o < terrain->outlines + terrain->outline_count; o++) {
        const ls_outline_def def = {o->points, o->edge_count, LS_SOLID_ALL, .layers = LS_ON_A | LS_ON_B};
        if (o->solidity == LS_SOLID_ALL && (o->layers & LS_ON_A)) {
            g_array_append_val(field.outlines, def);
        }
    }
    field.stage = stage_of_outlines(field.outlines, terrain->width, terrain->height);
    for (guint i = 0; i < field.outlines->len; i++) {
        g_array_index(field.outlines, ls_outline_def, i).points = field.stage->terrain.outlines[i].points;
    }
    return field;
}

void ray_field_clear(ray_field *field) {
    ls_stage_destroy(field->stage);
    g_array_unref(field->outlines);
}

void add_sensor(GArray *sensors, const ray_field *field, ls_sensor sensor) {
    sensor.layer = LS_LAYER_A;
    if (!ls_stage_sense(field->stage, &sensor).buried) {
        g_array_append_val(sensors, sensor);
    }
}

void add_feet(GArray *sensors, const ray_field *field, const ls_world *world) {
    ls_sensor own[LS_PLAYER_SENSOR_COUNT];
    ls_world_player_sensors(world, own);
    add_sensor(sensors, field, own[0]);
    add_sensor(sensors, field, own[1]);
}

double time_sensors(const ls_stage *stage, const GArray *sensors) {
    const ls_sensor *first = (const void *)sensors->data;
    const ls_sensor *end = first + sensors->len;
    volatile int32_t distance;
    const double start = nanoseconds_now();
    for (const ls_sensor *sensor = first; sensor < end; sensor++) {
        distance = ls_stage_sense(stage, sensor).distance;
    }
    (void)distance;
    return (nanoseconds_now() - start) / sensors->len;
}

static ray ray_of(const ls_sensor *sensor) {
    const double x = sensor->x + 0.5;
    const double y = sensor->y + 0.5;
    const int32_t right = ls_step_x(sensor->direction);
    const int32_t down = ls_step_y(sensor->direction);
    return (ray){x - right * sensor->behind, y - down * sensor->behind, x + right * (sensor->ahead + 1),
                 y + down * (sensor->ahead + 1)};
}

static bool agrees(const ray_peer *kind, const ray_field *field, const ls_sensor *sensor, double share) {
    const double theirs = share * (sensor->behind + sensor->ahead + 1) - sensor->behind - 0.5;
    const int32_t ours = ls_stage_sense(field->stage, sensor).distance;
    if (fabs(theirs - ours) > tolerance) {
        fprintf(stderr, "At (%d, %d) we answer %d and %s %g\n", sensor->x, sensor->y, ours, kind->name,
                theirs);
    }
    return fabs(theirs - ours) <= tolerance;
}

double time_rays(const ray_peer *kind, void *peer, const ray_field *field, const GArray *sensors) {
    g_autofree ray *rays = g_new(ray, sensors->len);
    g_autofree double *shares = g_new0(double, sensors->len);
    for (guint i = 0; i < sensors->len; i++) {
        rays[i] = ray_of(&g_array_index(sensors, ls_sensor, i));
    }
    guint done = 0;
    double spent = 0;
    const double start = nanoseconds_now();
    while (done < sensors->len && spent < PATIENCE) {
        for (const guint end = MIN(2 * done + BATCH, sensors->len); done < end; done++) {
            shares[done] = kind->cast(peer, &rays[done]);
        }
        spent = nanoseconds_now() - start;
    }
    for (guint i = 0; i < done; i++) {
        if (!agrees(kind, field, &g_array_index(sensors, ls_sensor, i), shares[i])) {
            return NAN;
        }
    }
    return spent / done;
}
