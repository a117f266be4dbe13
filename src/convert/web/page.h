// A stage, or a list of them, as one web page that plays it. docs/sharing.md describes the page.
#ifndef LS_WEB_PAGE_H
#define LS_WEB_PAGE_H

#include "stage/document/document.h"

/// The page's text, to free with g_free(); NULL after an error.
/// @param document  NULL to load the report's file, which may then be a list.
char *ls_web_page(const ls_document *document, ls_report *report);

#endif
