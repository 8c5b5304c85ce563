/* Linked into a copy of the server, this fails its malloc or realloc number $FAIL_ALLOCATION. */
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

void *real_realloc(void *memory, size_t size) __asm__("__real_realloc");
void *scarce_realloc(void *memory, size_t size) __asm__("__wrap_realloc");
void *scarce_malloc(size_t size) __asm__("__wrap_malloc");

void *scarce_realloc(void *memory, size_t size)
{
    static atomic_long count;
    const char *doomed = getenv("FAIL_ALLOCATION");
    return doomed && ++count == strtol(doomed, NULL, 10) ? NULL : real_realloc(memory, size);
}

void *scarce_malloc(size_t size)
{
    return scarce_realloc(NULL, size);
}

/* A coverage build allocates at exit too, and does not check. */
__attribute__((destructor)) static void spare_the_exit(void)
{
    unsetenv("FAIL_ALLOCATION");
}
