#include <stdio.h>

#include "cli/command.h"

static const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

int run_check(const command *self, int argc, char **argv) {
    const char *path = parse_arguments(self, NULL, argc, argv);
    if (path == NULL) {
        return EXIT_USAGE;
    }
    ls_error error;
    g_autoptr(ls_document) document = NULL;
    g_autoptr(ls_stage) stage = load_checked_stage(path, &document, &error);
    if (stage == NULL) {
        return fail(&error);
    }
    const ls_stage_info info = ls_stage_describe(stage);
    printf("%s: ok: %d x %d pixels, %u shape%s, %zu edge%s, %zu object%s\n", path, info.width, info.height,
           document->shapes->len, plural(document->shapes->len), info.edge_count, plural(info.edge_count),
           info.object_count, plural(info.object_count));
    return finish_output();
}
