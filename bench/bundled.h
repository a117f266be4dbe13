// A bundled stage with its finishing run.
#ifndef BENCH_BUNDLED_H
#define BENCH_BUNDLED_H

#include "stage/bake/bake.h"
#include "stage/script/script.h"

typedef struct bundled {
    ls_stage *stage;
    GPtrArray *script;
} bundled;

/// Says why if it fails. Release with bundled_clear(), after a failure too.
bool bundled_load(bundled *b, const char *name);
void bundled_clear(bundled *b);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(bundled, bundled_clear)

#endif
