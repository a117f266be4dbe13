// The manual's object reference and examples, held against the code.
#include <string.h>

#include "stage/document/reference.h"
#include "stage/io/files.h"
#include "support/play.h"

static char *read_page(const char *name) {
    g_autofree char *path = g_build_filename(SOURCE_DIR, name, NULL);
    char *text = ls_read_text_file(&(ls_report){.file = path});
    CHECK(text != NULL);
    return text;
}

TEST(the_object_reference_is_what_loopsmith_types_prints) {
    g_autofree char *page = read_page("docs/object-reference.md");
    g_autofree char *generated = ls_object_reference();
    if (strcmp(page, generated) != 0) {
        FAIL("the tables have changed; run: build/loopsmith types > docs/object-reference.md");
    }
    CHECK_CONTAINS(
        page, "| `power` | `yellow`, `red` | `yellow` | Yellow throws at 10 pixels a frame, red at 16. |");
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
