/* A maze that has lost its line breaks: its header tells where they were. */
#ifndef MAZED_READ_TEXT_JOINED_ROWS_H
#define MAZED_READ_TEXT_JOINED_ROWS_H

#include "read/source.h"
#include "read/text/size_header.h"

/* Declines unless the rows can be restored for certain. Only then does it add to `header`. */
enum read_status joined_rows_read(const struct source *source, struct slice line,
                                  struct size_header *header, struct parsed_input *parsed);

#endif
