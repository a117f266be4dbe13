#include "cli/command.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>

#include "stage/io/files.h"

static void print_warning(void *context, const char *message) {
    (void)context;
    fprintf(stderr, "warning: %s\n", message);
}

static const ls_warning_sink printed_warnings = {.warn = print_warning};

ls_report report_on(const char *file, ls_error *error) {
    return (ls_report){.file = file, .warnings = &printed_warnings, .error = error};
}

bool check_output(ls_report *report, const char *input) {
    GStatBuf from;
    GStatBuf to;
    if (g_stat(input, &from) == 0 && g_stat(report->file, &to) == 0 && S_ISREG(to.st_mode) &&
        from.st_dev == to.st_dev && from.st_ino == to.st_ino) {
        return LS_REFUSE(report, NULL, "this is the file that is being read, which would be lost");
    }
    return ls_check_writable(report);
}

int fail(const ls_error *error) {
    fprintf(stderr, "error: %s\n", error->message);
    return EXIT_BAD_INPUT;
}

int finish_output(void) {
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "error: the output could not be written: %s\n", g_strerror(errno));
        return EXIT_BAD_INPUT;
    }
    return EXIT_DONE;
}

int usage_error(const command *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, "loopsmith %s: %s\nSee 'loopsmith %s --help'.\n", self->name, cause, self->name);
    return EXIT_USAGE;
}

int find_option_value(const command *self, const char *option, const char *value, const char *const *names) {
    const int index = ls_find_name(value, names);
    if (index < 0) {
        g_autofree char *cause = ls_describe_unknown_name(value, names);
        usage_error(self, "%s: %s", option, cause);
    }
    return index;
}

const char *open_input(const char *path, ls_pack_want want, ls_pack **pack, ls_error *error) {
    if (!ls_is_pack(path)) {
        return path;
    }
    ls_report report = report_on(path, error);
    *pack = ls_pack_open(&report, want);
    return *pack == NULL ? NULL : (*pack)->path;
}

ls_stage *load_checked_stage(const char *path, ls_document **document, ls_error *error) {
    ls_report report = report_on(path, error);
    *document = ls_document_load(&report);
    ls_stage *stage = *document == NULL ? NULL : ls_bake(*document, &report);
    if (stage != NULL) {
        ls_check_stage(*document, stage, &report);
    }
    return stage;
}

const char *parse_arguments(const command *self, const GOptionEntry *options, int argc, char **argv) {
    g_autofree char *program = g_strdup_printf("loopsmith %s", self->name);
    g_set_prgname(program);
    const bool takes_stage = !g_str_equal(self->name, "import");
    g_autoptr(GOptionContext) context = g_option_context_new(takes_stage ? "STAGE" : "FILE");
    g_option_context_set_summary(context, self->summary);
    if (options != NULL) {
        g_option_context_add_main_entries(context, options, NULL);
    }
    g_autoptr(GError) failure = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &failure)) {
        usage_error(self, "%s", failure->message);
        return NULL;
    }
    const int first = argc > 1 && g_str_equal(argv[1], "--") ? 2 : 1;
    if (argc - first != 1) {
        usage_error(self, "expected one %sfile, not %d", takes_stage ? "stage " : "", argc - first);
        return NULL;
    }
    return argv[first];
}
