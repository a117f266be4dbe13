#include "edit/actions/actions.h"
#include "edit/ghosts/pilot.h"

/// The one in the same place that is this character, or NULL.
static const ls_item *twin_of(const ls_editor *e, const ls_item *ghost, int32_t character) {
    g_autoptr(GPtrArray) ghosts = ls_model_ghosts(e->model);
    for (guint i = 0; i < ghosts->len; i++) {
        const ls_item *other = ghosts->pdata[i];
        if (ls_same_vector(other->object.centre, ghost->object.centre) && !ls_ghost_replays(other) &&
            ls_ghost_value(other, LS_GHOST_CHARACTER) == character) {
            return other;
        }
    }
    return NULL;
}

static ls_id add_twin(ls_editor *e, const ls_item *ghost, int32_t character) {
    ls_item *copy = ls_item_copy(ghost);
    copy->object.settings.values[LS_GHOST_CHARACTER] = character;
    return ls_add(e, copy);
}

void ls_ghost_each_character(ls_editor *e, int unused G_GNUC_UNUSED) {
    g_auto(GStrv) names = ls_model_character_names(e->model);
    const ls_character_list allowed = ls_model_stage(e->model)->characters;
    g_autoptr(GPtrArray) items = ls_selected(e);
    ls_set *ids = g_array_copy(e->selection.items);
    for (guint i = 0; i < items->len; i++) {
        const ls_item *ghost = items->pdata[i];
        for (int32_t who = 0; ghost->kind == LS_ITEM_GHOST && names[who] != NULL; who++) {
            if (ls_ghost_replays(ghost)) {
                ls_notify(e, "The last run is replayed only as the character that played it.");
            } else if (allowed.count == 0 || ls_character_list_has(&allowed, names[who])) {
                const ls_item *twin = twin_of(e, ghost, who);
                ls_set_add(ids, twin != NULL ? twin->id : add_twin(e, ghost, who));
            }
        }
    }
    ls_select(e, ids);
}

void ls_ghost_last_run(ls_editor *e, int unused G_GNUC_UNUSED) {
    if (e->last_run.buttons->len == 0) {
        ls_notify(e, "Nothing has been played yet: press F5 first.");
        return;
    }
    g_autoptr(GPtrArray) ghosts = ls_model_ghosts(e->model);
    for (guint i = 0; i < ghosts->len; i++) {
        const ls_item *ghost = ghosts->pdata[i];
        if (ls_ghost_replays(ghost)) {
            ls_select_one(e, ghost->id);
            return;
        }
    }
    const ls_vector at = ls_player_place(&e->last_run.start);
    ls_item *ghost = ls_ghost_new((ls_vector){round(at.x), round(at.y)});
    ghost->object.settings.values[LS_GHOST_HABIT] = LS_HABIT_LAST_RUN;
    ls_select_one(e, ls_add(e, ghost));
}
