#include <stdio.h>

#include "cli/command.h"
#include "stage/document/reference.h"

int run_types(const command *self, int argc, char **argv) {
    if (argc == 2 && (g_str_equal(argv[1], "--help") || g_str_equal(argv[1], "-h"))) {
        printf("Usage: loopsmith types\n\n%s\n", self->summary);
    } else if (argc > 1) {
        return usage_error(self, "it takes no arguments");
    } else {
        g_autofree char *page = ls_object_reference();
        fputs(page, stdout);
    }
    return finish_output();
}
