/* What the items of a batch share: options, and a maze that is read and prepared once. */
#ifndef MAZED_API_BATCH_INPUT_H
#define MAZED_API_BATCH_INPUT_H

#include "api/document.h"

/* Ready for use once the first two are set and the rest is zero. It must not move. */
struct shared_input {
    struct context *batch;
    struct input input;
    struct shared_reading *readings; /* each is made when an item or its trial first needs it */
};

/* Gives an item those options of the batch that are in its scope, unless it has its own. */
void shared_input_inherit(struct shared_input *shared, unsigned scope, struct input *item);

/* Every item gets the warnings, or the error, of the one reading. */
bool shared_input_read(struct context *context, const struct input *item, enum document_use use,
                       struct parsed_input *parsed);

void shared_input_release(struct shared_input *shared);

#endif
