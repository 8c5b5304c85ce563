#include "render/output_formats.h"

#define AS_ROW(name, word, ...) [FORMAT_##name] = {__VA_ARGS__},
const struct output_format output_formats[FORMAT_COUNT] = {OUTPUT_FORMAT_TABLE(AS_ROW)};

#define AS_WORD(name, word, ...) [FORMAT_##name] = (word),
const char *const format_words[FORMAT_COUNT + 1] = {OUTPUT_FORMAT_TABLE(AS_WORD)};
