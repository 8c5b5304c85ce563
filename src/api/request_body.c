#include "api/request_body.h"

#include "api/envelope.h"
#include "wire/charset.h"
#include "wire/json_sniff.h"

/* A file may be JSON whose text option is a file that is JSON. Deeper nesting is no accident. */
enum { MAX_NESTED_FILES = 3 };

static bool is_option(struct slice name)
{
    return option_named(name);
}

static bool holds_rows(struct slice name)
{
    const struct option_spec *option = option_named(name);
    return option && (option == &option_table[OPTION_MAZE] || option->type == TYPE_PAIRS);
}

static bool add_members(struct context *context, const struct json *object, struct input *input)
{
    struct value *maze = &input->options.of[OPTION_MAZE];
    struct value *text = &input->options.of[OPTION_TEXT];
    const bool had_charset = input->options.of[OPTION_CHARSET].given;
    if (!options_add_object(context, object, &input->options))
        return false;
    if (!had_charset && input->options.of[OPTION_CHARSET].given)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "charset"),
                    "The strings of JSON are characters already. Leave charset out, or name it "
                    "beside a file.");
    if (maze->given && text->given)
        return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "text"),
                    "Both maze and text are given. Give one of them.");
    if (maze->text.data) {
        *text = *maze;
        *maze = (struct value){0};
    }
    return true;
}

/* Replaces the text option by the options that it holds, until it holds none. */
static bool unwrap_text(struct context *context, struct slice charset, struct input *input)
{
    struct value *of = input->options.of;
    for (int depth = 0; of[OPTION_TEXT].given; depth++, charset = (struct slice){0}) {
        const bool takes_items =
            depth == 0 && input->options.scope & FOR_BATCH && !of[OPTION_SCENARIO].given;
        struct slice *text = &of[OPTION_TEXT].text;
        if (read_has_signature(*text))
            return true;
        if (options_integer(&input->options, OPTION_STRICT, input->batch_is_strict) &&
            !takes_items && (depth > 0 || !json_sniff_object(*text)))
            return true; /* to be judged byte for byte */

        if (!context_spend(context, text->size) || !charset_decode(context, charset, *text, text))
            return false;
        if (!(takes_items ? json_sniff(*text) : json_sniff_object(*text)))
            return context_spend(context, text->size);
        const struct json *json = NULL;
        if (!json_parse_sniffed(context, *text, holds_rows, &json))
            return false;
        if (depth == MAX_NESTED_FILES)
            return FAIL(&context->report, CAUSE(BAD_OPTION, .option = "text"),
                        "text holds JSON within JSON. Give the maze itself.");

        of[OPTION_TEXT] = (struct value){0};
        input->may_have_lost_breaks = false;
        if (json_kind(json) == JSON_ARRAY)
            of[OPTION_ITEMS] = (struct value){.given = true, .array = json};
        else if (!add_members(context, json, input))
            return false;
    }
    return true;
}

bool input_add_object(struct context *context, const struct json *object, struct input *input)
{
    return add_members(context, object, input) && unwrap_text(context, (struct slice){0}, input);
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
               FAIL(&context->report, CAUSE(EMPTY_BODY), "There is no input.%s",
                    sender_advice(&context->report,
                                  " With curl, send a file with --data-binary @FILE.",
                                  " Name a file, or send one to standard input."));
    input->options.of[OPTION_TEXT] = (struct value){.given = true, .text = envelope.document};
    input->may_have_lost_breaks = envelope.may_have_lost_breaks;
    const struct value *charset = &input->options.of[OPTION_CHARSET];
    input->charset = charset->given ? charset->text : envelope.charset;
    return unwrap_text(context, input->charset, input);
}
