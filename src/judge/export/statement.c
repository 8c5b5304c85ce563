/*
 * The statements use little of Markdown: headings, fenced blocks, paragraphs of one line, `code`
 * and $maths$. A line that begins with ROUTE: or HARD: is there only under that option.
 */
#include "judge/export/statement.h"

#include <stdio.h>

#include "judge/export/program_text.h"

struct tag {
    const char *open;
    const char *close;
};

static const struct syntax {
    const char *ending;
    struct tag title;
    struct tag heading;
    struct tag paragraph;
    struct tag block;
    struct tag code;
} syntaxes[] = {
    [MARKDOWN] = {"md", {"# ", "\n"}, {"## ", "\n"}, {"", "\n"}, {"```\n", "```\n"}, {"`", "`"}},
    [TEX] = {"tex",
             {"\\problemname{", "}\n"},
             {"\\section*{", "}\n"},
             {"", "\n"},
             {"\\begin{verbatim}\n", "\\end{verbatim}\n"},
             {"\\texttt{", "}"}},
    [HTML] = {"html",
              {"<h1>", "</h1>\n"},
              {"<h2>", "</h2>\n"},
              {"<p>", "</p>\n"},
              {"<pre>", "</pre>\n"},
              {"<code>", "</code>"}},
};

struct writer {
    const struct syntax *syntax;
    const struct blanks *blanks;
    bool is_in_block;
    struct buffer *out;
};

/* From the text of its heading on. */
static struct slice find_section(const struct package *package, enum language language,
                                 enum section section)
{
    char name[32];
    snprintf(name, sizeof name, "%s.%s.md", contests[package->task].name, language_codes[language]);
    struct slice rest = standalone_file(name);
    for (enum section passed = SECTION_STORY; passed < section; passed++)
        rest = slice_skip(rest, slice_find(rest, slice_of("\n#")) + 1);
    const size_t end = slice_find(rest, slice_of("\n#"));
    return slice_skip_any(end == NOWHERE ? rest : slice_head(rest, end), "# ");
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

static void write_prose(const struct writer *writer, struct slice prose)
{
    while (writer->syntax == &syntaxes[HTML] && slice_has(prose, '$')) {
        blanks_fill(slice_cut(&prose, '$'), writer->blanks, writer->out);
        write_maths_as_html(slice_cut(&prose, '$'), writer->out);
    }
    blanks_fill(prose, writer->blanks, writer->out);
}

static void write_tagged(struct tag tag, struct slice text, struct buffer *out)
{
    buffer_format(out, "%s%.*s%s", tag.open, (int)text.size, text.data, tag.close);
}

static void write_line(struct writer *writer, struct slice line)
{
    const struct syntax *syntax = writer->syntax;
    struct buffer *out = writer->out;
    if (slice_starts(line, "```")) {
        writer->is_in_block = !writer->is_in_block;
        buffer_add_text(out, writer->is_in_block ? syntax->block.open : syntax->block.close);
    } else if (writer->is_in_block || !line.size) {
        write_tagged((struct tag){"", "\n"}, line, out);
    } else {
        buffer_add_text(out, syntax->paragraph.open);
        while (slice_has(line, '`')) {
            write_prose(writer, slice_cut(&line, '`'));
            write_tagged(syntax->code, slice_cut(&line, '`'), out);
        }
        write_prose(writer, line);
        buffer_add_text(out, syntax->paragraph.close);
    }
}

void statement_write_section(const struct package *package, struct edition edition,
                             enum section section, struct buffer *out)
{
    const struct contest *contest = &contests[package->task];
    struct blanks blanks = {0};
    blank_set(&blanks, "seconds", "%g", package->time_limit_ms / 1000.0);
    blank_set(&blanks, "memory", "%d", MEMORY_LIMIT_MIB);
    /* LaTeX needs a further package for Chinese, which an English statement cannot count on. */
    blank_set(&blanks, "contest_title", "%s",
              edition.markup == TEX ? contest->title_in_pinyin : contest->title);
    struct writer writer = {&syntaxes[edition.markup], &blanks, .out = out};
    struct slice rest = find_section(package, edition.language, section);
    slice_cut(&rest, '\n');
    while (rest.size) {
        struct slice line = slice_cut(&rest, '\n');
        const bool is_for_route = slice_starts(line, "ROUTE:");
        const bool is_for_hard = slice_starts(line, "HARD:");
        if (is_for_route || is_for_hard)
            slice_cut(&line, ':');
        if ((!is_for_route || package->needs_route) && (!is_for_hard || package->is_hard))
            write_line(&writer, slice_trim(line));
    }
}

void statement_write(const struct package *package, struct edition edition, struct buffer *out)
{
    const struct syntax *syntax = &syntaxes[edition.markup];
    if (edition.markup == HTML)
        buffer_format(out, "<!doctype html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n",
                      language_codes[edition.language]);
    for (enum section section = SECTION_STORY; section < SECTION_COUNT; section++) {
        /* Kattis, which takes the TeX, prints its own limits and the samples. */
        if (edition.markup == TEX && section >= SECTION_LIMITS && section <= SECTION_SAMPLE_OUTPUT)
            continue;
        struct slice text = find_section(package, edition.language, section);
        buffer_add_text(out, section == SECTION_STORY ? "" : "\n");
        write_tagged(section == SECTION_STORY ? syntax->title : syntax->heading,
                     slice_cut(&text, '\n'), out);
        statement_write_section(package, edition, section, out);
    }
}

struct slice statement_title(const struct package *package, enum language language)
{
    if (package->sample)
        return slice_of(language == LANGUAGE_CHINESE ? "迷宫" : "Maze");
    struct slice story = find_section(package, language, SECTION_STORY);
    return slice_cut(&story, '\n');
}

const char *statement_source(const struct package *package)
{
    return package->sample ? "" : contests[package->task].source;
}

void statement_add_all(struct package *package, enum markup markup, const char *prefix)
{
    for (enum language language = 0; !package->sample && language < LANGUAGE_COUNT; language++) {
        statement_write(package, (struct edition){language, markup}, &package->draft);
        package_add_draft(package, "%s%s.%s", prefix, language_codes[language],
                          syntaxes[markup].ending);
    }
}
