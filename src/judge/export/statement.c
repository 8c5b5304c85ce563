/*
 * The statements use little of Markdown: headings, fenced blocks, paragraphs, `code` and $maths$. A
 * line that begins with facts in brackets is there only if all of them hold, and "!" denies one. A
 * name in braces is a blank. On a line of its own it may stand for a block, or for more sentences.
 */
#include "judge/export/statement.h"

#include <stdio.h>

#include "judge/export/program_text.h"
#include "judge/export/sample_statement.h"

struct writer {
    const struct package *package;
    struct markup_writer markup;
    struct buffer facts;          /* each with a space before and after it */
    const struct form_rule *rule; /* whose sentence is being written, or NULL */
};

/* From the text of its heading on; empty if the statement has ended. */
static struct slice find_section(const struct package *package, enum language language,
                                 enum section section)
{
    char name[32];
    snprintf(name, sizeof name, "%s.%s.md",
             package->sample ? "sample" : contests[package->task].name, language_codes[language]);
    struct slice rest = standalone_file(name);
    for (enum section passed = SECTION_STORY; passed < section; passed++)
        rest = slice_skip(slice_skip(rest, slice_find(rest, slice_of("\n#"))), 1);
    return slice_skip_any(slice_head(rest, slice_find(rest, slice_of("\n#"))), "# ");
}

/* Consumes the facts that a line begins with. */
static bool facts_hold(const struct writer *writer, struct slice *line)
{
    bool all_hold = true;
    if (!slice_starts(*line, "["))
        return true;
    for (struct slice facts = slice_skip(slice_cut(line, ']'), 1); facts.size;) {
        const struct slice fact = slice_cut(&facts, ' ');
        const bool is_denied = slice_starts(fact, "!");
        char spaced[64];
        snprintf(spaced, sizeof spaced, " %.*s ", (int)fact.size - is_denied,
                 fact.data + is_denied);
        all_hold &=
            (slice_find(buffer_slice(&writer->facts), slice_of(spaced)) == NOWHERE) == is_denied;
    }
    *line = slice_trim(*line);
    return all_hold;
}

static void write_blank(const struct writer *writer, struct slice name)
{
    const struct package *package = writer->package;
    const struct contest *contest = &contests[package->task];
    struct buffer *out = writer->markup.out;
    if (slice_is_nocase(name, "seconds"))
        buffer_format(out, "%g", package->time_limit_ms / 1000.0);
    else if (slice_is_nocase(name, "memory"))
        buffer_format(out, "%d", MEMORY_LIMIT_MIB);
    else if (package->sample)
        sample_write_blank(package->sample, writer->rule, name, &writer->markup);
    else /* LaTeX needs a further package for Chinese, which an English statement cannot count on */
        buffer_add_text(out, writer->markup.edition.markup == TEX ? contest->title_in_pinyin
                                                                  : contest->title);
}

static void write_sentences(struct writer *writer, struct slice line)
{
    markup_begin_sentence(&writer->markup);
    while (line.size) {
        for (struct slice prose = slice_cut(&line, '`'); prose.size;) {
            markup_prose(&writer->markup, slice_cut(&prose, '{'));
            if (prose.size)
                write_blank(writer, slice_cut(&prose, '}'));
        }
        if (line.size)
            markup_code(&writer->markup, slice_cut(&line, '`'));
    }
}

static void write_rules(struct writer *writer)
{
    const struct test_form *form = &writer->package->sample->form;
    for (writer->rule = form->rules; writer->rule < form->rules + form->rule_count;
         writer->rule++) {
        markup_end_paragraph(&writer->markup);
        write_sentences(writer,
                        slice_of(writer->rule->rule->statement[writer->markup.edition.language]));
    }
    writer->rule = NULL;
}

/* Consumes the lines of a block and its closing fence. */
static void write_fenced(struct writer *writer, struct slice *rest)
{
    char storage[KIB];
    struct buffer lines = buffer_over(storage, sizeof storage);
    for (struct slice line; rest->size && !slice_starts(line = slice_cut(rest, '\n'), "```");)
        if (facts_hold(writer, &line))
            buffer_format(&lines, "%.*s\n", (int)line.size, line.data);
    markup_block(&writer->markup, buffer_slice(&lines));
}

void statement_write_section(const struct package *package, struct edition edition,
                             enum section section, struct buffer *out)
{
    char storage[2 * KIB];
    struct writer writer = {
        package, {edition, out, false}, buffer_over(storage, sizeof storage), NULL};
    buffer_format(&writer.facts, " %s%s", package->needs_route ? "route " : "",
                  package->is_hard ? "hard " : "");
    if (package->sample)
        sample_list_facts(package->sample, &writer.facts);

    struct slice rest = find_section(package, edition.language, section);
    slice_cut(&rest, '\n');
    while (rest.size) {
        struct slice line = slice_cut(&rest, '\n');
        if (!facts_hold(&writer, &line))
            continue;
        if (!line.size)
            markup_end_paragraph(&writer.markup);
        else if (slice_starts(line, "```"))
            write_fenced(&writer, &rest);
        else if (slice_is_nocase(line, "{rules}"))
            write_rules(&writer);
        else if (!package->sample || !sample_write_block(package, line, &writer.markup))
            write_sentences(&writer, line);
    }
    markup_end_paragraph(&writer.markup);
}

void statement_write(const struct package *package, struct edition edition, struct buffer *out)
{
    if (edition.markup == HTML)
        buffer_format(out, "<!doctype html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n",
                      language_codes[edition.language]);
    for (enum section section = SECTION_STORY; section < SECTION_COUNT; section++) {
        /* Kattis, which takes the TeX, prints its own limits and the samples. */
        const bool is_left_out =
            edition.markup == TEX && section >= SECTION_LIMITS && section <= SECTION_SAMPLE_OUTPUT;
        struct slice text = find_section(package, edition.language, section);
        if (is_left_out || !text.size)
            continue;
        markup_heading(&(struct markup_writer){edition, out, false}, section == SECTION_STORY,
                       slice_cut(&text, '\n'));
        statement_write_section(package, edition, section, out);
    }
}

struct slice statement_title(const struct package *package, enum language language)
{
    struct slice story = find_section(package, language, SECTION_STORY);
    return slice_cut(&story, '\n');
}

const char *statement_source(const struct package *package)
{
    return package->sample ? "" : contests[package->task].source;
}

void statement_add_all(struct package *package, enum markup markup, const char *prefix)
{
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        statement_write(package, (struct edition){language, markup}, &package->draft);
        package_add_draft(package, "%s%s.%s", prefix, language_codes[language],
                          markup_ending(markup));
    }
}
