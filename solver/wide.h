/* The solver's two hottest loops are plain C on integers, which compilers turn into vector
 * instructions. Each is compiled a second time for wider ones, to be picked at run time; both
 * copies give the same numbers. -DKJ_PORTABLE leaves out the wide copy. */
#ifndef KJ_SOLVER_WIDE_H
#define KJ_SOLVER_WIDE_H

#define KJ_KERNEL static inline __attribute__((always_inline))

#if defined(__x86_64__) && !defined(KJ_PORTABLE)
#define KJ_WIDE __attribute__((target("avx2,bmi,popcnt")))
#define KJ_HAS_WIDE (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi"))
#else
#define KJ_WIDE
#define KJ_HAS_WIDE 0
#endif

#endif
