#include <stdio.h>

#include "cli/command.h"
#include "stage/document/reference.h"
#include "stage/document/schema.h"

int run_types(const command *self, int argc, char **argv) {
    if (argc == 2 && (g_str_equal(argv[1], "--help") || g_str_equal(argv[1], "-h"))) {
        printf("Usage: loopsmith types [OPTION...]\n\n%s\n\nOptions:\n"
               "  --schema  Print the JSON Schema of a stage file instead\n",
               self->summary);
    } else if (argc > 2 || (argc == 2 && !g_str_equal(argv[1], "--schema"))) {
        return usage_error(self, "it takes no arguments but --schema");
    } else {
        g_autofree char *page = argc == 2 ? ls_stage_schema() : ls_object_reference();
        fputs(page, stdout);
    }
    return finish_output();
}
