#include "stage/io/versioned_file.h"

#include <string.h>

#include "stage/io/files.h"

bool ls_read_format(const ls_field *root, const ls_file_format *format) {
    const ls_field name = ls_member(root, "format");
    if (!json_is_string(name.json) || g_ascii_strcasecmp(json_string_value(name.json), format->name) != 0) {
        g_autofree char *what = g_strdup_printf("\"%s\", as in every %s", format->name, format->noun);
        ls_report_expected(name, what);
        return false;
    }
    const ls_field version = ls_member(root, "version");
    if (json_number_value(version.json) > format->version) {
        return LS_REFUSE_FIELD(
            version,
            "this file is in format version %.15g, which is newer than the version %d that "
            "Loopsmith " LS_VERSION " reads; open it with a newer Loopsmith",
            json_number_value(version.json), format->version);
    }
    if (json_number_value(version.json) != format->version) {
        g_autofree char *what = g_strdup_printf("the number %d", format->version);
        ls_report_expected(version, what);
        return false;
    }
    return true;
}

json_t *ls_load_versioned(ls_report *report, const ls_file_format *format) {
    g_autofree char *text = ls_read_text_file(report);
    g_autoptr(json_t) json = text == NULL ? NULL : ls_parse_json(report, text, strlen(text));
    const ls_field root = ls_root_field(report, json);
    return json != NULL && ls_expect_object(root) && ls_read_format(&root, format) ? g_steal_pointer(&json)
                                                                                   : NULL;
}
