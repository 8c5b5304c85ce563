/* Requests of any size that strain one step each: mazes in extreme shapes under every kind of rule,
 * and long runs of the same bytes.
 */
#ifndef MAZED_TESTS_STRAIN_H
#define MAZED_TESTS_STRAIN_H

#include "support/fixture.h"

/* It must not move, as the question points into it. */
struct strain {
    char name[200];
    struct question question;
    struct buffer body;
    char query[1000];
};

/* Makes request number `index`, with just under `size` cells or bytes. False past the last one.
 * `size` is a power of two. The caller releases the body. */
bool strain_make(size_t index, size_t size, struct strain *strain);

#endif
