#include "engine/sound/recording.h"

#include "engine/base/arithmetic.h"

/// Recordings are made to fill their range, and tunes to leave room for each other.
static const float recording_gain = 0.5F / 32768;

/// The first channel stands in for a missing second.
static float sample_at(const ls_recording *recording, bool loops, int32_t frame, int side) {
    if (loops && frame >= recording->length) {
        frame =
            recording->loop_start + (frame - recording->length) % (recording->length - recording->loop_start);
    }
    return frame < 0 || frame >= recording->length
               ? 0
               : recording->samples[frame * recording->channels + side % recording->channels];
}

static float sharpness(const ls_recording *recording, int32_t frame, int side) {
    return fabsf(sample_at(recording, true, frame - 1, side) - 2 * sample_at(recording, true, frame, side) +
                 sample_at(recording, true, frame + 1, side));
}

/// Whether the wave turns more sharply at the join than anywhere just before it.
static bool clicks(const ls_recording *recording, int32_t reach, int side) {
    float usual = 0;
    for (int32_t back = 2; back < reach; back++) {
        usual = fmaxf(usual, sharpness(recording, recording->length - back, side));
    }
    return fmaxf(sharpness(recording, recording->length - 1, side),
                 sharpness(recording, recording->length, side)) > usual * 1.5F;
}

/// With no introduction one is made up. The start, played backwards, leads into itself with the right value;
/// turned upside down for its last fifth of a millisecond, with the right slope too.
static float sample_before_loop(const ls_recording *recording, int32_t back, int32_t reach, int side) {
    if (recording->loop_start >= reach) {
        return sample_at(recording, true, recording->loop_start - back, side);
    }
    const float first = sample_at(recording, true, recording->loop_start, side);
    const float mirrored = sample_at(recording, true, recording->loop_start + back, side);
    return mirrored + 2 * (first - mirrored) * expf(-5000 * (float)back / (float)recording->rate);
}

void ls_recording_join_loop(ls_recording *recording) {
    const int32_t reach = ls_min(recording->rate / 200, (recording->length - recording->loop_start) / 2);
    for (int side = 0; side < recording->channels; side++) {
        if (!clicks(recording, reach, side)) {
            continue;
        }
        for (int32_t back = 1; back < reach; back++) {
            const float lead_in = sample_before_loop(recording, back, reach, side);
            const float share = 0.5F + 0.5F * cosf(3.14159265F * (float)back / (float)reach);
            int16_t *sample = &recording->samples[(recording->length - back) * recording->channels + side];
            const float mixed = (float)*sample + (lead_in - (float)*sample) * share;
            *sample = (int16_t)ls_clamp((int32_t)mixed, INT16_MIN, INT16_MAX);
        }
    }
}

void ls_recording_soften_ends(ls_recording *recording) {
    const int32_t count = recording->length * recording->channels;
    const int32_t reach = ls_min(recording->rate / 500, recording->length / 2);
    for (int32_t i = 0; i < reach * recording->channels; i++) {
        const int32_t frame = i / recording->channels;
        recording->samples[i] = (int16_t)(recording->samples[i] * frame / reach);
        recording->samples[count - 1 - i] = (int16_t)(recording->samples[count - 1 - i] * frame / reach);
    }
}

/// A Catmull-Rom curve through the four nearest samples.
static float sample_between(const ls_recording *recording, bool loops, double place, int side) {
    const int32_t frame = (int32_t)place;
    const float t = (float)(place - frame);
    const float a = sample_at(recording, loops, frame - 1, side);
    const float b = sample_at(recording, loops, frame, side);
    const float c = sample_at(recording, loops, frame + 1, side);
    const float d = sample_at(recording, loops, frame + 2, side);
    return b + 0.5F * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

bool ls_recording_render(const ls_recording *recording, bool loops, double speed, double *place,
                         ls_block *sum) {
    const double step = speed * recording->rate / LS_SAMPLE_RATE;
    for (int i = 0; i < LS_BLOCK; i++) {
        for (int side = 0; side < LS_SIDES; side++) {
            sum->at[side][i] += sample_between(recording, loops, *place, side) * recording_gain;
        }
        *place += step;
        // A frame late, so that the sample before is the loop's last and not the introduction's.
        while (loops && *place >= recording->length + 1) {
            *place -= recording->length - recording->loop_start;
        }
    }
    return loops || *place < recording->length;
}
