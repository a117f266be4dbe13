// Tells ThreadSanitizer of the order that GLib's locks and counts give, which it cannot see: they are built
// on futexes, in code that is not instrumented. The linker's --wrap sends our calls here.
#include <glib.h>
#include <sanitizer/tsan_interface.h>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
#define WRAP(type, name, parameters)                                                                         \
    type __real_##name parameters;                                                                           \
    type __wrap_##name parameters;                                                                           \
    type __wrap_##name parameters

WRAP(void, g_mutex_lock, (GMutex * mutex)) {
    __real_g_mutex_lock(mutex);
    __tsan_acquire(mutex);
}

WRAP(void, g_mutex_unlock, (GMutex * mutex)) {
    __tsan_release(mutex);
    __real_g_mutex_unlock(mutex);
}

WRAP(void, g_cond_wait, (GCond * condition, GMutex *mutex)) {
    __tsan_release(mutex);
    __real_g_cond_wait(condition, mutex);
    __tsan_acquire(mutex);
}

WRAP(void, g_async_queue_push, (GAsyncQueue * queue, gpointer item)) {
    __tsan_release(item);
    __real_g_async_queue_push(queue, item);
}

WRAP(gpointer, g_async_queue_try_pop, (GAsyncQueue * queue)) {
    gpointer item = __real_g_async_queue_try_pop(queue);
    if (item != NULL) {
        __tsan_acquire(item);
    }
    return item;
}

WRAP(void, g_atomic_rc_box_release_full, (gpointer box, GDestroyNotify clear)) {
    __tsan_release(box);
    __tsan_acquire(box);
    __real_g_atomic_rc_box_release_full(box, clear);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
