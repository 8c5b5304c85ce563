/* The HTTP response to an exchange: its result, its error, or what a simple route serves. */
#ifndef MAZED_HTTP_REPLY_H
#define MAZED_HTTP_REPLY_H

#include "http/exchange.h"

enum MHD_Result reply_send(struct exchange *exchange);

/* Answers a connection that the server has no room for, without libmicrohttpd. */
void reply_turn_away(struct service *service, int socket);

#endif
