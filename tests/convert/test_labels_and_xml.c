#include <string.h>

#include "convert/common/labels.h"
#include "convert/common/xml.h"
#include "support/play.h"

TEST(a_label_means_something_only_if_every_word_does) {
    static const struct {
        const char *label;
        ls_meaning_kind kind;
        const char *keys;
    } cases[] = {
        {"Player start", LS_MEANS_START, "null"},
        {"start platform", LS_MEANS_NOTHING, "null"},
        {"water_x5F_2", LS_MEANS_WATER, "null"},
        {"water tower", LS_MEANS_NOTHING, "null"},
        {"Layer 1", LS_MEANS_NOTHING, "null"},
        {"string", LS_MEANS_NOTHING, "null"},
        {"RING-12 copy", LS_MEANS_OBJECT, "{'type': 'ring'}"},
        {"springRedLeft", LS_MEANS_OBJECT, "{'type': 'spring', 'power': 'red', 'direction': 'left'}"},
        {"one-way platforms", LS_MEANS_TERRAIN, "{'solid': 'top'}"},
        {"Scenery front", LS_MEANS_TERRAIN, "{'solid': 'none', 'depth': 'front'}"},
        {"loop 2", LS_MEANS_TERRAIN, "{}"},
        {"guides", LS_MEANS_IGNORED, "null"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(ls_meaning) meaning = ls_meaning_of(cases[i].label);
        g_autofree char *text = json_text("%s", cases[i].keys);
        g_autoptr(json_t) keys = json_loads(text, 0, NULL);
        if (meaning.kind != cases[i].kind || (keys != NULL && !json_equal(meaning.keys, keys))) {
            FAIL("%s is misunderstood", cases[i].label);
        }
        CHECK_EQUAL(meaning.loop, g_str_has_prefix(cases[i].label, "loop"));
    }
}

static xmlDoc *parse(const char *text, size_t size, ls_error *error) {
    g_autoptr(GBytes) bytes = g_bytes_new(text, size);
    return ls_parse_xml(&(ls_report){.file = "a.xml", .error = error}, bytes);
}

TEST(xml_is_read_in_any_encoding_with_its_entities) {
    static const char *const cases[][2] = {
        {"UTF-8", "UTF-8"}, {"UTF-16", "UTF-16"}, {"UTF-8", "UTF-16"}, {"ISO-8859-1", "ISO-8859-1"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf(
            "<?xml version='1.0' encoding='%s'?>\r\n<!DOCTYPE a [<!ENTITY e 'é'>]><a b='caf&e;'/>",
            cases[i][0]);
        gsize size = 0;
        g_autofree char *saved = g_convert(text, -1, cases[i][1], "UTF-8", NULL, &size, NULL);
        g_autoptr(xmlDoc) document = parse(saved, size, NULL);
        CHECK(document != NULL);
        CHECK_CONTAINS(ls_xml_attribute(xmlDocGetRootElement(document), NULL, "b"), "café");
    }
}

TEST(an_external_entity_is_not_loaded) {
    const char text[] = "<!DOCTYPE a [<!ENTITY e SYSTEM '" SOURCE_DIR "/.clang-format'>]><a>&e;</a>";
    g_autoptr(xmlDoc) document = parse(text, strlen(text), NULL);
    CHECK(document != NULL && xmlDocGetRootElement(document)->children == NULL);
}

TEST(xml_that_blows_up_or_is_cut_short_is_refused) {
    g_autoptr(GString) text = g_string_new("<!DOCTYPE a [<!ENTITY e0 'ha'>");
    for (int i = 0; i < 35; i++) {
        g_string_append_printf(text, "<!ENTITY e%d '&e%d;&e%d;'>", i + 1, i, i);
    }
    g_string_append(text, "]><a>&e35;</a>");
    ls_error error;
    CHECK(parse(text->str, text->len, &error) == NULL);
    CHECK_CONTAINS(error.message, "entities expand");
    CHECK(parse("<a>\n<b>", 7, &error) == NULL);
    CHECK_CONTAINS(error.message, "line 2: the XML is cut short");
}
