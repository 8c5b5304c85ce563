#include "judge/export/exporters.h"

#define AS_ROW(word, convention) {export_##word, convention},
const struct exporter exporters[] = {EXPORTER_TABLE(AS_ROW)};

#define AS_WORD(word, ...) #word,
const char *const exporter_words[] = {EXPORTER_TABLE(AS_WORD) NULL};
