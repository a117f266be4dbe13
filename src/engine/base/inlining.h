// For the few places where a profile has shown that the compiler chooses badly.
#ifndef LS_INLINING_H
#define LS_INLINING_H

#if defined(__GNUC__)
/// Copied into each caller, so that constants fold.
#define LS_SPECIALISED static inline __attribute__((always_inline))
/// A rare path, kept out of its caller so that the usual one saves few registers.
#define LS_RARE static __attribute__((noinline))
#else
#define LS_SPECIALISED static inline
#define LS_RARE static
#endif

#endif
