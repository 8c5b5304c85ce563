/* The run-time choices between fast and general code. Both give the same bytes. */
#ifndef MAZED_BASE_CPU_H
#define MAZED_BASE_CPU_H

#include <stdbool.h>

#ifdef __x86_64__
#define CPU_MAY_HAVE_AVX2 1
#define FOR_AVX2 __attribute__((target("avx2,bmi,bmi2")))
#else
#define CPU_MAY_HAVE_AVX2 0
#define FOR_AVX2
#endif

/* Marks a body that is compiled once into each variant of a function. */
#define KERNEL static inline __attribute__((always_inline))

bool cpu_uses_avx2(void);

/* Whether readers may take text in bulk, and not only a character or a cell at a time. */
bool cpu_takes_shortcuts(void);

/* These let tests take the other path. Call them while no other thread runs. */
void cpu_allow_avx2(bool allowed);
void cpu_allow_shortcuts(bool allowed);

#endif
