#include "convert/formats.h"
json_t *ls_classic_in(ls_import_job *job, GBytes *bytes G_GNUC_UNUSED) {
    ls_report_error(job->report, NULL, "not written");
    return NULL;
}
bool ls_classic_out(const ls_document *d G_GNUC_UNUSED, ls_classic_game g G_GNUC_UNUSED,
                    const char *f G_GNUC_UNUSED, GString *s G_GNUC_UNUSED, ls_report *r) {
    return LS_REFUSE(r, NULL, "not written");
}
