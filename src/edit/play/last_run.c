#include "edit/play/trial.h"
#include "engine/world/world_internal.h"

static void extend_trail(GArray *trail, const ls_moment *moment) {
    if (moment->restarted) {
        g_array_append_vals(trail, &(ls_vector){NAN, NAN}, 1);
    }
    const ls_vector at = {moment->at.x / 256.0, moment->at.y / 256.0};
    if (moment->in_play &&
        (trail->len == 0 || !ls_same_vector(at, g_array_index(trail, ls_vector, trail->len - 1)))) {
        g_array_append_val(trail, at);
    }
}

/// Each life of a run from a place is a run of its own. It replaces the one before at its first button.
static void extend_last_run(ls_trial *trial, int32_t index) {
    GArray *buttons = trial->editor->last_run.buttons;
    const ls_moment *moment = ls_tape_moment(trial->tape, index);
    if (moment->held != 0 && trial->last_run_start != trial->life_start) {
        trial->last_run_start = trial->life_start;
        g_array_set_size(buttons, (guint)(index - trial->life_start));
        memset(buttons->data, 0, buttons->len * sizeof(ls_buttons));
    }
    if (trial->last_run_start == trial->life_start) {
        g_array_append_vals(buttons, &moment->held, 1);
    }
    if (moment->restarted && !trial->from_start && trial->script == NULL) {
        trial->life_start = index + 1;
    }
}

void ls_trial_report(ls_trial *trial, int32_t from) {
    ls_last_run *last = &trial->editor->last_run;
    if (from == 0) {
        g_array_set_size(trial->editor->trail, 0);
        g_array_set_size(last->buttons, 0);
        trial->life_start = trial->last_run_start = 0;
    }
    *last = (ls_last_run){trial->first->character, trial->from_start, trial->first->player, last->buttons,
                          last->serial + 1};
    for (int32_t i = from; i < ls_tape_end(trial->tape); i++) {
        extend_trail(trial->editor->trail, ls_tape_moment(trial->tape, i));
        extend_last_run(trial, i);
    }
}
