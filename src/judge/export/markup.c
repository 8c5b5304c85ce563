#include "judge/export/markup.h"

#include "base/number.h"

struct tag {
    const char *open;
    const char *close;
};

static const struct syntax {
    const char *ending;
    struct tag title;
    struct tag heading;
    struct tag paragraph;
    struct tag code; /* in Markdown, these two have backquotes round them too */
    struct tag block;
    struct tag block_line;
    const char *escapes[128];
} syntaxes[] = {
    [MARKDOWN] = {"md",
                  {"# ", "\n"},
                  {"\n## ", "\n"},
                  {"\n", "\n"},
                  {"", ""},
                  {"\n", ""},
                  {"", "\n"},
                  {NULL}},
    [TEX] = {"tex",
             {"\\problemname{", "}\n"},
             {"\n\\section*{", "}\n"},
             {"\n", "\n"},
             {"\\texttt{", "}"},
             {"\\begin{quote}\n", "\\end{quote}"},
             {"\\texttt{", "~}\\\\\n"},
             {[' '] = "\\ ",
              ['#'] = "\\#",
              ['$'] = "\\$",
              ['%'] = "\\%",
              ['&'] = "\\&",
              ['_'] = "\\_",
              ['{'] = "\\{",
              ['}'] = "\\}",
              ['\\'] = "\\textbackslash{}",
              ['~'] = "\\textasciitilde{}",
              ['^'] = "\\textasciicircum{}",
              ['<'] = "\\textless{}",
              ['>'] = "\\textgreater{}",
              ['-'] = "-{}",
              ['`'] = "\\textasciigrave{}"}},
    [HTML] = {"html",
              {"<h1>", "</h1>\n"},
              {"\n<h2>", "</h2>\n"},
              {"\n<p>", "</p>\n"},
              {"<code>", "</code>"},
              {"<pre>", "</pre>"},
              {"", "\n"},
              {['<'] = "&lt;", ['>'] = "&gt;", ['&'] = "&amp;"}},
};

static const struct syntax *syntax_of(const struct markup_writer *writer)
{
    return &syntaxes[writer->edition.markup];
}

const char *markup_ending(enum markup markup)
{
    return syntaxes[markup].ending;
}

static void write_tagged(const struct markup_writer *writer, struct tag tag, struct slice text)
{
    const char *const *escapes = syntax_of(writer)->escapes;
    buffer_add_text(writer->out, tag.open);
    for (size_t i = 0; i < text.size; i++) {
        const uint8_t byte = (uint8_t)text.data[i];
        if (byte < COUNT_OF(syntaxes->escapes) && escapes[byte])
            buffer_add_text(writer->out, escapes[byte]);
        else if (byte != '\r')
            buffer_add_char(writer->out, text.data[i]);
    }
    buffer_add_text(writer->out, tag.close);
}

void markup_heading(struct markup_writer *writer, bool is_title, struct slice text)
{
    const struct tag tag = is_title ? syntax_of(writer)->title : syntax_of(writer)->heading;
    markup_end_paragraph(writer);
    buffer_format(writer->out, "%s%.*s%s", tag.open, (int)text.size, text.data, tag.close);
}

void markup_begin_sentence(struct markup_writer *writer)
{
    if (!writer->is_in_paragraph)
        buffer_add_text(writer->out, syntax_of(writer)->paragraph.open);
    else if (writer->edition.language != LANGUAGE_CHINESE)
        buffer_add_char(writer->out, ' ');
    writer->is_in_paragraph = true;
}

void markup_end_paragraph(struct markup_writer *writer)
{
    if (writer->is_in_paragraph)
        buffer_add_text(writer->out, syntax_of(writer)->paragraph.close);
    writer->is_in_paragraph = false;
}

/* A page of HTML has no script to set it. */
static void write_maths_as_html(struct slice maths, struct buffer *out)
{
    while (maths.size) {
        const char first = maths.data[0];
        const bool is_sign = first == '\\';
        if (is_sign)
            buffer_add_text(out, slice_starts(maths, "\\le") ? "≤" : "×");
        else
            buffer_format(out, first >= 'a' && first <= 'z' ? "<i>%c</i>" : "%c", first);
        maths = slice_skip(maths, is_sign ? slice_find(maths, slice_of(" ")) : 1);
    }
}

void markup_prose(const struct markup_writer *writer, struct slice prose)
{
    while (writer->edition.markup == HTML && slice_has(prose, '$')) {
        buffer_add(writer->out, slice_cut(&prose, '$'));
        write_maths_as_html(slice_cut(&prose, '$'), writer->out);
    }
    buffer_add(writer->out, prose);
}

/* In Markdown, more backquotes than the text has in a row, and at least so many. */
static void write_fence(const struct markup_writer *writer, struct slice text, size_t least)
{
    for (size_t i = 0, run = 0; i < text.size; i++) {
        run = text.data[i] == '`' ? run + 1 : 0;
        least = MAX(least, run + 1);
    }
    while (writer->edition.markup == MARKDOWN && least-- > 0)
        buffer_add_char(writer->out, '`');
}

void markup_code(const struct markup_writer *writer, struct slice text)
{
    const bool needs_padding = writer->edition.markup == MARKDOWN && slice_has(text, '`');
    write_fence(writer, text, 1);
    write_tagged(writer, needs_padding ? (struct tag){" ", " "} : syntax_of(writer)->code, text);
    write_fence(writer, text, 1);
}

void markup_block(struct markup_writer *writer, struct slice lines)
{
    const struct syntax *syntax = syntax_of(writer);
    markup_end_paragraph(writer);
    buffer_add_char(writer->out, '\n');
    write_fence(writer, lines, 3);
    buffer_add_text(writer->out, syntax->block.open);
    for (struct slice rest = lines; rest.size;)
        write_tagged(writer, syntax->block_line, slice_cut(&rest, '\n'));
    buffer_add_text(writer->out, syntax->block.close);
    write_fence(writer, lines, 3);
    buffer_add_char(writer->out, '\n');
}
