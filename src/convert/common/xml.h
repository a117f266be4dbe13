// XML from a stranger. Internal entities are expanded, within a limit, and nothing outside is ever read.
#ifndef LS_XML_H
#define LS_XML_H

#include <libxml/tree.h>

#include "stage/io/report.h"

enum { LS_DEEPEST_XML = 256, LS_MOST_XML_ELEMENTS = 1000000 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

/// In any encoding, even one other than it declares. NULL after an error with the line.
xmlDoc *ls_parse_xml(ls_report *report, GBytes *bytes);

/// Whether it is an element with this name, in any namespace.
bool ls_xml_is(const xmlNode *node, const char *name);

/// Borrowed; NULL if it has none. `space` is a namespace's URI, or NULL for none.
const char *ls_xml_attribute(const xmlNode *element, const char *space, const char *name);

/// Makes the report's messages give the element's line, and returns it.
ls_report *ls_report_at(ls_report *report, const xmlNode *element);

#endif
