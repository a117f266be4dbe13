#include "convert/common/xml.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/xmlerror.h>
#include <string.h>

#include "stage/io/files.h"

enum { MOST_ENTITY_BYTES = 8 * 1024 * 1024, COST_OF_A_REFERENCE = 16, MOST_ATTRIBUTES = 512 };

typedef struct guard {
    ls_report *report;
    xmlParserCtxt *outermost; ///< Each entity's content has a parser of its own.
    size_t entity_bytes, elements;
    bool failed, undecodable;
} guard;

static guard *guard_of(void *parser) {
    return ((xmlParserCtxt *)parser)->_private;
}

static void refuse(void *parser, const char *cause) {
    guard *g = guard_of(parser);
    if (!g->failed) {
        g->report->line = (size_t)MAX(xmlSAX2GetLineNumber(g->outermost), 0);
        ls_report_error(g->report, NULL, "%s", cause);
    }
    g->failed = true;
}

static void stop(void *parser, const char *cause) {
    refuse(parser, cause);
    xmlStopParser(parser);
}

static const char blow_up[] = "its entities expand to too much text";
static const char too_deep[] = "its elements are nested more than 256 deep";
static const char too_many[] = "it has more than 1,000,000 elements";

/// The decoder tells the thread's handler, not the parser's, and the parser then sees the text end there.
static void on_decoder_error(void *parser, xmlError *error) {
    guard_of(parser)->undecodable |= error->domain == XML_FROM_I18N;
}

static void on_error(void *parser, xmlError *error) {
    if (error->level != XML_ERR_FATAL) {
        return;
    }
    const xmlParserInput *input = guard_of(parser)->outermost->input;
    const bool at_end = input != NULL && input->cur >= input->end;
    if (at_end && guard_of(parser)->undecodable) {
        refuse(parser, "the XML is not in the encoding that it declares");
        return;
    }
    g_autofree char *said = g_strstrip(g_strdelimit(g_utf8_make_valid(error->message, -1), "\n\r\033", ' '));
    g_autofree char *cause = g_strdup_printf("the XML is %s: %s", at_end ? "cut short" : "damaged", said);
    refuse(parser, error->code == XML_ERR_ENTITY_LOOP ? blow_up : cause);
}

/// An external one becomes an empty internal one, so that there is nothing to load.
static void declare_entity(void *parser, const xmlChar *name, int type,
                           const xmlChar *public_id G_GNUC_UNUSED, const xmlChar *system_id,
                           xmlChar *content) {
    xmlChar nothing[] = "";
    if (system_id != NULL || content == NULL) {
        g_autofree char *quoted = ls_quote((const char *)name);
        ls_report_warning(guard_of(parser)->report, NULL, "the external entity %s is not loaded", quoted);
        content = nothing;
    }
    const bool parameter = type == XML_INTERNAL_PARAMETER_ENTITY || type == XML_EXTERNAL_PARAMETER_ENTITY;
    // An entity within another is paid for only once, so those need libxml2's own check. Turning that on
    // also limits a text to 10 MB, which an embedded picture may pass.
    if (parameter || xmlStrchr(content, '&') != NULL) {
        ((xmlParserCtxt *)parser)->options &= ~XML_PARSE_HUGE;
    }
    xmlSAX2EntityDecl(parser, name, parameter ? XML_INTERNAL_PARAMETER_ENTITY : XML_INTERNAL_GENERAL_ENTITY,
                      NULL, NULL, content);
}

static xmlEntity *pay_for(void *parser, xmlEntity *entity) {
    guard *g = guard_of(parser);
    g->entity_bytes += entity == NULL ? 0 : (size_t)entity->length + COST_OF_A_REFERENCE;
    if (g->entity_bytes > MOST_ENTITY_BYTES) {
        stop(parser, blow_up);
        return NULL;
    }
    return entity;
}

static xmlEntity *find_entity(void *parser, const xmlChar *name) {
    return pay_for(parser, xmlSAX2GetEntity(parser, name));
}

static xmlEntity *find_parameter_entity(void *parser, const xmlChar *name) {
    return pay_for(parser, xmlSAX2GetParameterEntity(parser, name));
}

static void start_element(void *parser, const xmlChar *name, const xmlChar *prefix, const xmlChar *space,
                          int space_count, const xmlChar **spaces, int count, int defaulted,
                          const xmlChar **attributes) {
    if (((xmlParserCtxt *)parser)->nodeNr >= LS_DEEPEST_XML) {
        stop(parser, too_deep);
    } else if (++guard_of(parser)->elements > LS_MOST_XML_ELEMENTS) {
        stop(parser, too_many);
    } else if (count > MOST_ATTRIBUTES) {
        stop(parser, "an element has more than 512 attributes");
    } else {
        xmlSAX2StartElementNs(parser, name, prefix, space, space_count, spaces, count, defaulted, attributes);
    }
}

