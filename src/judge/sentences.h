/* The sentences of sentences.def, in each language. */
#ifndef MAZED_JUDGE_SENTENCES_H
#define MAZED_JUDGE_SENTENCES_H

#include "base/buffer.h"
#include "base/numeral.h"

enum language { LANGUAGE_ENGLISH, LANGUAGE_CHINESE, LANGUAGE_COUNT };

/* Ends in NULL. */
extern const char *const language_codes[LANGUAGE_COUNT + 1];

enum sentence {
    SAY_NOTHING,
#define SENTENCE(name, ...) SAY_##name,
#include "judge/sentences.def"
#undef SENTENCE
    SENTENCE_COUNT
};

extern const struct sentence_row {
    const char *name; /* as in enum sentence */
    const char *in[LANGUAGE_COUNT];
} sentence_table[SENTENCE_COUNT];

/* What stands for each {name} in a text. It is ready for use once `count` is 0. */
struct blanks {
    int count;
    struct {
        const char *name;
        char text[160];
    } of[16];
};

void blank_set(struct blanks *blanks, const char *name, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Adds a sentence to those that `out` holds. */
void sentence_add(enum sentence sentence, enum language language, const struct blanks *blanks,
                  struct buffer *out);

#endif
