#include "bundled.h"

#include <stdio.h>

bool bundled_load(bundled *b, const char *name) {
    g_autofree char *stage_path = g_strdup_printf(SOURCE_DIR "/data/stages/%s.stage.json", name);
    g_autofree char *script_path = g_strdup_printf(SOURCE_DIR "/data/stages/%s.run.jsonl", name);
    ls_error error;
    b->stage = ls_stage_load(stage_path, NULL, &error);
    b->script = b->stage == NULL ? NULL : ls_script_load(&(ls_report){.file = script_path, .error = &error});
    if (b->script == NULL) {
        fprintf(stderr, "%s\n", error.message);
    }
    return b->script != NULL;
}

void bundled_clear(bundled *b) {
    g_clear_pointer(&b->script, g_ptr_array_unref);
    g_clear_pointer(&b->stage, ls_stage_destroy);
}
