/* What is kept of an exchange: its id, its line in the log, and its part in the metrics. */
#ifndef MAZED_HTTP_RECORD_H
#define MAZED_HTTP_RECORD_H

#include "http/exchange.h"

void record_make_id(struct service *service, char id[REQUEST_ID_SIZE]);

/* Takes the caller's id if it is short and plain, else makes one. */
void record_choose_id(struct exchange *exchange);

void record_exchange(const struct exchange *exchange, bool delivered, int64_t now);

#endif
