#include "stage/document/schema.h"

#include "stage/document/document.h"
#include "stage/io/names.h"

static json_t *described(const char *doc, json_t *schema) {
    json_object_set_new(schema, "description", json_string(doc));
    return schema;
}

static json_t *typed(const char *type) {
    return json_pack("{ss}", "type", type);
}

static json_t *ranged(const char *type, int least, int most) {
    return json_pack("{sssisi}", "type", type, "minimum", least, "maximum", most);
}

static json_t *coordinate(void) {
    return json_pack("{ss}", "$ref", "#/definitions/coordinate");
}

static json_t *one_of(const char *const *names) {
    json_t *choices = json_array();
    for (; *names != NULL; names++) {
        json_array_append_new(choices, json_string(*names));
    }
    return json_pack("{so}", "enum", choices);
}

/// `most` is 0 for any number.
static json_t *list_of(json_t *item, int least, int most) {
    return json_pack("{sssoso*so*}", "type", "array", "items", item, "minItems",
                     least == 0 ? NULL : json_integer(least), "maxItems",
                     most == 0 ? NULL : json_integer(most));
}

static json_t *or_null(json_t *schema) {
    return json_pack("{s[oo]}", "anyOf", schema, typed("null"));
}

static json_t *record(json_t *required, json_t *members) {
    return json_pack("{sssoso}", "type", "object", "required", required, "properties", members);
}

static json_t *property_schema(const ls_property *property) {
    json_t *schema;
    if (property->kind == LS_PROPERTY_CHOICE) {
        schema = one_of(property->choices);
        json_object_set_new(schema, "default", json_string(property->choices[property->initial]));
    } else if (property->kind == LS_PROPERTY_FLAG) {
        schema = json_pack("{sssb}", "type", "boolean", "default", property->initial);
    } else {
        schema = ranged("integer", property->least, property->most);
        json_object_set_new(schema, "default", json_integer(property->initial));
    }
    return described(property->doc, schema);
}

static json_t *with_properties(json_t *members, const ls_property *properties, size_t count) {
    for (size_t i = 0; i < count; i++) {
        json_object_set_new(members, properties[i].key, property_schema(&properties[i]));
    }
    return members;
}

static json_t *type_schema(const ls_object_type *type) {
    json_t *members = with_properties(json_object(), type->properties, type->property_count);
    for (ls_extra_kind kind = 0; kind < LS_EXTRA_COUNT; kind++) {
        const ls_extra *extra = ls_extra_of(type, kind);
        if (extra != NULL) {
            json_t *value = kind == LS_EXTRA_TARGETS ? list_of(typed("string"), 0, LS_MAX_TARGETS)
                            : kind == LS_EXTRA_PATH
                                ? typed("string")
                                : json_pack("{sssi}", "type", "string", "maxLength", LS_MAX_TEXT);
            json_object_set_new(members, extra->key, described(extra->doc, value));
        }
    }
    return json_pack("{s{s{s{ss}}}s{ssso}}", "if", "properties", "type", "const", type->name, "then",
                     "description", type->doc, "properties", members);
}

static json_t *object_schema(void) {
    g_autofree const char **names = ls_object_type_names(true);
    json_t *schema =
        record(json_pack("[sss]", "type", "x", "y"),
               json_pack("{sosososo}", "type", one_of(names), "x", coordinate(), "y", coordinate(), "id",
                         described("What a wire to it names.", typed("string"))));
    json_t *types = json_array();
    for (const char **name = names; *name != NULL; name++) {
        json_array_append_new(types, type_schema(ls_object_type_named(*name)));
    }
    json_object_set_new(schema, "allOf", types);
    return schema;
}

static json_t *shape_schema(void) {
    json_t *members = json_pack(
        "{sosososo}", "path", described("SVG path data, filled by the non-zero rule.", typed("string")),
        "cut", described("Paths to subtract from it.", list_of(typed("string"), 0, 0)), "material",
        described("One of the theme's.", typed("string")), "id",
        described("What a mover names.", typed("string")));
    return record(json_pack("[s]", "path"),
                  with_properties(members, ls_shape_properties, LS_SHAPE_PROPERTY_COUNT));
}

