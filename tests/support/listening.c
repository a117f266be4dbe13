#include "support/listening.h"

#include "sounds/stage_sounds.h"

listener listener_new(ls_sound_bank *bank) {
    const listener l = {bank != NULL ? bank : g_new0(ls_sound_bank, 1), g_new(ls_mixer, 1),
                        g_array_new(FALSE, FALSE, sizeof(int16_t))};
    ls_mixer_init(l.mixer, ls_default_volume());
    ls_mixer_set_bank(l.mixer, l.bank);
    return l;
}

void listener_clear(listener *l) {
    ls_sounds_free(l->bank);
    g_free(l->mixer);
    g_array_unref(l->tape);
}

static ls_sound parse(const char *text, bool loops) {
    int32_t line;
    ls_error error;
    const ls_tune *tune = ls_tune_parse(text, &line, &error);
    if (tune == NULL) {
        FAIL("line %d: %s", line, error.message);
    }
    return (ls_sound){.tune = tune, .volume = 1, .loops = loops};
}

void set_song(listener *l, ls_song song, const char *text) {
    l->bank->songs[song] = parse(text, ls_songs[song].loops);
}

void set_effect(listener *l, int32_t effect, const char *text) {
    l->bank->effects[effect] = parse(text, false);
}

static passage since(const listener *l, size_t start) {
    return (passage){&g_array_index(l->tape, int16_t, start), (l->tape->len - start) / LS_SIDES};
}

passage listen_for(listener *l, double seconds) {
    const guint start = l->tape->len;
    const guint count = (guint)round(seconds * LS_SAMPLE_RATE / LS_BLOCK) * LS_BLOCK;
    g_array_set_size(l->tape, start + count * LS_SIDES);
    ls_mixer_render(l->mixer, &g_array_index(l->tape, int16_t, start), count);
    return since(l, start);
}

passage listen_to_world(listener *l, ls_world *world, ls_buttons held, int frames) {
    const guint start = l->tape->len;
    for (int i = 0; i < frames; i++) {
        ls_world_step(world, held);
        ls_mixer_hear(l->mixer, world);
        listen_for(l, 1.0 / LS_FRAMES_PER_SECOND);
    }
    return since(l, start);
}

passage whole_tape(const listener *l) {
    return since(l, 0);
}

passage right_side(passage left) {
    return (passage){left.samples + 1, left.count};
}

passage between(passage p, double from_seconds, double to_seconds) {
    const size_t from = (size_t)(from_seconds * LS_SAMPLE_RATE);
    const size_t to = MIN((size_t)(to_seconds * LS_SAMPLE_RATE), p.count);
    CHECK(from < to);
    return (passage){p.samples + from * LS_SIDES, to - from};
}

static double at(passage p, size_t i) {
    return p.samples[i * LS_SIDES] / 32768.0;
}

double peak_of(passage p) {
    double peak = 0;
    for (size_t i = 0; i < p.count; i++) {
        peak = fmax(peak, fabs(at(p, i)));
    }
    return peak;
}

double rms_of(passage p) {
    double sum = 0;
    for (size_t i = 0; i < p.count; i++) {
        sum += at(p, i) * at(p, i);
    }
    return sqrt(sum / (double)p.count);
}

double mean_of(passage p) {
    double sum = 0;
    for (size_t i = 0; i < p.count; i++) {
        sum += at(p, i);
    }
    return sum / (double)p.count;
}

double sharpest_turn(passage p) {
    double sharpest = 0;
    for (size_t i = 2; i < p.count; i++) {
        sharpest = fmax(sharpest, fabs(at(p, i) - 2 * at(p, i - 1) + at(p, i - 2)));
    }
    return sharpest;
}

double hertz_of(passage p) {
    double first = 0;
    double last = 0;
    int crossings = 0;
    for (size_t i = 1; i < p.count; i++) {
        if (at(p, i - 1) < 0 && at(p, i) >= 0) {
            last = (double)i - at(p, i) / (at(p, i) - at(p, i - 1));
            first = crossings++ == 0 ? last : first;
        }
    }
    return crossings < 2 ? 0 : (crossings - 1) * LS_SAMPLE_RATE / (last - first);
}

double level_at(passage p, double hertz) {
    double sine = 0;
    double cosine = 0;
    for (size_t i = 0; i < p.count; i++) {
        const double windowed = at(p, i) * (1 - cos(2 * G_PI * (double)i / (double)p.count));
        sine += windowed * sin(2 * G_PI * hertz * (double)i / LS_SAMPLE_RATE);
        cosine += windowed * cos(2 * G_PI * hertz * (double)i / LS_SAMPLE_RATE);
    }
    return 2 * hypot(sine, cosine) / (double)p.count;
}
