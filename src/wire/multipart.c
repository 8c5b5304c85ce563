#include "wire/multipart.h"

enum { MAX_BOUNDARY_LENGTH = 200, MAX_PART_HEADERS = 16384 /* bytes */ };

struct slice header_parameter(struct slice header, const char *name)
{
    slice_cut(&header, ';');
    while (header.size) {
        const struct slice key = slice_trim(slice_cut(&header, '='));
        header = slice_trim(header);
        const bool quoted = slice_starts(header, "\"");
        header = slice_skip(header, quoted);
        const struct slice value = slice_cut(&header, quoted ? '"' : ';');
        if (slice_is_nocase(key, name))
            return quoted ? value : slice_trim(value);
        if (quoted)
            slice_cut(&header, ';');
    }
    return (struct slice){0};
}

static bool broken(struct context *context, const char *why)
{
    return FAIL(&context->report, CAUSE(BAD_ENCODING),
                "The multipart body is broken: %s. Let your client build it, as curl -F does, or "
                "send the maze as the whole body.",
                why);
}

static bool add_part(struct context *context, struct slice part, struct fields *fields)
{
    struct field field = {0};
    /* A part without content may end with its headers (RFC 2046, 5.1.1). */
    for (const char *const start = part.data; part.size;) {
        if (!slice_has(slice_head(part, MAX_PART_HEADERS - (size_t)(part.data - start)), '\n'))
            return broken(context, "a part has no empty line after its headers");
        const struct slice line = slice_trim(slice_cut(&part, '\n'));
        if (!line.size)
            break;
        if (slice_starts_nocase(line, "Content-Disposition:")) {
            field.name = header_parameter(line, "name");
            field.is_file =
                header_parameter(line, "filename").data || header_parameter(line, "filename*").data;
        } else if (slice_starts_nocase(line, "Content-Type:")) {
            field.charset = header_parameter(line, "charset");
        } else if (slice_starts_nocase(line, "Content-Transfer-Encoding:") &&
                   (slice_find(line, slice_of("base64")) != NOWHERE ||
                    slice_find(line, slice_of("quoted")) != NOWHERE)) {
            return broken(context, "a part has a transfer encoding");
        }
    }
    if (!field.name.data && !field.is_file)
        return broken(context, "a part has no name");
    field.value = part;
    return fields_add(context, fields, field);
}

bool multipart_parse(struct context *context, struct slice content_type, struct slice body,
                     struct fields *fields)
{
    const struct slice boundary = header_parameter(content_type, "boundary");
    if (!boundary.size || boundary.size > MAX_BOUNDARY_LENGTH)
        return broken(context, "its Content-Type names no usable boundary");
    char storage[MAX_BOUNDARY_LENGTH + 3] = "\n--";
    memcpy(storage + 3, boundary.data, boundary.size);
    const struct slice delimiter = {storage, boundary.size + 3};

    const size_t first = slice_find(body, slice_skip(delimiter, 1));
    if (first == NOWHERE)
        return broken(context, "its boundary does not occur in it");
    for (body = slice_skip(body, first + delimiter.size - 1); !slice_starts(body, "--");) {
        /* Line ends are CRLF by the standard, and LF in bodies that were typed. */
        const struct slice line_end = slice_cut(&body, '\n');
        const size_t end = slice_find(body, delimiter);
        if (end == NOWHERE || slice_trim(line_end).size)
            return broken(context, "it ends before its closing boundary");
        const bool crlf = slice_has(line_end, '\r') && end && body.data[end - 1] == '\r';
        if (!context_in_time(context) || !add_part(context, slice_head(body, end - crlf), fields))
            return false;
        body = slice_skip(body, end + delimiter.size);
    }
    return true;
}
