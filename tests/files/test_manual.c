// The manual's object reference and examples, held against the code.
#include <string.h>

#include "stage/io/files.h"
#include "support/play.h"

static char *read_page(const char *name) {
    g_autofree char *path = g_build_filename(SOURCE_DIR, name, NULL);
    char *text = ls_read_text_file(&(ls_report){.file = path});
    CHECK(text != NULL);
    return text;
}

TEST(the_object_reference_says_what_the_property_tables_say) {
    g_autofree char *page = read_page("docs/objects.md");
    for (size_t i = 0; ls_object_type_at(i) != NULL; i++) {
        const ls_object_type *type = ls_object_type_at(i);
        g_autofree char *heading = g_strdup_printf("### `%s`\n\n%s\n", type->name, type->doc);
        CHECK_CONTAINS(page, heading);
        for (const ls_property *p = type->properties;
             p != NULL && p < type->properties + type->property_count; p++) {
            CHECK_CONTAINS(strstr(page, heading), p->key);
            CHECK_CONTAINS(strstr(page, heading), p->doc);
        }
    }
}

TEST(the_first_stage_in_the_readme_is_finished_by_holding_right) {
    g_autofree char *page = read_page("README.md");
    CHECK_CONTAINS(page, "```json");
    const char *start = strstr(page, "```json") + strlen("```json");
    g_autoptr(ls_stage) stage = ls_stage_parse(start, strcspn(start, "`"), "README.md", NULL, NULL);
    CHECK(stage != NULL);
    g_autoptr(ls_world) world = make_world(stage, "%s", "");
    play_until(world, LS_BUTTON_RIGHT, LS_EVENT_FINISHED, 900);
    CHECK_EQUAL(ls_world_player(world)->rings, 1);
}
