// Draws a world into a caller's pixels. It reads the world and the scene and changes neither.
//
// Front ends use this header, but it is not yet public: its shape may change from release to release.
#ifndef LS_DRAW_H
#define LS_DRAW_H

#include "engine/draw/page.h"
#include "engine/draw/rival.h"
#include "engine/draw/scene.h"

typedef struct ls_renderer ls_renderer;

/// For images of up to this size. Borrows `stage` and `art`; release with ls_renderer_destroy().
/// @return NULL on failure, with the cause in `error`.
ls_renderer *ls_renderer_create(const ls_stage *stage, const ls_art *art, int32_t width, int32_t height,
                                ls_error *error);

/// Accepts NULL.
void ls_renderer_destroy(ls_renderer *renderer);

/// Shares painting and drawing among these, which must last as long as it draws. The pictures are the same.
void ls_renderer_employ(ls_renderer *renderer, ls_workers workers);

/// Shows `watch` what each picture is made of, for a test or a benchmark to draw in another way.
void ls_renderer_watch(ls_renderer *renderer, ls_list_watcher *watch, void *watcher);

/// Text is ASCII, and each may be NULL.
typedef struct ls_view_options {
    bool debug;
    const char *heading;       ///< Darkens the view, and stands large over it.
    const char *hint;          ///< Small, at the bottom.
    const ls_stage_card *card; ///< For the title card and the best time.
    const ls_page *page;       ///< A menu, whose hint replaces the one above.
    const ls_rival *rival;
} ls_view_options;

/// The art's scale for a game's view that is `height` pixels high.
static inline double ls_view_scale(int32_t height) {
    return (double)height / LS_VIEW_HEIGHT;
}

/// The game's view, filling `image`.
void ls_draw_view(ls_renderer *renderer, const ls_world *world, const ls_scene *scene,
                  const ls_view_options *options, ls_image image);

/// The part of a picture of the whole stage whose corner is at (left, top) in that picture.
void ls_draw_map(ls_renderer *renderer, const ls_world *world, const ls_scene *scene, ls_image image,
                 int32_t left, int32_t top);

/// How many chunks of terrain have been painted, rather than found in the cache.
size_t ls_renderer_paint_count(const ls_renderer *renderer);

#endif
