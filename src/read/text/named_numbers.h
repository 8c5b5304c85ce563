/*
 * Takes the numbers that the request has named from above and below the data. Only where the data
 * stands among them is left to find out.
 */
#ifndef MAZED_READ_TEXT_NAMED_NUMBERS_H
#define MAZED_READ_TEXT_NAMED_NUMBERS_H

#include "read/read.h"
#include "read/text/row_likeness.h"
#include "read/text/size_header.h"

struct named_numbers {
    struct optional_int of[NUMBER_NAME_COUNT];
    struct slice data; /* the text between them */
    const char *at;    /* where the first of them stands; NULL if there is none */
    const char *first_title;
    bool could_lie_elsewhere;
};

/* False, with nothing reported, unless the text has as many numbers as there are names. `likeness`
 * tells numbers from the rows of a maze of digits, and is NULL for points. */
bool named_numbers_find(const struct normalized_text *input, const struct number_names *names,
                        const struct row_likeness *likeness, struct named_numbers *numbers);

/* The size that they state. */
struct size_header named_numbers_header(const struct named_numbers *numbers);

/* Notes the rest of what they state, and gives the warnings that finding them has earned. */
bool named_numbers_interpret(const struct normalized_text *input, const struct number_names *names,
                             const struct named_numbers *numbers, struct parsed_input *parsed);

#endif
