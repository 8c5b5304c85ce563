/* Lets AddressSanitizer see into blocks: bytes that were not handed out may not be touched. */
#ifndef MAZED_BASE_POISON_H
#define MAZED_BASE_POISON_H

#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define POISONING
#endif
#endif

#if defined POISONING || defined __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#define POISON(at, size) __asan_poison_memory_region(at, size)
#define UNPOISON(at, size) __asan_unpoison_memory_region(at, size)
#define POISON_GAP 16 /* bytes left poisoned between neighbours */
#else
#define POISON(at, size) ((void)(at), (void)(size))
#define UNPOISON(at, size) ((void)(at), (void)(size))
#define POISON_GAP 0
#endif

#endif
