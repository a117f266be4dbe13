#include "solver/search.h"

bool ls_rig_open(ls_rig *rig, const ls_stage *stage, const ls_world_def *def, int threads, size_t memory,
                 ls_error *error) {
    *rig = (ls_rig){.start = ls_world_create(stage, def, error)};
    if (rig->start == NULL) {
        return false;
    }
    rig->threads = threads > 0 ? threads : (int)g_get_num_processors();
    rig->crew = ls_crew_new(rig->threads);
    rig->worlds = g_new(ls_world *, (size_t)rig->threads);
    for (int i = 0; i < rig->threads; i++) {
        rig->worlds[i] = ls_world_create(stage, def, error);
    }
    rig->guide = ls_guide_new(stage, &def->character);
    rig->facts = ls_list_facts(rig->start, rig->worlds[0]);
    rig->memory = memory;
    return true;
}

void ls_rig_close(ls_rig *rig) {
    for (int i = 0; i < rig->threads; i++) {
        ls_world_destroy(rig->worlds[i]);
    }
    g_free(rig->worlds);
    g_clear_pointer(&rig->crew, ls_crew_free);
    ls_guide_clear(&rig->guide);
    ls_fact_list_clear(&rig->facts);
    ls_world_destroy(rig->start);
}
