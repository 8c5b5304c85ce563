/* The real server, as a child process on a loopback port of its own choice. */
#ifndef MAZED_TESTS_PROCESS_H
#define MAZED_TESTS_PROCESS_H

#include <sys/types.h>

#include "base/buffer.h"

/* How long a test waits for something that must happen. It measures no speed. */
enum { PATIENCE_MS = 60000 };

struct server {
    pid_t pid;
    int port;
    int log;    /* its standard output */
    int errors; /* its standard error */
};

/* `words` are flags and NAME=value variables, with spaces between. Unless they say otherwise, there
 * is no log and no deadline. The program is $MAZED, with `suffix` after its name. */
struct server server_start_variant(const char *suffix, const char *words);
struct server server_start(const char *words);

/* Sends SIGTERM. The test fails unless the exit status is 0, which a sanitizer's finding spoils. */
void server_stop(struct server *server);

/* Without the line feed. Empty at the end of the stream. */
const char *read_line(int from, struct buffer *line);

int server_descriptors(const struct server *server);

void sleep_ms(int milliseconds);

#endif
