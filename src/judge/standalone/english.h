/* For a checker that is built as it stands. A package has the sentences of its language here. */
#define SENTENCE(name, english, ...) static const char *const SAY_##name = english;
#include "../sentences.def"
#undef SENTENCE
