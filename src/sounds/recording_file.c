#include "sounds/recording_file.h"

#include <sndfile.h>
#include <string.h>

#include "stage/io/files.h"

enum { LEAST_RATE = 4000, MOST_RATE = 384000, MOST_SAMPLES = 64000000, BATCH = 4096 };

typedef struct memory_file {
    const guint8 *bytes;
    sf_count_t size, at;
} memory_file;

static sf_count_t size_of(void *file) {
    return ((memory_file *)file)->size;
}

static sf_count_t tell(void *file) {
    return ((memory_file *)file)->at;
}

static sf_count_t seek(sf_count_t offset, int whence, void *file) {
    memory_file *m = file;
    const sf_count_t from_end = whence == SEEK_END ? m->size : 0;
    const sf_count_t base = whence == SEEK_CUR ? m->at : from_end;
    m->at = base + CLAMP(offset, -base, m->size - base);
    return m->at;
}

static sf_count_t read_bytes(void *into, sf_count_t wanted, void *file) {
    memory_file *m = file;
    const sf_count_t count = CLAMP(wanted, 0, m->size - m->at);
    memcpy(into, m->bytes + m->at, (size_t)count);
    m->at += count;
    return count;
}

/// libsndfile knows many more formats, and would guess at them.
static bool is_wav_or_ogg(const memory_file *m) {
    static const char *const marks[] = {"RIFF", "RIFX", "RF64", "OggS"};
    for (size_t i = 0; m->size >= 4 && i < G_N_ELEMENTS(marks); i++) {
        if (memcmp(m->bytes, marks[i], 4) == 0) {
            return true;
        }
    }
    return false;
}

static bool check_format(ls_report *report, const SF_INFO *info, int32_t most_seconds) {
    if (info->channels < 1 || info->channels > LS_SIDES) {
        return LS_REFUSE(report, NULL, "it has %d channels; save it as mono or stereo", info->channels);
    }
    if (info->samplerate < LEAST_RATE || info->samplerate > MOST_RATE) {
        return LS_REFUSE(report, NULL, "its sample rate is %d Hz; use one from %d to %d", info->samplerate,
                         LEAST_RATE, MOST_RATE);
    }
    if (info->frames < LS_BLOCK || info->frames == SF_COUNT_MAX) {
        return LS_REFUSE(report, NULL, "it has no sound in it, or is cut short");
    }
    const double seconds = (double)info->frames / info->samplerate;
    const int32_t limit = MIN(most_seconds, MOST_SAMPLES / info->channels / info->samplerate);
    return seconds <= limit ||
           LS_REFUSE(report, NULL, "it lasts %.1f seconds; the limit is %d", seconds, limit);
}

/// By way of floats, since libsndfile wraps round those past full scale when it converts them itself.
static bool read_samples(SNDFILE *file, ls_recording *recording) {
    const sf_count_t total = (sf_count_t)recording->length * recording->channels;
    float batch[BATCH];
    for (sf_count_t done = 0; done < total;) {
        const sf_count_t count = sf_read_float(file, batch, MIN(BATCH, total - done));
        if (count <= 0) {
            return false;
        }
        for (sf_count_t i = 0; i < count; i++) {
            const float scaled = isfinite(batch[i]) ? batch[i] * 32768 : 0;
            recording->samples[done++] = (int16_t)CLAMP(scaled, INT16_MIN, INT16_MAX);
        }
    }
    return true;
}

static ls_recording *read_recording(ls_report *report, SNDFILE *file, const SF_INFO *info) {
    g_autofree ls_recording *recording =
        g_malloc(sizeof *recording + (size_t)(info->frames * info->channels) * sizeof *recording->samples);
    *recording =
        (ls_recording){.rate = info->samplerate, .channels = info->channels, .length = (int32_t)info->frames};
    if (!read_samples(file, recording)) {
        ls_report_error(report, NULL, "it is damaged, or cut short");
        return NULL;
    }
    return g_steal_pointer(&recording);
}

ls_recording *ls_decode_recording(ls_report *report, GBytes *bytes, int32_t most_seconds) {
    memory_file memory = {g_bytes_get_data(bytes, NULL), (sf_count_t)g_bytes_get_size(bytes), 0};
    if (!is_wav_or_ogg(&memory)) {
        ls_report_error(report, NULL, "this is not a WAV or Ogg file");
        return NULL;
    }
    SF_VIRTUAL_IO io = {.get_filelen = size_of, .seek = seek, .read = read_bytes, .tell = tell};
    SF_INFO info = {0};
    SNDFILE *file = sf_open_virtual(&io, SFM_READ, &info, &memory);
    if (file == NULL) {
        g_autofree char *cause = ls_quote(sf_strerror(NULL));
        ls_report_error(report, NULL, "it cannot be decoded: %s", cause);
        return NULL;
    }
    ls_recording *recording =
        check_format(report, &info, most_seconds) ? read_recording(report, file, &info) : NULL;
    sf_close(file);
    return recording;
}

static void append_number(GString *file, size_t number, int bytes) {
    for (int i = 0; i < bytes; i++) {
        g_string_append_c(file, (char)(number >> (8 * i) & 0xFFU));
    }
}

bool ls_write_wav(ls_report *report, const int16_t *samples, size_t count) {
    enum { HEADER_SIZE = 44, PAIR_SIZE = 4, PCM = 1 };
    g_autoptr(GString) file = g_string_sized_new(HEADER_SIZE + count * PAIR_SIZE);
    append_number(g_string_append(file, "RIFF"), HEADER_SIZE - 8 + count * PAIR_SIZE, 4);
    append_number(g_string_append(file, "WAVEfmt "), 16, 4);
    append_number(file, PCM, 2);
    append_number(file, LS_SIDES, 2);
    append_number(file, LS_SAMPLE_RATE, 4);
    append_number(file, (size_t)LS_SAMPLE_RATE * PAIR_SIZE, 4);
    append_number(file, PAIR_SIZE, 2);
    append_number(file, 16, 2);
    append_number(g_string_append(file, "data"), count * PAIR_SIZE, 4);
    for (size_t i = 0; i < count * LS_SIDES; i++) {
        append_number(file, (uint16_t)samples[i], 2);
    }
    return ls_write_file(report, file->str, file->len);
}
