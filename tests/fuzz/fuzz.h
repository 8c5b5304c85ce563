/* What the fuzz targets share. Each is linked with libFuzzer, or with replay.c. */
#ifndef MAZED_TESTS_FUZZ_H
#define MAZED_TESTS_FUZZ_H

#include "support/fixture.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Aborts unless the call ends in a well-formed reply or a proper error, and frees its memory. */
void fuzz_request(struct question question);

#endif
