#include <stdio.h>

#include "cli/command.h"

int run_fmt(const command *self, int argc, char **argv) {
    const char *path = parse_arguments(self, NULL, argc, argv);
    if (path == NULL) {
        return EXIT_USAGE;
    }
    ls_error error;
    g_autoptr(ls_pack) pack = NULL;
    path = open_input(path, LS_WANT_STAGE, &pack, &error);
    ls_report report = report_on(path, &error);
    g_autoptr(ls_document) document = path == NULL ? NULL : ls_document_load(&report);
    if (document == NULL) {
        return fail(&error);
    }
    g_autofree char *text = ls_document_to_text(document);
    fputs(text, stdout);
    return finish_output();
}
