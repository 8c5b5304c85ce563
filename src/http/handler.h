/* Takes an exchange through its stages:
 *
 *   begin -> admit -> read the body -> suspend, queue ... resume -> reply -> end
 *
 * A refused request skips the pool. Its body is read and thrown away before the refusal is sent,
 * as a client that is still sending would not see it.
 */
#ifndef MAZED_HTTP_HANDLER_H
#define MAZED_HTTP_HANDLER_H

#include "http/exchange.h"

/* libmicrohttpd's callbacks: for a connection, the request line, the request, and its end. */
void handler_connect(void *service, struct MHD_Connection *connection, void **slot,
                     enum MHD_ConnectionNotificationCode code);
void *handler_begin(void *service, const char *target, struct MHD_Connection *connection);
enum MHD_Result handler_advance(void *service, struct MHD_Connection *connection, const char *path,
                                const char *method, const char *version, const char *data,
                                size_t *size, void **slot);
void handler_complete(void *service, struct MHD_Connection *connection, void **slot,
                      enum MHD_RequestTerminationCode code);

/* For a job that the pool has handed back. */
void handler_resume(struct job *job);

#endif