static json_t *sizes_schema(void) {
    return list_of(ranged("integer", -LS_TILE_SIZE, LS_TILE_SIZE), LS_TILE_SIZE, LS_TILE_SIZE);
}

/// Lists of a column, a row and then from `least` to `most` of `rest`.
static json_t *runs_of(const char *doc, json_t *rest, int least, int most) {
    json_t *place = ranged("integer", LS_FIRST_CELL, LS_LAST_CELL);
    json_t *run = list_of(json_pack("[Oo]", place, place), 2 + least, most == 0 ? 0 : 2 + most);
    json_object_set_new(run, "additionalItems", rest);
    return described(doc, list_of(run, 0, 0));
}

static json_t *tiles_schema(void) {
    json_t *tile = record(json_pack("[sss]", "heights", "widths", "angle"),
                          json_pack("{sososo}", "heights", sizes_schema(), "widths", sizes_schema(), "angle",
                                    ranged("integer", 0, UINT8_MAX)));
    json_t *strips =
        runs_of("Column, row, then cells from there rightward.", ranged("integer", 0, UINT16_MAX), 0, 0);
    json_t *core = runs_of("Column, row and count of cells that are only drawn.",
                           ranged("integer", 1, LS_LAST_CELL + 1 - LS_FIRST_CELL), 1, 1);
    return record(json_pack("[s]", "set"), json_pack("{sosOsoso}", "set", list_of(tile, 0, LS_MAX_TILES), "a",
                                                     strips, "b", strips, "core", core));
}

static json_t *stage_members(void) {
    g_autofree const char **rule_sets = ls_rule_set_names();
    const struct {
        const char *key, *doc;
        json_t *schema;
    } members[] = {
        {"format", "What kind of file this is.", json_pack("{ss}", "const", LS_STAGE_FORMAT)},
        {"version", "Of the format.", json_pack("{si}", "const", LS_STAGE_VERSION)},
        {"name", "Shown on its title card.", typed("string")},
        {"author", "Who made it.", typed("string")},
        {"size", "Width and height in pixels.", list_of(ranged("integer", 1, LS_MAX_STAGE_SIZE), 2, 2)},
        {"start", "The player's centre: x and y.", list_of(coordinate(), 2, 2)},
        {"rules", "The rule set.", one_of(rule_sets)},
        {"water", "The y of the water line.", or_null(coordinate())},
        {"time_limit", "Seconds; 0 or null for none.", or_null(ranged("integer", 0, LS_LONGEST_TIME_LIMIT))},
        {"characters", "Those that may play it.", list_of(typed("string"), 1, LS_MAX_CHARACTERS)},
        {"theme", "A theme's name, or the keys of a theme's file.",
         json_pack("{s[ss]}", "type", "string", "object")},
        {"shapes", "Drawn terrain.", list_of(shape_schema(), 0, LS_MAX_EDGES)},
        {"objects", "What is placed in it.", list_of(object_schema(), 0, LS_MAX_OBJECTS)},
        {"tiles", "Classic terrain.", tiles_schema()},
        {"editor", "What only the editor reads.", json_object()},
    };
    json_t *all = json_object();
    for (size_t i = 0; i < G_N_ELEMENTS(members); i++) {
        json_object_set_new(all, members[i].key, described(members[i].doc, members[i].schema));
    }
    return with_properties(all, ls_stage_properties, LS_STAGE_PROPERTY_COUNT);
}

char *ls_stage_schema(void) {
    g_autoptr(json_t) schema = json_pack("{sssss{so}}", "$schema", "http://json-schema.org/draft-07/schema#",
                                         "title", "A Loopsmith stage", "definitions", "coordinate",
                                         ranged("number", (int)LS_LEAST_COORDINATE, (int)LS_MOST_COORDINATE));
    json_object_update_new(
        schema, record(json_pack("[ssss]", "format", "version", "size", "start"), stage_members()));
    char *text = json_dumps(schema, JSON_INDENT(1));
    char *lines = g_strconcat(text, "\n", NULL);
    free(text);
    return lines;
}
