/* With the linker's --wrap=NAME, other files' calls of NAME go to the function that this begins.
 * That function can call the original as real_NAME. */
#ifndef MAZED_TESTS_WRAP_H
#define MAZED_TESTS_WRAP_H

#define WRAP(type, name, ...)                                                                      \
    type real_##name(__VA_ARGS__) __asm__("__real_" #name);                                        \
    type wrapped_##name(__VA_ARGS__) __asm__("__wrap_" #name);                                     \
    type wrapped_##name(__VA_ARGS__)

#endif
