/*
 * A cure is an option that a message tells its reader to give. It must work exactly as it is
 * shown, so each channel spells it in its own way: wall=%23@ in a query, --wall='#@' as a flag.
 */
#ifndef MAZED_BASE_CURE_H
#define MAZED_BASE_CURE_H

#include "base/buffer.h"

/* A page shows cures as its own fields, so they stay marked until the reply is written. */
enum channel { CHANNEL_HTTP, CHANNEL_COMMAND, CHANNEL_PAGE };

/* Marks "name=value", or "name=", in a piece of a message. Users' text cannot hold the mark, as it
 * passes through excerpt(). */
#define CURE(option) "\1" option "\1"

/* Copies `format`, and marks as cures what it has between backquotes. Users' text may hold
 * backquotes too, so this comes before the arguments go in. */
const char *cures_mark(const char *format, char *to, size_t capacity)
    __attribute__((format_arg(1)));

/* Consumes the first of some cures that stand side by side. False at their end. */
bool cure_take(struct slice *cures, struct slice *name, struct slice *value);

/* Consumes what stands before the next cure. */
struct slice cure_take_prose(struct slice *message);

/* Copies `message`, with its cures spelled for the channel. Those that touch are joined. */
void cures_spell(enum channel channel, const char *message, struct buffer *out);

#endif
