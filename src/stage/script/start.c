// Reads a run's "start".
#include <string.h>

#include "loopsmith/trace.h"
#include "stage/script/script.h"

static bool read_word(ls_field field, int32_t *value) {
    const char *word = json_string_value(field.json);
    ls_buttons buttons = 0;
    if (word == NULL || !ls_buttons_from_word(word, strlen(word), &buttons)) {
        ls_report_expected(field, "buttons such as \"RJ\", or \".\" for none");
        return false;
    }
    *value = buttons;
    return true;
}

static bool read_field(ls_field field, size_t index, int32_t *value) {
    double pixels;
    switch (ls_start_fields[index].kind) {
    case LS_FIELD_PIXELS:
        if (!ls_read_number(field, ls_start_fields[index].least, ls_start_fields[index].most, &pixels)) {
            return false;
        }
        *value = ls_to_fixed(pixels);
        return true;
    case LS_FIELD_WHOLE:
        return ls_read_integer(field, ls_start_fields[index].least, ls_start_fields[index].most, value);
    case LS_FIELD_FLAG:
        return ls_read_property(field, &(ls_property){.kind = LS_PROPERTY_FLAG}, value);
    case LS_FIELD_CHOICE:
        return ls_read_choice(field, ls_start_fields[index].choices, value);
    case LS_FIELD_STATE:
        return ls_read_choice(field, ls_player_state_names(), value);
    default:
        return read_word(field, value);
    }
}

bool ls_read_start(ls_field field, ls_start *start) {
    if (!ls_expect_object(field)) {
        return false;
    }
    const char *keys[LS_START_FIELDS + 1] = {0};
    for (size_t i = 0; i < LS_START_FIELDS; i++) {
        keys[i] = ls_start_fields[i].key;
        const ls_field member = ls_member(&field, keys[i]);
        if (ls_is_given(member)) {
            start->given |= 1U << i;
            if (!read_field(member, i, &start->values[i])) {
                return false;
            }
        }
    }
    json_decref(ls_unknown_members(&field, keys));
    return true;
}
