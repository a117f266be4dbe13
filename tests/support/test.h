// cmocka, and checks that print signed values and pixels as people read them.
#ifndef TEST_H
#define TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>

/// Defines a test. The build finds it by this macro at the start of a line.
#define TEST(name)                                                                                           \
    void name(void **state);                                                                                 \
    void name(void **state G_GNUC_UNUSED)

/// Fails the running test.
_Noreturn void fail_at(const char *file, int line, const char *format, ...) G_GNUC_PRINTF(3, 4);
#define FAIL(...) fail_at(__FILE__, __LINE__, __VA_ARGS__)

void check_range_at(const char *file, int line, const char *what, double value, double least, double most);
void check_text_at(const char *file, int line, const char *text, const char *part);

#define CHECK(condition) ((condition) ? (void)0 : FAIL("%s is false", #condition))
#define CHECK_RANGE(value, least, most)                                                                      \
    check_range_at(__FILE__, __LINE__, #value, (double)(value), (double)(least), (double)(most))
#define CHECK_EQUAL(value, expected) CHECK_RANGE(value, expected, expected)

/// An ls_fixed against an exact number of pixels.
#define CHECK_PIXELS(value, pixels)                                                                          \
    check_range_at(__FILE__, __LINE__, #value " in pixels", (value) / 256.0, pixels, pixels)

#define CHECK_CONTAINS(text, part) check_text_at(__FILE__, __LINE__, text, part)

#endif
