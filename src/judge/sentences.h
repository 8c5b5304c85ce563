/* The sentences of sentences.def, in each language. */
#ifndef MAZED_JUDGE_SENTENCES_H
#define MAZED_JUDGE_SENTENCES_H

#include "base/buffer.h"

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

struct blank {
    const char *name; /* NULL ends a list */
    const char *text; /* NULL for a number */
    int64_t number;
};

/* Writes the text with the value of each blank in the place of its {name}. */
void blanks_fill(struct slice text, const struct blank *blanks, struct buffer *out);

/* Adds a sentence to those that `out` holds. */
void sentence_add(enum sentence sentence, enum language language, const struct blank *blanks,
                  struct buffer *out);

#endif
