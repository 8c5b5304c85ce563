/* Takes the numbers that the request has named, by their count, from above and below the data. Only
 * where the data stands among them is left to find out. */
#ifndef MAZED_READ_TEXT_NAMED_NUMBERS_H
#define MAZED_READ_TEXT_NAMED_NUMBERS_H

#include "read/text/size_header.h"

struct named_numbers {
    struct optional_int of[NUMBER_NAME_COUNT];
    struct slice data; /* the text between them */
    const char *at;    /* where the first of them stands; NULL if there is none */
    const char *first_title;
    bool could_lie_elsewhere;
};

/* False unless the text has as many numbers as there are names. */
bool named_numbers_find(const struct normalized_text *input, struct named_numbers *numbers);

/* The size that they state. */
struct size_header named_numbers_header(const struct named_numbers *numbers);

/* The same, with the options for what they leave out. A side that is still unknown is ANY_SIZE. */
struct size_header named_numbers_size(const struct named_numbers *numbers,
                                      const struct read_options *options);

#endif
