#include "base/cpu.h"

static bool avx2_allowed = true;
static bool shortcuts_allowed = true;

bool cpu_uses_avx2(void)
{
#if CPU_MAY_HAVE_AVX2
    return avx2_allowed && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}

void cpu_allow_avx2(bool allowed)
{
    avx2_allowed = allowed;
}

bool cpu_takes_shortcuts(void)
{
    return shortcuts_allowed;
}

void cpu_allow_shortcuts(bool allowed)
{
    shortcuts_allowed = allowed;
}
