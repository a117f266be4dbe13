#include "convert/formats.h"
json_t *ls_tiled_in(ls_import_job *job, GBytes *bytes G_GNUC_UNUSED) {
    ls_report_error(job->report, NULL, "not written");
    return NULL;
}
char *ls_tiled_out(const ls_document *d G_GNUC_UNUSED, ls_report *r) {
    ls_report_error(r, NULL, "not written");
    return NULL;
}
