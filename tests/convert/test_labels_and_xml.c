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

static GString *repeat(GString *text, const char *part, int times) {
    while (times-- > 0) {
        g_string_append(text, part);
    }
    return text;
}

/// An entity of `inner` nested elements, used within `outer` more.
static bool nests(int inner, int outer, ls_error *error) {
    g_autoptr(GString) text = g_string_new("<!DOCTYPE a [<!ENTITY e '");
    g_string_append(repeat(repeat(text, "<a>", inner), "</a>", inner), "'>]>");
    repeat(g_string_append(repeat(text, "<a>", outer), "&e;"), "</a>", outer);
    g_autoptr(xmlDoc) document = parse(text->str, text->len, error);
    return document != NULL;
}

TEST(the_elements_of_entities_count_toward_the_limits) {
    ls_error error;
    CHECK(nests(100, LS_DEEPEST_XML - 100, &error));
    CHECK(!nests(101, LS_DEEPEST_XML - 100, &error));
    CHECK_CONTAINS(error.message, "nested more than 256 deep");

    g_autoptr(GString) text = g_string_new("<!DOCTYPE a [<!ENTITY e '");
    g_string_append(repeat(text, "<b/>", 1000), "'>]><a>");
    g_string_append(repeat(text, "&e;", LS_MOST_XML_ELEMENTS / 1000), "</a>");
    CHECK(parse(text->str, text->len, &error) == NULL);
    CHECK_CONTAINS(error.message, "more than 1,000,000 elements");
}

TEST(a_plain_entity_cannot_be_used_without_end) {
    static const char *const places[][2] = {{"<a>", "</a>"}, {"<a b='", "'/>"}};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autoptr(GString) text = g_string_new("<!DOCTYPE a [<!ENTITY e '");
        g_string_append_printf(repeat(text, "ha", 50000), "'>]>%s", places[i][0]);
        g_string_append(repeat(text, "&e;", 1000), places[i][1]);
        ls_error error;
        CHECK(parse(text->str, text->len, &error) == NULL);
        CHECK_CONTAINS(error.message, "entities expand");
    }
}

TEST(a_file_with_entities_may_embed_a_large_picture) {
    g_autoptr(GString) text = g_string_new("<!DOCTYPE a [<!ENTITY e 'image/png'>]><a b='data:&e;,");
    g_string_append(repeat(text, "0123456789", 1100000), "'/>");
    g_autoptr(xmlDoc) document = parse(text->str, text->len, NULL);
    CHECK(document != NULL);
}

TEST(bytes_outside_the_declared_encoding_are_named_as_the_cause) {
    const char text[] = "<?xml version='1.0' encoding='windows-1252'?>\n<a>\n<b>\x81</b>\n</a>";
    ls_error error;
    CHECK(parse(text, strlen(text), &error) == NULL);
    CHECK_CONTAINS(error.message, "line 3: the XML is not in the encoding that it declares");
}

TEST(a_comment_does_not_break_up_text) {
    static const char text[] = "<title><!-- a -->spr<?b?>ing</title>";
    g_autoptr(xmlDoc) document = parse(text, strlen(text), NULL);
    assert_string_equal((const char *)xmlDocGetRootElement(document)->children->content, "spring");
}
