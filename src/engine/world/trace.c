#include "loopsmith/trace.h"

#include <string.h>

static const char button_letters[] = "UDLRJ"; // In the order of the buttons' bits.
static const char *const state_names[] = {"normal", "hurt", "drowned", "dead", "finished", NULL};

// Each writer ends its value with a comma, and returns where the next begins.

static char *write_digits(char *at, uint64_t value) {
    if (value >= 10) {
        at = write_digits(at, value / 10);
    }
    *at = (char)('0' + value % 10);
    return at + 1;
}

/// Every multiple of 1/256 has an exact decimal of at most eight places.
static char *write_fixed(char *at, int64_t value) {
    if (value < 0) {
        *at++ = '-';
        value = -value;
    }
    at = write_digits(at, (uint64_t)value / 256);
    if (value % 256 != 0) {
        *at++ = '.';
    }
    for (int64_t rest = value % 256; rest != 0; rest = rest * 10 % 256) {
        *at++ = (char)('0' + rest * 10 / 256);
    }
    *at = ',';
    return at + 1;
}

static char *write_whole(char *at, int64_t value) {
    return write_fixed(at, value * 256);
}

static char *write_word(char *at, const char *word) {
    while (*word != '\0') {
        *at++ = *word++;
    }
    *at = ',';
    return at + 1;
}

static size_t finish(char *text, char *at) {
    at[-1] = '\0';
    return (size_t)(at - 1 - text);
}

const char *ls_trace_columns(void) {
    return "frame,x,y,xsp,ysp,gsp,angle,air,rolling,underwater,layer,rings,breath,invulnerable,state";
}

size_t ls_trace_row(const ls_world *world, char text[LS_TRACE_TEXT_SIZE]) {
    const ls_player *player = ls_world_player(world);
    char *at = write_whole(text, ls_world_act(world)->frame);
    at = write_fixed(at, player->x);
    at = write_fixed(at, player->y);
    at = write_fixed(at, player->xsp);
    at = write_fixed(at, player->ysp);
    at = write_fixed(at, player->gsp);
    at = write_whole(at, player->angle);
    at = write_whole(at, player->air);
    at = write_whole(at, player->rolling);
    at = write_whole(at, player->underwater);
    at = write_word(at, player->layer == LS_LAYER_A ? "a" : "b");
    at = write_whole(at, player->rings);
    at = write_whole(at, player->breath);
    at = write_whole(at, player->invulnerable);
    return finish(text, write_word(at, state_names[player->state]));
}

const char *ls_object_trace_columns(void) {
    return "frame,id,x,y,xsp,ysp";
}

size_t ls_object_trace_row(const ls_world *world, const ls_object_state *object,
                           char text[LS_TRACE_TEXT_SIZE]) {
    char *at = write_whole(text, ls_world_act(world)->frame);
    at = write_whole(at, object->id);
    at = write_fixed(at, object->x);
    at = write_fixed(at, object->y);
    at = write_fixed(at, object->xsp);
    return finish(text, write_fixed(at, object->ysp));
}

const char *const *ls_player_state_names(void) {
    return state_names;
}

bool ls_buttons_from_word(const char *word, size_t length, ls_buttons *buttons) {
    *buttons = 0;
    if (length == 1 && word[0] == '.') {
        return true;
    }
    for (size_t i = 0; i < length; i++) {
        const int upper = word[i] >= 'a' && word[i] <= 'z' ? word[i] - 'a' + 'A' : word[i];
        const char *letter = memchr(button_letters, upper, sizeof button_letters - 1);
        if (letter == NULL) {
            return false;
        }
        *buttons |= (ls_buttons)(1U << (letter - button_letters));
    }
    return length != 0;
}

size_t ls_buttons_to_word(ls_buttons buttons, char text[LS_TRACE_TEXT_SIZE]) {
    size_t length = 0;
    for (size_t bit = 0; bit < sizeof button_letters - 1; bit++) {
        if (buttons >> bit & 1) {
            text[length++] = button_letters[bit];
        }
    }
    if (length == 0) {
        text[length++] = '.';
    }
    text[length] = '\0';
    return length;
}
