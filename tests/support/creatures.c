#include "support/creatures.h"

static void note(void *said, const char *message) {
    g_string_append_printf(said, "warning: %s\n", message);
}

ls_stage *load_in(const scratch *s, const char *stage_keys, GString *said) {
    g_autofree char *text = g_strdup_printf(STAGE_START ", %s}", stage_keys);
    g_autofree char *path = scratch_path(s, "s.stage.json");
    scratch_write(s, "s.stage.json", text);
    ls_error error;
    g_autoptr(GString) unwanted = g_string_new(NULL);
    said = said != NULL ? said : unwanted;
    ls_stage *stage = ls_stage_load(path, &(ls_warning_sink){note, g_string_truncate(said, 0)}, &error);
    if (stage == NULL) {
        g_string_append_printf(said, "error: %s\n", error.message);
    }
    assert_string_equal(unwanted->str, "");
    return stage;
}

encounter encounter_open(const char *creature_keys, const char *stage_keys) {
    g_auto(scratch) s = scratch_new();
    g_autofree char *text = g_strdup_printf(CREATURE_START ", 'picture': 'crab'%s%s}",
                                            creature_keys[0] == '\0' ? "" : ", ", creature_keys);
    g_autoptr(GString) said = g_string_new(NULL);
    scratch_write(&s, "own.enemy.json", text);
    encounter e = {.stage = load_in(&s, stage_keys, said)};
    assert_string_equal(said->str, "");
    e.world = make_world(e.stage, "%s", "");
    e.player = ls_world_player(e.world);
    return e;
}

void encounter_close(encounter *e) {
    ls_world_destroy(e->world);
    ls_stage_destroy(e->stage);
}

ls_object_state first_of(const encounter *e, const char *type) {
    g_autoptr(GArray) objects = objects_of(e->world, type);
    CHECK(objects->len > 0);
    return g_array_index(objects, ls_object_state, 0);
}

int count_of(const encounter *e, const char *type) {
    g_autoptr(GArray) objects = objects_of(e->world, type);
    return (int)objects->len;
}

static ls_player fresh_player(const encounter *e, int32_t x, int32_t y) {
    g_autoptr(ls_world) fresh = make_world(e->stage, "%s", "");
    ls_player player = *ls_world_player(fresh);
    player.x = LS_PX(x);
    player.y = LS_PX(y);
    player.rings = 10;
    return player;
}

void stand_at(const encounter *e, int32_t x, int32_t y) {
    const ls_player player = fresh_player(e, x, y);
    ls_world_set_player(e->world, &player);
}

void throw_ball(const encounter *e, int32_t x, int32_t y, double xsp, double ysp) {
    ls_player player = fresh_player(e, x, y);
    player.air = player.rolling = player.ball = true;
    player.xsp = ls_to_fixed(xsp);
    player.ysp = ls_to_fixed(ysp);
    ls_world_set_player(e->world, &player);
}
