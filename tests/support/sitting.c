#include "support/sitting.h"

sitting *sit(const char *first, const char *second) {
    sitting *s = g_new0(sitting, 1);
    s->files = scratch_new();
    s->stages[0] = (game_stage){make_stage("%s", first), "First", NULL, "1"};
    s->stages[1] = (game_stage){second == NULL ? NULL : make_stage("%s", second), "Second", NULL, "2"};
    s->def = (game_def){.stages = s->stages,
                        .stage_count = second == NULL ? 1 : 2,
                        .list_name = second == NULL ? NULL : "Both",
                        .keeper = file_keeper_interface(&s->keeper)};
    s->keeper = (file_keeper){s->files.folder, .records = ls_records_open(s->files.folder, NULL)};
    CHECK(flow_open(&s->flow, &s->def, NULL));
    return s;
}

void sit_again(sitting *s) {
    flow_close(&s->flow);
    ls_records_close(&s->keeper.records);
    s->keeper.records = ls_records_open(s->files.folder, s->keeper.warnings);
    CHECK(flow_open(&s->flow, &s->def, NULL));
}

void leave(sitting *s) {
    flow_close(&s->flow);
    ls_records_close(&s->keeper.records);
    ls_stage_destroy(s->stages[0].stage);
    ls_stage_destroy(s->stages[1].stage);
    scratch_clear(&s->files);
    g_free(s);
}

void press(flow *f, ls_device device, const char *names) {
    g_auto(GStrv) each = g_strsplit(names, " ", -1);
    for (char **name = each; *name != NULL; name++) {
        ls_command command;
        CHECK(flow_press(f, (ls_input){device, *name}, &command, NULL));
    }
}

void hold(flow *f, ls_buttons held) {
    const size_t stage = f->stage;
    for (int i = 0; f->menus.open == LS_MENU_NONE && f->stage == stage; i++) {
        CHECK(i < PATIENCE && flow_step(f, held, NULL));
    }
}

void lose_a_life(flow *f) {
    for (int i = 0; ls_world_count_events(f->attempt.world, LS_EVENT_RESTARTED) == 0; i++) {
        CHECK(i < PATIENCE && flow_step(f, LS_BUTTON_LEFT, NULL));
    }
}
