/* Whether a request is taken, as far as its headers tell. A refusal is left in the request's
 * report.
 */
#ifndef MAZED_HTTP_ADMISSION_H
#define MAZED_HTTP_ADMISSION_H

#include "http/exchange.h"

/* Sets *length to the Content-Length, or 0. */
bool admit(struct exchange *exchange, uint64_t *length);

/* Whether a body may have this many bytes. */
bool admit_size(struct exchange *exchange, uint64_t size);

#endif
