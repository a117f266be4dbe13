#include "edit/play/trial.h"
#include "edit/view/marks.h"

enum { FRAMES_AHEAD = 8, LEAST_RADIUS = 6 /* on screen */, FIGURE_RADIUS = 24 };

void ls_mark_paused_player(ls_marks *marks, const ls_editor *e) {
    if (e->paused == NULL) {
        return;
    }
    const ls_player *player = ls_world_player(e->paused->world);
    const ls_vector at = {player->x / 256.0, player->y / 256.0};
    const ls_vector ahead =
        ls_plus(at, ls_times((ls_vector){player->xsp, player->ysp}, FRAMES_AHEAD / 256.0));
    const ls_bounds box = ls_bounds_around(at, fmax(FIGURE_RADIUS, ls_on_screen(e, LEAST_RADIUS)));
    ls_mark_box(marks, LS_LOOK_REACH, box);
    ls_mark_line(marks, LS_LOOK_GUIDE, at, ahead);
    ls_mark_dot(marks, LS_LOOK_GUIDE, ahead);
    ls_mark_label(marks, LS_LOOK_UNSEEN, (ls_vector){at.x, box.top}, "Paused at speed %.1f",
                  ls_player_speed(player));
}
