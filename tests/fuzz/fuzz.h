/* What the fuzz targets share. Each is linked with libFuzzer, or with replay.c. */
#ifndef MAZED_TESTS_FUZZ_H
#define MAZED_TESTS_FUZZ_H

#include "support/fixture.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Aborts unless the call ends in a well-formed reply or a proper error, and frees its memory. */
void fuzz_request(struct question question);

/* Aborts unless `file` gets the same replies with the readers' shortcuts, in either instruction
 * set, as without them. Gives the number of replies that were no error. */
int fuzz_shortcuts(struct slice file);

#endif
