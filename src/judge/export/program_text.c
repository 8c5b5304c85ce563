#include "judge/export/program_text.h"

#include <stdio.h>

#include "base/assets.h"
#include "judge/sentences.h"

enum { MAX_FILES = 96 };

struct writer {
    struct slice values;
    struct slice draft; /* of the same program, which shows what sentences it needs */
    int count;
    const struct asset *files[MAX_FILES]; /* that have been written */
    struct buffer *out;
};

static const struct asset *find_asset(struct slice name)
{
    for (const struct asset *asset = standalone_assets; asset->name; asset++)
        if (slice_equal(slice_of(asset->name), name))
            return asset;
    return NULL;
}

static struct slice text_of(const struct asset *asset)
{
    return asset ? (struct slice){(const char *)asset->bytes, asset->size} : (struct slice){0};
}

struct slice standalone_file(const char *name)
{
    return text_of(find_asset(slice_of(name)));
}

void mark_begin(struct buffer *values, const char *mark)
{
    buffer_add_char(values, '\0');
    buffer_format(values, "%s=", mark);
}

static struct slice value_of(struct slice values, struct slice mark)
{
    while (values.size) {
        struct slice value = slice_cut(&values, '\0');
        if (slice_equal(slice_cut(&value, '='), mark))
            return value;
    }
    return (struct slice){0};
}

static void write_line(const struct writer *writer, struct slice line)
{
    if (slice_find(line, slice_of(" @")) != NOWHERE) {
        const struct slice mark = slice_drop_any(slice_cut_last(&line, '@'), " */");
        const struct slice value = value_of(writer->values, mark);
        line = slice_drop_any(line, " */#");
        if (value.data && !line.size) {
            line = slice_drop_any(value, "\n");
        } else if (value.data) {
            const bool has_semicolon = line.data[line.size - 1] == ';';
            buffer_add(writer->out, slice_cut(&line, '='));
            buffer_add_text(writer->out, "= ");
            buffer_add(writer->out, value);
            line = slice_of(has_semicolon ? ";" : "");
        }
    }
    buffer_add(writer->out, line);
    buffer_add_char(writer->out, '\n');
}

static void write_sentences(const struct writer *writer)
{
    for (const struct sentence_row *row = sentence_table + 1; row < sentence_table + SENTENCE_COUNT;
         row++)
        if (slice_find(writer->draft, slice_of(row->name)) != NOWHERE)
            buffer_format(writer->out, "SENTENCE(%s, \"%s\", \"%s\")\n", row->name + strlen("SAY_"),
                          row->in[LANGUAGE_ENGLISH], row->in[LANGUAGE_CHINESE]);
}

/* False if it is written already. */
static bool note_file(struct writer *writer, const struct asset *asset)
{
    for (int i = 0; i < writer->count; i++)
        if (writer->files[i] == asset)
            return false;
    writer->files[writer->count++] = asset;
    return true;
}

/* A header that is not embedded is one that context.h stands in for.
 *
 * NOLINTNEXTLINE(misc-no-recursion): no file is entered twice */
static void write_file(struct writer *writer, struct slice name)
{
    const struct asset *asset = find_asset(name);
    if (slice_is_nocase(name, "sentences.def"))
        write_sentences(writer);
    if (!asset || !note_file(writer, asset))
        return;
    for (struct slice rest = text_of(asset); rest.size;) {
        struct slice line = slice_cut(&rest, '\n');
        if (slice_starts(line, "#include \""))
            write_file(writer, slice_drop_any(slice_cut_last(&line, '/'), "\""));
        else
            write_line(writer, line);
    }
}

static void write_files(const char *const *names, struct writer writer)
{
    for (; *names; names++)
        write_file(&writer, slice_of(*names));
    for (int i = 0; i < writer.count; i++) {
        char source[64];
        const char *const name = writer.files[i]->name;
        snprintf(source, sizeof source, "%.*s.c", (int)strcspn(name, "."), name);
        if (strstr(name, ".h"))
            write_file(&writer, slice_of(source));
    }
}

void program_write(const char *const *names, struct buffer *values, struct buffer *out)
{
    struct buffer draft = {.account = out->account};
    write_files(names, (struct writer){buffer_slice(values), .out = &draft});
    write_files(names, (struct writer){buffer_slice(values), buffer_slice(&draft), .out = out});
    out->failed |= draft.failed || values->failed;
    buffer_release(&draft);
}
