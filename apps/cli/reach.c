// The searching and the words of `render --reach`.
#include <stdio.h>

#include "cli/command.h"
#include "cli/progress.h"

ls_reach *map_reach(const ls_stage *stage, const ls_solve_def *player, ls_error *error) {
    progress p = progress_new(false);
    ls_solve_def def = *player;
    def.memory = LS_REACH_MEMORY;
    def.goes_on = progress_show;
    def.context = &p;
    progress_begin(&p);
    ls_reach *reach = ls_map_reach(stage, &def, NULL, error);
    progress_end(&p);
    if (reach == NULL) {
        return NULL;
    }
    g_autofree char *summary = ls_summarise_reach(reach);
    puts(summary);
    for (guint i = 0; i < reach->missed->len; i++) {
        const ls_missed_item *item = &g_array_index(reach->missed, ls_missed_item, i);
        printf("  never reached: objects[%u], a %s at (%d, %d)\n", item->id, item->type->name,
               ls_px(item->at.x), ls_px(item->at.y));
    }
    for (guint i = 0; i < reach->pits->len; i++) {
        const ls_rect pit = g_array_index(reach->pits, ls_rect, i);
        printf("  no way out: from (%d, %d) to (%d, %d)\n", pit.left, pit.top, pit.right, pit.bottom);
    }
    return reach;
}
