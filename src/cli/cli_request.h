/* A request made from the command line: its flags are the options, and a file is the body. */
#ifndef MAZED_CLI_CLI_REQUEST_H
#define MAZED_CLI_CLI_REQUEST_H

#include <stdio.h>

#include "api/request.h"

enum { MAX_OPERANDS = 4 };

struct cli_request {
    struct budget budget;
    struct request request;
    const struct operation *operation;
    struct options options; /* of the flags */
    bool wants_xml;         /* by testlib's flag -appes */
    size_t operand_count;
    const char *operands[MAX_OPERANDS];
};

/* The functions that return false leave an error in the request's report. */

/* False for bad usage. cli_request_close is needed either way. */
bool cli_request_open(struct cli_request *command, const struct operation *operation,
                      char **arguments, size_t most_operands);
void cli_request_close(struct cli_request *command);

/* Reads a file, or standard input for "-". It stops a little past `limit` bytes. */
bool cli_request_read(struct cli_request *command, const char *path, size_t limit,
                      struct buffer *content);

bool cli_request_read_whole(struct cli_request *command, const char *path, struct buffer *content);

/* One line, without its end. It needs DETAIL_SIZE more than the detail. */
void cli_request_write_error(const struct cli_request *command, struct buffer *line);

#endif
