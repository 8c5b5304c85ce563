/* The sweep over all connections, which ends those that are idle, too slow or gone, and hurries
 * work that is late.
 *
 * libmicrohttpd's own time-out sees only total silence, and nothing at all of a suspended
 * connection.
 */
#ifndef MAZED_HTTP_SWEEP_H
#define MAZED_HTTP_SWEEP_H

#include "http/service.h"

void sweep_clients(struct service *service, int64_t now);

#endif
