#include "support/random.h"

guint seed_count(guint usual) {
    const char *effort = g_getenv("LOOPSMITH_TEST_EFFORT");
    return usual * (effort == NULL ? 1 : (guint)g_ascii_strtoull(effort, NULL, 10));
}

int random_int(GRand *random, int least, int most) {
    return g_rand_int_range(random, least, most + 1);
}

ls_buttons mash(masher *m) {
    enum {
        L = LS_BUTTON_LEFT,
        R = LS_BUTTON_RIGHT,
        D = LS_BUTTON_DOWN,
        J = LS_BUTTON_JUMP,
        U = LS_BUTTON_UP
    };
    static const ls_buttons habits[] = {R,     R, R, L, L,     L, R | J, R | J, L | J,
                                        L | J, J, D, D, D | J, 0, U,     L | R};
    if (m->frames_left-- == 0) {
        // A jump after ducking is a spin dash, which is where the speed comes from.
        const bool revs = m->held == D && g_rand_boolean(m->random);
        m->held = revs ? D | J : habits[random_int(m->random, 0, G_N_ELEMENTS(habits) - 1)];
        m->frames_left = random_int(m->random, 0, g_rand_boolean(m->random) ? 12 : 70);
    }
    return m->held;
}
