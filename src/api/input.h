/* From a request's body to its options, and from those to the maze or the points. */
#ifndef MAZED_API_INPUT_H
#define MAZED_API_INPUT_H

#include "api/options.h"
#include "read/ends.h"

struct input {
    struct options options;
    bool is_bare_array; /* the maze option is a whole file, and so may be a list of sources */
    bool may_have_lost_breaks;
    bool floor_is_from_query;
};

/* Adds the options in `body`. A file in it becomes the text, maze or items option. */
bool input_add_body(struct context *context, struct slice content_type, struct slice body,
                    struct input *input);

/* Adds the options in a JSON object, such as an item of a batch. */
bool input_add_object(struct context *context, const struct json *object, struct input *input);

bool input_has_document(const struct input *input);

enum reading { READING_FOR_WALK, READING_FOR_INK_IN_MAZE, READING_FOR_INK };

/* Reads the maze or text option. Only the last kind of reading can yield points. */
bool input_read(struct context *context, const struct input *input, enum reading reading,
                struct parsed_input *parsed);

/* Sets *ticks from the option, else from what the file states, and checks its range. */
bool input_ticks(struct context *context, const struct input *input, enum option_id id,
                 struct optional_int stated, struct optional_int *ticks);

/* end_find, with the start or goal option. */
bool input_end(struct context *context, const struct input *input,
               const struct parsed_input *parsed, enum end end, int32_t size, struct cell *cell);

#endif