/// An entity's elements are parsed once, as if at the top, and then copied without start_element().
static const char *excess_in(xmlNode *element, int depth, size_t *count) {
    if (depth > LS_DEEPEST_XML) {
        return too_deep;
    }
    const char *excess = ++*count > LS_MOST_XML_ELEMENTS ? too_many : NULL;
    for (xmlNode *child = xmlFirstElementChild(element); child != NULL && excess == NULL;
         child = xmlNextElementSibling(child)) {
        excess = excess_in(child, depth + 1, count);
    }
    return excess;
}

/// Editors save a file afresh in UTF-8 or UTF-16 and leave its declaration as it was, so only a declaration
/// of something else, with no byte order mark before it, is believed.
static bool declares_other_encoding(const char *data, size_t size) {
    g_autofree char *head = g_strndup(size == 0 ? "" : data, MIN(size, 200));
    g_autofree char *ascii = g_str_to_ascii(g_strdelimit(head, "\r\n", ' '), "C");
    return g_regex_match_simple("^<\\?xml[^>]*encoding *= *[\"'](?!utf|(us-)?ascii)", ascii, G_REGEX_CASELESS,
                                0);
}

static xmlDoc *parse(ls_report *report, const char *text, size_t size, int options) {
    xmlInitParser();
    xmlParserCtxt *parser = xmlNewParserCtxt();
    guard g = {.report = report, .outermost = parser};
    parser->_private = &g;
    parser->sax->serror = (xmlStructuredErrorFunc)on_error;
    parser->sax->entityDecl = declare_entity;
    parser->sax->getEntity = find_entity;
    parser->sax->getParameterEntity = find_parameter_entity;
    parser->sax->startElementNs = start_element;
    parser->sax->externalSubset = NULL;
    parser->sax->comment = NULL; // So that the text on either side is one node.
    parser->sax->processingInstruction = NULL;
    parser->sax->resolveEntity = NULL;
    xmlSetStructuredErrorFunc(parser, (xmlStructuredErrorFunc)on_decoder_error);
    g_autoptr(xmlDoc) document =
        xmlCtxtReadMemory(parser, text, (int)size, NULL, NULL,
                          options | XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_HUGE | XML_PARSE_BIG_LINES |
                              XML_PARSE_NOCDATA | XML_PARSE_COMPACT);
    xmlSetStructuredErrorFunc(NULL, NULL);
    xmlNode *root = document == NULL ? NULL : xmlDocGetRootElement(document);
    if (root == NULL) {
        refuse(parser, "this is not XML");
    }
    xmlFreeParserCtxt(parser);
    const char *excess = g.failed || g.entity_bytes == 0 ? NULL : excess_in(root, 1, &(size_t){0});
    if (excess != NULL) {
        report->line = 0;
        ls_report_error(report, NULL, "%s", excess);
    }
    return g.failed || excess != NULL ? NULL : g_steal_pointer(&document);
}

xmlDoc *ls_parse_xml(ls_report *report, GBytes *bytes) {
    const char *data = g_bytes_get_data(bytes, NULL);
    const size_t size = g_bytes_get_size(bytes);
    if (declares_other_encoding(data, size)) {
        return parse(report, data, size, 0);
    }
    g_autofree char *text = ls_decode_text(report, data, size);
    if (text == NULL) {
        return NULL;
    }
    const char *first = text + strspn(text, " \t\r\n");
    if (*first != '<') {
        ls_report_error(report, NULL, *first == '\0' ? "the file is empty" : "this is not XML");
        return NULL;
    }
    const char *start = g_str_has_prefix(first, "<?xml") ? first : text;
    return parse(report, start, strlen(start), XML_PARSE_IGNORE_ENC);
}

bool ls_xml_is(const xmlNode *node, const char *name) {
    return node->type == XML_ELEMENT_NODE && strcmp((const char *)node->name, name) == 0;
}

const char *ls_xml_attribute(const xmlNode *element, const char *space, const char *name) {
    for (const xmlAttr *each = element->properties; each != NULL; each = each->next) {
        if (strcmp((const char *)each->name, name) == 0 &&
            g_strcmp0(each->ns == NULL ? NULL : (const char *)each->ns->href, space) == 0) {
            return each->children == NULL || each->children->content == NULL
                       ? ""
                       : (const char *)each->children->content;
        }
    }
    return NULL;
}

ls_report *ls_report_at(ls_report *report, const xmlNode *element) {
    report->line = (size_t)MAX(xmlGetLineNo(element), 0);
    return report;
}
