#include "api/request_body.h"

#include "api/batch_input.h"
#include "api/envelope.h"
#include "read/source.h"
#include "wire/charset.h"
#include "wire/json_sniff.h"

/* A file may be JSON whose text option is a file that is JSON. Deeper nesting is no accident. */
enum { MAX_NESTED_FILES = 3 };

static bool is_option(struct slice name)
{
    return option_named(name);
}

static bool add_members(struct context *context, const struct json *object, struct input *input)
{
    struct value *maze = &input->options.of[OPTION_MAZE];
    struct value *text = &input->options.of[OPTION_TEXT];
    if (!options_add_object(context, object, &input->options))
        return false;
    if (maze->given && text->given)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "text"),
                    "Both maze and text are given. Give one of them.");
    if (maze->text.data) {
        *text = *maze;
        *maze = (struct value){0};
    }
    return true;
}

static bool is_strict(const struct input *input)
{
    const struct value *own = &input->options.of[OPTION_STRICT];
    return own->given || !input->shared ? own->integer
                                        : input->shared->input.options.of[OPTION_STRICT].integer;
}

/* Replaces the text option by what it holds, until that is no JSON. */
static bool unwrap_text(struct context *context, struct input *input)
{
    struct value *of = input->options.of;
    const bool is_batch = input->options.scope & FOR_BATCH && !of[OPTION_SCENARIO].given;
    for (int depth = 0; of[OPTION_TEXT].given; depth++) {
        const struct slice bytes = of[OPTION_TEXT].text;
        if (input_has_signature(bytes))
            return true;
        if (is_strict(input) &&
            (depth > 0 ||
             !(is_batch || slice_starts(slice_skip(bytes, json_sniff_offset(bytes)), "{"))))
            return true; /* to be judged byte for byte */

        const struct json *json = NULL;
        if (!context_spend(context, bytes.size) ||
            !charset_decode(context, bytes, &of[OPTION_TEXT].text) ||
            !json_sniff(context, of[OPTION_TEXT].text, &json))
            return false;
        if (!json)
            return context_spend(context, bytes.size);
        if (depth == MAX_NESTED_FILES)
            return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "text"),
                        "text holds JSON within JSON. Give the maze itself.");

        of[OPTION_TEXT] = (struct value){0};
        input->may_have_lost_breaks = false;
        input->is_bare_array = json_kind(json) == JSON_ARRAY;
        if (input->is_bare_array)
            of[is_batch && depth == 0 ? OPTION_ITEMS : OPTION_MAZE] =
                (struct value){.given = true, .array = json};
        else if (!add_members(context, json, input))
            return false;
    }
    return true;
}

bool input_add_object(struct context *context, const struct json *object, struct input *input)
{
    return add_members(context, object, input) && unwrap_text(context, input);
}

bool input_add_body(struct context *context, struct slice content_type, struct slice body,
                    struct input *input)
{
    struct envelope envelope;
    if (!envelope_open(context, content_type, body, is_option, &envelope) ||
        !options_add_fields(context, &envelope.fields, &input->options))
        return false;
    if (!slice_trim(utf8_skip_bom(envelope.document)).size)
        return envelope.fields.count || input->options.of[OPTION_SOURCES].given ||
               FAIL(&context->report, CAUSE(EMPTY_BODY), "There is no input. %s",
                    by_channel(&context->report, "With curl, send a file with --data-binary @FILE.",
                               "Name a file, or send one to standard input."));
    input->options.of[OPTION_TEXT] = (struct value){.given = true, .text = envelope.document};
    input->may_have_lost_breaks = envelope.may_have_lost_breaks;
    return unwrap_text(context, input);
}

bool input_has_document(const struct input *input)
{
    return input->options.of[OPTION_MAZE].given || input->options.of[OPTION_TEXT].given;
}
