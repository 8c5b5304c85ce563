/* The HTTP server. */
#ifndef MAZED_HTTP_SERVER_H
#define MAZED_HTTP_SERVER_H

#include <stdbool.h>

#include "http/config.h"

/* Serves until SIGTERM or SIGINT, and then until the accepted work is done. If it cannot start, it
 * prints one line and returns false. */
bool server_run(const struct config *config);

#endif
