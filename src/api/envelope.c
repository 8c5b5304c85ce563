#include "api/envelope.h"

#include "base/number.h"
#include "wire/json_sniff.h"
#include "wire/multipart.h"

static bool holds(struct slice text, const char *part)
{
    return slice_find(text, slice_of(part)) != NOWHERE;
}

/* curl labels every body as a form, and decoding a maze as one would turn its "+" into spaces. */
static bool is_real_form(struct slice body, name_test *is_option)
{
    if (json_sniff(body) || slice_has(body, '\n') || slice_has(body, '\r'))
        return false;
    const struct slice start = slice_head(body, MIB);
    if (holds(start, "%0A") || holds(start, "%0a") || holds(start, "&maze=") ||
        holds(start, "&text="))
        return true;

    /* "n=9 k=5" is a header. */
    struct slice rest = body;
    const struct slice name = slice_cut(&rest, '=');
    return name.size < body.size && (is_option(name) || slice_is_nocase(name, "_charset_")) &&
           !slice_is_nocase(name, "n") && !slice_is_nocase(name, "k");
}

static bool names_document(const struct field *field)
{
    return slice_is_nocase(field->name, "maze") || slice_is_nocase(field->name, "text");
}

/* Browsers send their character set (RFC 7578, 4.6), and the controls that were left empty. For
 * these two, empty is a value. */
static bool says_nothing(const struct field *field)
{
    if (slice_is_nocase(field->name, "_charset_"))
        return true;
    return field->value.data && !field->value.size && !slice_is_nocase(field->name, "output") &&
           !slice_is_nocase(field->name, "sources");
}

/* How sure it is that a field holds the document; 0 if it does not. */
static int document_rank(const struct field *field, name_test *is_option)
{
    if (names_document(field) && field->value.data)
        return 2;
    return (field->is_file || !field->value.data) && !is_option(field->name);
}

/* Moves the document out of the fields. */
static void pick_document(struct envelope *envelope, name_test *is_option)
{
    struct fields *fields = &envelope->fields;
    size_t kept = 0;
    size_t chosen = 0;
    int best_rank = 0;
    for (size_t i = 0; i < fields->count; i++) {
        if (says_nothing(&fields->items[i]))
            continue;
        const int rank = document_rank(&fields->items[i], is_option);
        if (rank > best_rank) {
            best_rank = rank;
            chosen = kept;
        }
        fields->items[kept++] = fields->items[i];
    }
    fields->count = kept;
    if (best_rank) {
        const struct field field = fields->items[chosen];
        envelope->document = field.value.data ? field.value : field.name;
        envelope->charset = field.charset.data ? field.charset : envelope->charset;
        memmove(&fields->items[chosen], &fields->items[chosen + 1],
                (--fields->count - chosen) * sizeof field);
    }
}

bool envelope_open(struct context *context, struct slice content_type, struct slice body,
                   name_test *is_option, struct envelope *envelope)
{
    *envelope = (struct envelope){.charset = header_parameter(content_type, "charset")};
    const bool labelled_form =
        slice_starts_nocase(content_type, "application/x-www-form-urlencoded");
    if (body.size && slice_starts_nocase(content_type, "multipart/")) {
        if (!multipart_parse(context, content_type, body, &envelope->fields))
            return false;
    } else if (labelled_form && is_real_form(body, is_option)) {
        if (!urlencoded_parse(context, body, &envelope->fields))
            return false;
    } else {
        envelope->document = body;
        envelope->may_have_lost_breaks = labelled_form;
        return true;
    }
    pick_document(envelope, is_option);
    return true;
}
