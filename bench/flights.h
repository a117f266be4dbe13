// Ways for a camera to go through a stage, a frame at a time.
#ifndef BENCH_FLIGHTS_H
#define BENCH_FLIGHTS_H

#include "engine/draw/draw.h"
#include "stage/script/script.h"

typedef struct route {
    const ls_stage *stage;
    const ls_run *run; ///< Whose camera it follows; NULL to go straight from `from` to `to`.
    bool rushed;       ///< At full speed all the way, with the water's line across the middle of the view.
    ls_point from, to;
} route;

typedef struct flight {
    route route;
    ls_world *world;
    ls_scene scene;
    ls_run_cursor cursor;
    ls_point centre; ///< Of a view that is rushed.
} flight;

flight flight_start(route way);
void flight_clear(flight *f);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(flight, flight_clear)

/// False at the end.
bool flight_advance(flight *f);

void flight_draw(flight *f, ls_renderer *renderer, ls_image image);

/// Stages that are hard to paint, and a route through each. Release the stage with ls_stage_destroy().
route route_past_crowded_edges(void);
route route_down_long_diagonals(void);

#endif
