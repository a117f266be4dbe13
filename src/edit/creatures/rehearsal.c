#include "edit/creatures/draft.h"

enum {
    WIDTH = 424,
    HEIGHT = 240,
    FLOOR = 208,
    WATER = 120,
    HOME_X = 280,
    FLYING_Y = 100,
    PAUSE_FRAMES = 120
};

static void note_warning(void *listener, const ls_place *place G_GNUC_UNUSED, const char *cause) {
    ls_rehearsal *r = listener;
    g_free(r->warning);
    r->warning = g_strdup(cause);
}

static void keep_only(ls_creature *creature, int phase) {
    ls_part plain = ls_default_part(LS_PART_PHASE);
    const ls_part *own = &creature->phases[phase].part;
    plain.picture = own->picture;
    plain.values[LS_PHASE_FACES_PLAYER] = own->values[LS_PHASE_FACES_PLAYER];
    plain.values[LS_PHASE_ARMOUR] = own->values[LS_PHASE_ARMOUR];
    creature->phases[0] = creature->phases[phase];
    creature->phases[0].part = plain;
    creature->phase_count = 1;
}

static bool swims(const ls_creature *creature) {
    bool found = false;
    for (size_t i = 0; i < creature->phase_count; i++) {
        for (size_t j = 0; j < creature->phases[i].move_count; j++) {
            found |= creature->phases[i].moves[j].values[LS_ACTION_KIND] == LS_ACTION_SWIM;
        }
    }
    return found;
}

static ls_stage *make_room(const ls_item *item, const ls_creature *creature) {
    static const ls_point floor[] = {
        {0, LS_PX(FLOOR)}, {LS_PX(WIDTH), LS_PX(FLOOR)}, {LS_PX(WIDTH), LS_PX(HEIGHT)}, {0, LS_PX(HEIGHT)}};
    const int32_t *body = creature->body.values;
    const int32_t airborne = swims(creature) ? (WATER + FLOOR) / 2 : FLYING_Y;
    const ls_extras extras = {.path = item->baked == NULL ? NULL : item->baked->extras.path,
                              .path_count = item->baked == NULL ? 0 : item->baked->extras.path_count,
                              .creature = creature};
    ls_object_def objects[] = {ls_default_object_def(item->object.type),
                               ls_default_object_def(ls_object_type_named("arena"))};
    objects[0].centre = (ls_point){
        LS_PX(HOME_X),
        LS_PX(body[LS_BODY_FLIES] || swims(creature) ? airborne : FLOOR - body[LS_BODY_HEIGHT] / 2)};
    objects[0].extras = &extras;
    objects[1].centre = (ls_point){LS_PX(WIDTH / 2), LS_PX(HEIGHT / 2)};
    ls_stage_def def = ls_default_stage_def();
    def.width = WIDTH;
    def.height = HEIGHT;
    def.start = (ls_point){LS_PX(72), LS_PX(FLOOR - LS_START_HEIGHT)};
    def.water = swims(creature) ? WATER : LS_DRY;
    def.time_limit = 0;
    def.outlines =
        &(ls_outline_def){floor, G_N_ELEMENTS(floor), .layers = LS_ON_A | LS_ON_B, .depth = LS_DEPTH_MIDDLE};
    def.outline_count = 1;
    def.objects = objects;
    def.object_count = G_N_ELEMENTS(objects);
    return ls_stage_create(&def, NULL);
}

static void begin(ls_rehearsal *r) {
    const ls_world_def def = ls_default_world_def(r->stage);
    ls_world *world = ls_world_create(r->stage, &def, NULL);
    if (world != NULL) {
        ls_world_destroy(r->world);
        r->world = world;
        r->scene = ls_scene_start(world);
        r->frames_gone = 0;
    }
}

ls_rehearsal *ls_rehearsal_new(const ls_creature_draft *draft, int phase) {
    g_autoptr(ls_rehearsal) r = g_new0(ls_rehearsal, 1);
    ls_creature *creature = g_memdup2(&draft->file->creature, sizeof *creature);
    r->creature = creature;
    g_autoptr(ls_assets) assets = ls_assets_new(draft->editor->model->folder);
    ls_report report = {.file = "", .listen = note_warning, .listener = r};
    ls_warn_of_unreached_phases(&report, creature);
    ls_assets_dress(assets, draft->name, creature, &report);
    if (phase >= 0 && (size_t)phase < creature->phase_count) {
        keep_only(creature, phase);
    }
    r->stage = make_room(ls_model_get(draft->editor->model, draft->item), creature);
    if (r->stage != NULL) {
        begin(r);
    }
    return r->world == NULL ? NULL : g_steal_pointer(&r);
}

void ls_rehearsal_free(ls_rehearsal *r) {
    ls_world_destroy(r->world);
    ls_stage_destroy(r->stage);
    g_free(r->warning);
    g_free(r->creature);
    g_free(r);
}

void ls_rehearsal_step(ls_rehearsal *r, ls_buttons held) {
    ls_player player = *ls_world_player(r->world);
    player.shield = LS_SHIELD_PLAIN;
    player.breath = LS_FULL_BREATH;
    ls_world_set_player(r->world, &player);
    ls_world_step(r->world, held);
    ls_scene_follow(&r->scene, r->world);
    r->frames_gone = ls_world_act(r->world)->locked ? 0 : r->frames_gone + 1;
    if (r->frames_gone > PAUSE_FRAMES) {
        begin(r);
    }
}
