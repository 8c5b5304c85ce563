/* Files that are recognised but not read. Their senders are told what to save them as. */
#include "read/source.h"

#define AS_PICTURE "Save it as PNG, or as JPEG."
#define AS_TABLE "Save the sheet as CSV."

static const struct unread_format {
    const char *signature; /* "?" stands for any byte, and "~" for a NUL */
    const char *further;   /* text that must follow soon, or NULL */
    const char *name;
    const char *cure;
} unread_formats[] = {
    {"P7", "ENDHDR", "a PAM picture", AS_PICTURE},
    {"II*~", NULL, "a TIFF", AS_PICTURE},
    {"MM~*", NULL, "a TIFF", AS_PICTURE},
    {"~~~?ftyp", NULL, "a HEIC or AVIF picture", AS_PICTURE},
    {"%PDF-", NULL, "a PDF", "Export the page with the maze as PNG."},
    {"<", "<svg", "an SVG", AS_PICTURE},
    {"PK\3\4", "[Content_Types]", "a spreadsheet", AS_TABLE},
    {"PK\3\4", "xl/", "a spreadsheet", AS_TABLE},
    {"PK\3\4", "opendocument.spreadsheet", "a spreadsheet", AS_TABLE},
    {"\xd0\xcf\x11\xe0", NULL, "a spreadsheet", AS_TABLE},
    {"PK\3\4", NULL, "a zip", "Unpack it, and send the maze as text, CSV or PNG."},
    {"\x1f\x8b", NULL, "compressed with gzip", "Unpack it, and send the maze as text, CSV or PNG."},
    {"\x93NUMPY", NULL, "a NumPy file", "Save the array as text, with numpy.savetxt()."},
};

static bool matches(const struct unread_format *format, struct slice bytes)
{
    enum { SOON = 4096 };
    for (size_t i = 0; format->signature[i]; i++) {
        const char wanted = format->signature[i];
        if (i == bytes.size || (wanted != '?' && bytes.data[i] != (wanted == '~' ? '\0' : wanted)))
            return false;
    }
    return !format->further ||
           slice_find(slice_head(bytes, SOON), slice_of(format->further)) != NOWHERE;
}

static const struct unread_format *find(struct slice bytes)
{
    bytes = utf8_skip_bom(bytes);
    for (size_t i = 0; i < COUNT_OF(unread_formats); i++)
        if (matches(&unread_formats[i], bytes))
            return &unread_formats[i];
    return NULL;
}

bool is_unread(const struct source *source)
{
    return find(source->document.text);
}

bool refuse_unread(struct source *source, struct parsed_input *parsed)
{
    (void)parsed;
    const struct unread_format *format = find(source->document.text);
    return FAIL(&source->context->report, CAUSE(BAD_ENCODING),
                "The input is %s, which mazed does not read. %s", format->name, format->cure);
}

bool is_map_description(const struct source *source)
{
    const struct slice start = slice_head(source->normalized.text, KIB);
    return slice_find(start, slice_of("image:")) != NOWHERE &&
           slice_find(start, slice_of("resolution:")) != NOWHERE;
}

bool refuse_map_description(struct source *source, struct parsed_input *parsed)
{
    (void)parsed;
    return FAIL(&source->context->report, CAUSE(BAD_ENCODING),
                "The input is the YAML file of a robot's map. Send the image that it names.");
}
