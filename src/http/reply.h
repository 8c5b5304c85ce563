/* The HTTP response to an exchange: its result, its error, or what a simple route serves. */
#ifndef MAZED_HTTP_REPLY_H
#define MAZED_HTTP_REPLY_H

#include "http/exchange.h"

#define RETRY_AFTER_SECONDS "1"
#define ERROR_MEDIA_TYPE "application/problem+json"

/* Writes the headers of a result. A worker does this, to spare the event loop. */
void reply_prepare(struct exchange *exchange);

enum MHD_Result reply_send(struct exchange *exchange);

#endif
