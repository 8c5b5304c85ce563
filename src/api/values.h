/* One option's value, from the text of a field or from JSON, checked for type and range. */
#ifndef MAZED_API_VALUES_H
#define MAZED_API_VALUES_H

#include "api/options.h"

/* `text` is absent for a name without "=", which sets a boolean. */
bool value_from_text(struct context *context, const struct option_spec *option, struct slice text,
                     struct value *value);

bool value_from_json(struct context *context, const struct option_spec *option,
                     const struct json *json, struct value *value);

/* Records that the option's value is not what the table asks for. Always false. */
bool value_refuse(struct context *context, const struct option_spec *option);

/* Whether `text` is an order of four small `letters`, which stand for up, down, left and right. */
bool directions_from_text(struct slice text, const char *letters,
                          enum direction order[DIRECTION_COUNT]);

bool value_is_list(const struct option_spec *option);

static inline struct cell value_cell(const struct value *value)
{
    return (struct cell){(int32_t)value->integers.items[0], (int32_t)value->integers.items[1]};
}

#endif
