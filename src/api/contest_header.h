/* What the numbers above a maze mean to the contest, whose files are square and start with "n k".
 */
#ifndef MAZED_API_CONTEST_HEADER_H
#define MAZED_API_CONTEST_HEADER_H

#include "read/read.h"

struct stated_k {
    struct optional_int k;
    enum {
        K_CERTAIN,
        K_GUESSED, /* the header is read as giving k, but the maze is not like the contest's */
        K_OR_COLS, /* "rows cols" fits as well */
    } doubt;
};

/* Whether the maze has no other wall or floor than * and +. */
bool is_in_contest_symbols(const struct parsed_input *parsed);

/* Leaves out the third number of a header, which is a k only to a walker. */
struct stated_k contest_header_k(const struct parsed_input *parsed);

/* Refuses or warns of a header that fits only with the width first. */
bool contest_header_check_order(struct report *report, const struct parsed_input *parsed);

#endif
