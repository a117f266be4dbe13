// Places along an object's path, from its centre. With no path, all of them are the centre.
#ifndef LS_ROUTE_H
#define LS_ROUTE_H

#include "engine/objects/behaviour.h"

ls_fixed ls_route_length(const ls_extras *extras);
bool ls_route_is_closed(const ls_extras *extras);

/// `distance` is held to the path's ends.
ls_point ls_route_at(const ls_extras *extras, ls_fixed distance);

/// The pixels round all of the path, for an object at `centre`.
ls_rect ls_route_box(const ls_extras *extras, ls_point centre);

#endif
