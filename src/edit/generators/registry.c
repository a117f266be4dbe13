#include <string.h>

#include "edit/generators/rules.h"

static const ls_generator_kind *const kinds[] = {
    &ls_loop_kind, &ls_quarter_pipe_kind, &ls_half_pipe_kind,
    &ls_ramp_kind, &ls_hills_kind,        &ls_s_tunnel_kind,
};

const ls_generator_kind *ls_generator_kind_at(size_t index) {
    return index < sizeof kinds / sizeof(const ls_generator_kind *) ? kinds[index] : NULL;
}

const ls_generator_kind *ls_generator_kind_named(const char *name) {
    size_t i = 0;
    while (ls_generator_kind_at(i) != NULL && strcmp(kinds[i]->name, name) != 0) {
        i++;
    }
    return ls_generator_kind_at(i);
}
