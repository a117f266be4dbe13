// An exported stage keeps what SVG has no word for in attributes of our own namespace, which editors pass on.
//
//   stage    on the root: the stage's JSON, less its shapes, objects and tiles
//   shape, object, tiles   that thing's JSON; with `order`, its index, and `label`, the label that it was
//   given cut      the `order` of the shape that it is cut from; with `nth`, its index among the cuts holds
//   on the group of a shape and its cuts route    on an object's child that shows its `path` start, water on
//   their marks decor    on what is only for show
#ifndef LS_SVG_NAMESPACES_H
#define LS_SVG_NAMESPACES_H

#define LS_OWN_SPACE "urn:loopsmith:svg:1"
#define LS_SVG_SPACE "http://www.w3.org/2000/svg"
#define LS_XLINK_SPACE "http://www.w3.org/1999/xlink"
#define LS_INKSCAPE_SPACE "http://www.inkscape.org/namespaces/inkscape"
#define LS_SODIPODI_SPACE "http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"

#endif
