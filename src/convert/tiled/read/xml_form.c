// Tiled's XML in the shape of its JSON. Every attribute stays text.
#include <string.h>

#include "convert/common/xml.h"
#include "convert/tiled/read/reader.h"

static const char *const layer_elements[] = {"layer", "objectgroup", "imagelayer", "group", NULL};

static json_t *convert(const xmlNode *element);

static const char *name_of(const xmlNode *node) {
    return node->type == XML_ELEMENT_NODE ? (const char *)node->name : "";
}

static json_t *attributes_of(const xmlNode *element) {
    json_t *item = json_pack("{sI}", LS_TILED_LINE, (json_int_t)xmlGetLineNo(element));
    for (const xmlAttr *each = element->properties; each != NULL; each = each->next) {
        const char *key = (const char *)each->name;
        const xmlChar *value = each->children == NULL ? NULL : each->children->content;
        json_object_set_new(item, key, json_string(value == NULL ? "" : (const char *)value));
    }
    return item;
}

static void append(json_t *item, const char *key, json_t *value) {
    if (!json_is_array(json_object_get(item, key))) {
        json_object_set_new(item, key, json_array());
    }
    json_array_append_new(json_object_get(item, key), value);
}

/// Its own text, with its <tile> elements as CSV.
static json_t *content_of(const xmlNode *element) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (const xmlNode *child = element->children; child != NULL; child = child->next) {
        if (child->type == XML_TEXT_NODE) {
            g_string_append(text, (const char *)child->content);
        } else if (ls_xml_is(child, "tile")) {
            const char *gid = ls_xml_attribute(child, NULL, "gid");
            g_string_append_c(g_string_append(text, gid != NULL ? gid : "0"), ',');
        }
    }
    return json_string(text->str);
}

static void add_data(json_t *layer, const xmlNode *data) {
    json_object_update_new(layer, attributes_of(data));
    json_object_set_new(layer, "data", content_of(data));
    for (const xmlNode *child = data->children; child != NULL; child = child->next) {
        if (ls_xml_is(child, "chunk")) {
            json_t *chunk = attributes_of(child);
            json_object_set_new(chunk, "data", content_of(child));
            append(layer, "chunks", chunk);
        }
    }
}

static void add_properties(json_t *item, const xmlNode *list) {
    for (const xmlNode *child = list->children; child != NULL; child = child->next) {
        if (ls_xml_is(child, "property")) {
            json_t *property = attributes_of(child);
            if (json_object_get(property, "value") == NULL) {
                json_object_set_new(property, "value", content_of(child));
            }
            append(item, "properties", property);
        }
    }
}

static void add_child(json_t *item, const xmlNode *parent, const xmlNode *child) {
    const char *name = name_of(child);
    if (g_str_equal(name, "data") && ls_xml_is(parent, "layer")) {
        add_data(item, child);
    } else if (g_str_equal(name, "properties")) {
        add_properties(item, child);
    } else if (g_str_equal(name, "image")) {
        json_object_set_new(item, "imagewidth", json_string(ls_xml_attribute(child, NULL, "width")));
        json_object_set_new(item, "imageheight", json_string(ls_xml_attribute(child, NULL, "height")));
    } else if (g_str_equal(name, "polygon") || g_str_equal(name, "polyline")) {
        const char *points = ls_xml_attribute(child, NULL, "points");
        json_object_set_new(item, name, json_string(points != NULL ? points : ""));
    } else if (ls_xml_is(parent, "template") || ls_xml_is(parent, "tile") || ls_xml_is(parent, "object") ||
               g_str_equal(name, "tileoffset")) {
        json_object_set_new(item, name, convert(child));
    } else if (g_strv_contains(layer_elements, name)) {
        json_t *layer = convert(child);
        json_object_set_new(layer, "type", json_string(g_str_equal(name, "layer") ? "tilelayer" : name));
        append(item, "layers", layer);
    } else if (g_strv_contains((const char *[]){"tileset", "tile", "object", NULL}, name)) {
        g_autofree char *plural = g_strconcat(name, "s", NULL);
        append(item, plural, convert(child));
    }
}

static json_t *convert(const xmlNode *element) {
    json_t *item = attributes_of(element);
    for (const xmlNode *child = element->children; child != NULL; child = child->next) {
        if (child->type == XML_ELEMENT_NODE) {
            add_child(item, element, child);
        }
    }
    return item;
}

json_t *ls_tiled_json_of_xml(ls_report *report, GBytes *bytes) {
    g_autoptr(xmlDoc) document = ls_parse_xml(report, bytes);
    if (document == NULL) {
        return NULL;
    }
    const xmlNode *root = xmlDocGetRootElement(document);
    json_t *json = convert(root);
    json_object_set_new(json, "type", json_string(name_of(root)));
    return json;
}
