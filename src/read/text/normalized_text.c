#include "read/text/normalized_text.h"

#include "base/chunk.h"

/* What take_code gives besides codes. */
enum { DROPPED = -1, BINARY = -2 };

/* In nanoseconds, for what the reader of a line will do with it. */
enum { LINE_EFFORT = 30, BYTE_EFFORT = 2 };

enum { STRETCH = 1 << 14 /* bytes that are taken at once */ };

struct scanner {
    struct context *context;
    struct symbol_table *table;
    struct slice rest;
    uint8_t previous;    /* the last code that was kept */
    uint8_t open_quote;  /* the one that is waiting for its partner, or 0 */
    bool in_quoted_line; /* one that starts with ", as a spreadsheet writes it */
    bool has_known;      /* only text with wide characters needs them */
    struct known_character {
        uint32_t bytes;
        uint8_t code;       /* 0 if it is dropped */
    } known[UINT8_MAX + 1]; /* by hash */
};

static bool is_markdown_escape(const struct scanner *scanner)
{
    return scanner->rest.size && slice_has(slice_of("*+#."), scanner->rest.data[0]);
}

static bool has_partner(const struct scanner *scanner, uint8_t quote)
{
    struct slice rest = scanner->rest;
    while (rest.size && rest.data[0] != '\n' && rest.data[0] != '\r' &&
           context_spend(scanner->context, 5))
        if (fold_character(utf8_take(&rest)) == quote)
            return true;
    return false;
}

/* A quote opens a cell or a row if one can begin there, and the line goes on to close it. */
static bool drops_quote(struct scanner *scanner, uint8_t quote)
{
    scanner->in_quoted_line |=
        quote == '"' && scanner->previous == '\n' && has_partner(scanner, quote);
    if (scanner->in_quoted_line)
        return quote == '"';
    if (scanner->open_quote) {
        const bool closes = quote == scanner->open_quote;
        scanner->open_quote = closes ? 0 : scanner->open_quote;
        return closes;
    }
    if (strchr("\n\t ,;", scanner->previous) && has_partner(scanner, quote))
        scanner->open_quote = quote;
    return scanner->open_quote;
}

static bool drops(struct scanner *scanner, uint8_t code)
{
    if (code == '"' || code == '\'')
        return drops_quote(scanner, code);
    return code == 0 || (code == '\\' && is_markdown_escape(scanner));
}

static struct known_character *slot_of(struct scanner *scanner, uint32_t bytes)
{
    return &scanner->known[bytes * 0x9e3779b1 >> 24];
}

static void remember(struct scanner *scanner, const char *from, uint8_t code)
{
    uint32_t bytes = 0;
    memcpy(&bytes, from, (size_t)(scanner->rest.data - from));
    *slot_of(scanner, bytes) = (struct known_character){bytes, code};
    scanner->has_known |= bytes > UINT8_MAX;
}

/* Consumes one character. */
static int take_code(struct scanner *scanner)
{
    const char *const from = scanner->rest.data;
    const uint32_t raw = utf8_take(&scanner->rest);
    if (raw == '\n' || raw == '\r') {
        scanner->in_quoted_line = false;
        scanner->previous = '\n';
        return raw == '\r' && slice_starts(scanner->rest, "\n") ? '\r' : '\n';
    }
    if (raw < ' ' && raw != '\t')
        return BINARY;

    const uint8_t code = code_of_character(scanner->table, fold_character(raw));
    if (code != '"' && code != '\'' && code != '\\' && code < CODE_OTHER)
        remember(scanner, from, code);
    if (!scanner->table->listed[code] && drops(scanner, code))
        return DROPPED;
    scanner->previous = code;
    return code;
}

KERNEL lanes are_special(lanes bytes)
{
    return ((bytes < ' ') & (bytes != '\t')) | (bytes == '"') | (bytes == '\'') | (bytes == '\\');
}

KERNEL lanes continue_characters(lanes bytes)
{
    return bytes < -0x40;
}

/* How many bytes at the start of `text` are their own codes, wherever they stand. */
static size_t ordinary_span(struct context *context, struct slice text)
{
    size_t span = 0;
    for (size_t step = CHUNK_SIZE;
         step >= CHUNK_SIZE - 1 && span < text.size && context_spend(context, 20); span += step) {
        const size_t from = span;
        for (const size_t end = MIN(text.size, span + 4 * KIB);
             span + CHUNK_SIZE <= end && !chunk_has(chunk_at(text.data + span), are_special);)
            span += CHUNK_SIZE;
        context_spend(context, (span - from) / 8);
        const struct chunk chunk = chunk_of(slice_skip(text, span));
        const uint64_t feeds = chunk_is(chunk, '\n');
        step = chunk_first(chunk_where(chunk, are_special) & ~feeds &
                           ~(chunk_is(chunk, '\r') & feeds >> 1));
    }
    return span;
}

/* Consumes cells such as "0", in a quoted line, and gives the end of their codes. */
static char *take_quoted(struct scanner *scanner, char *to, size_t room)
{
    struct slice rest = slice_head(scanner->rest, room);
    const char *const from = rest.data;
    for (; rest.size >= 4 && rest.data[0] == '"' && (int8_t)rest.data[1] >= ' ' &&
           rest.data[1] != '"' && rest.data[1] != ',' && rest.data[1] != '\\' &&
           memcmp(rest.data + 2, "\",", 2) == 0;
         rest = slice_skip(rest, 4)) {
        *to++ = rest.data[1];
        *to++ = ',';
    }
    scanner->rest = slice_skip(scanner->rest, (size_t)(rest.data - from));
    context_spend(scanner->context, (size_t)(rest.data - from));
    return to;
}

/* Consumes characters that were met before, writes at most `room` codes, and gives their end. */
static char *take_known(struct scanner *scanner, char *to, size_t room)
{
    static const uint32_t masks[CHUNK_SIZE] = {0, 0xff, 0xffff, 0xffffff, 0xffffffff};
    const struct slice rest = slice_head(scanner->rest, room);
    size_t at = 0;
    for (size_t start = 1; start && rest.size - at >= 2 * (size_t)CHUNK_SIZE &&
                           context_spend(scanner->context, CHUNK_SIZE);
         at += start) {
        const char *const from = rest.data + at;
        start = 0;
        for (uint64_t ends = ~chunk_where(chunk_at(from), continue_characters) & ~UINT64_C(1); ends;
             ends &= ends - 1) {
            const size_t end = (size_t)lowest_bit(ends);
            const uint32_t bytes = (uint32_t)load_word(from + start) & masks[end - start];
            const struct known_character known = *slot_of(scanner, bytes);
            if (known.bytes != bytes || !bytes) {
                scanner->rest = slice_skip(scanner->rest, at + start);
                return to;
            }
            *to = (char)known.code;
            to += known.code != 0;
            start = end;
        }
    }
    scanner->rest = slice_skip(scanner->rest, at);
    return to;
}

/* The fast way: consumes characters whose codes do not depend on what stands round them. It writes
 * at most `room` codes, and gives their count. */
static size_t take_plain(struct scanner *scanner, char *to, size_t room)
{
    if (!cpu_takes_shortcuts())
        return 0;
    const size_t span = ordinary_span(scanner->context, slice_head(scanner->rest, room));
    char *end = mempcpy(to, scanner->rest.data, span);
    scanner->rest = slice_skip(scanner->rest, span);
    scanner->in_quoted_line = scanner->in_quoted_line && !memchr(to, '\n', span);
    if (scanner->in_quoted_line && !scanner->table->listed['"'])
        end = take_quoted(scanner, end, room - span);
    if (scanner->has_known)
        end = take_known(scanner, end, room - (size_t)(end - to));
    const size_t size = (size_t)(end - to);
    scanner->previous = size ? (uint8_t)to[size - 1] : scanner->previous;
    return size;
}

/* Whether the next cell is one such as "1,200", and not a whole row in quotes. */
static bool is_at_number_with_comma(const struct scanner *scanner)
{
    enum { LONGEST_NUMBER = 32 };
    if (!slice_starts(scanner->rest, "\"") || !strchr("\n,", scanner->previous))
        return false;
    const struct slice inside = slice_head(slice_skip(scanner->rest, 1), LONGEST_NUMBER);
    const struct slice after = slice_skip_any(inside, "0123456789,.-");
    const bool has_next_cell =
        slice_starts(after, "\",") && after.size > 2 && !is_space(after.data[2]);
    return inside.size - after.size > 2 &&
           slice_has(slice_head(inside, inside.size - after.size), ',') &&
           (has_next_cell || (scanner->previous == ',' && slice_starts(after, "\"")));
}

bool normalize_text(struct context *context, struct symbol_table *table, struct slice source,
                    struct normalized_text *input)
{
    *input = (struct normalized_text){context, table, source, source};
    if (cpu_takes_shortcuts() && ordinary_span(context, source) == source.size)
        return true;
    char *const text = arena_take(&context->scratch, source.size, 1);
    if (!text)
        return false;
    size_t size = 0;
    struct scanner scanner = {.context = context, .table = table, .rest = source, .previous = '\n'};
    while (scanner.rest.size) {
        size += take_plain(&scanner, text + size, STRETCH);
        const size_t offset = source.size - scanner.rest.size;
        if (is_at_number_with_comma(&scanner))
            return FAIL(&context->report,
                        CAUSE(BAD_SYMBOL, .place = place_find(context, source, offset)),
                        "A number in quotes has a comma in it. Write the cells as whole numbers "
                        "without commas, and scale them if they have decimals.");
        const int code = scanner.rest.size ? take_code(&scanner) : DROPPED;
        if (code == BINARY)
            return FAIL(&context->report,
                        CAUSE(BAD_ENCODING, .place = place_find(context, source, offset)),
                        "The input holds the control byte 0x%02X, so it is not text. Send a text "
                        "file in UTF-8, or name its encoding, as in `charset=UTF-16LE`.",
                        (unsigned)source.data[offset]);
        if (code != DROPPED)
            text[size++] = (char)code;
        if (!context_spend(context, 20))
            return false;
    }
    input->text = (struct slice){text, size};
    return true;
}

struct slice text_take_line(const struct normalized_text *input, struct slice *rest)
{
    struct slice line = slice_cut(rest, '\n');
    line.size -= line.size && line.data[line.size - 1] == '\r';
    if (!context_spend(input->context, LINE_EFFORT + BYTE_EFFORT * line.size)) {
        *rest = slice_skip(*rest, rest->size);
        return slice_head(line, 0);
    }
    if (!line.size || (line.data[0] != '`' && !is_space(line.data[0])) || input->table->listed['`'])
        return line;
    const struct slice trimmed = slice_trim(line);
    bool is_fence = slice_starts(trimmed, "```");
    for (size_t i = 0; is_fence && context_scans(input->context, i, trimmed.size); i++)
        is_fence = trimmed.data[i] == '`' || trimmed.data[i] == ' ' || is_letter(trimmed.data[i]);
    return is_fence ? slice_head(line, 0) : line;
}

struct slice text_trim(const struct normalized_text *input, struct slice line)
{
    size_t trailing = 0;
    while (context_scans(input->context, trailing, line.size) &&
           is_separator(input->table, line.data[line.size - 1 - trailing]))
        trailing++;
    line.size -= trailing;

    size_t leading = 0;
    while (context_scans(input->context, leading, line.size) &&
           is_separator(input->table, line.data[leading]))
        leading++;
    return slice_skip(line, leading);
}

struct slice text_take_last_line(const struct normalized_text *input, struct slice *rest)
{
    while (rest->size && !input->context->is_late) {
        struct slice tail = slice_cut_last(rest, '\n');
        const struct slice line = text_take_line(input, &tail);
        if (text_trim(input, line).size)
            return line;
    }
    return (struct slice){0};
}

struct slice text_source_from(const struct normalized_text *input, const char *at)
{
    if (input->text.data == input->source.data)
        return slice_skip(input->source, (size_t)(at - input->text.data));
    struct scanner scanner = {
        .context = input->context, .table = input->table, .rest = input->source, .previous = '\n'};
    for (size_t left = (size_t)(at - input->text.data);
         scanner.rest.size && context_spend(input->context, 10);) {
        char codes[STRETCH];
        left -= take_plain(&scanner, codes, MIN(left, STRETCH));
        const struct slice before = scanner.rest;
        if (before.size && take_code(&scanner) != DROPPED && left-- == 0)
            return before;
    }
    return scanner.rest;
}

int32_t *text_offsets(const struct normalized_text *input)
{
    int32_t *const offsets =
        arena_take(&input->context->scratch, input->text.size + 1, sizeof *offsets);
    struct scanner scanner = {
        .context = input->context, .table = input->table, .rest = input->source, .previous = '\n'};
    const bool is_source = input->text.data == input->source.data;
    size_t at = 0;
    for (int32_t offset = 0; offsets && at <= input->text.size && context_spend(input->context, 20);
         offset++)
        if (is_source || !scanner.rest.size || take_code(&scanner) != DROPPED)
            offsets[at++] = offset;
    return input->context->is_late ? NULL : offsets;
}

struct place text_place(const struct normalized_text *input, const char *at)
{
    size_t offset = input->source.size - text_source_from(input, at).size;
    if (offset && offset < input->source.size && input->source.data[offset] == '\n')
        offset -= input->source.data[offset - 1] == '\r';
    struct place place = place_find(input->context, input->source, offset);
    place.line += input->table->options->lines_above;
    return place;
}

struct located_symbol text_symbol(const struct normalized_text *input, struct slice cell)
{
    const struct slice from = text_source_from(input, cell.data);
    struct slice after = from;
    for (size_t i = 0; i < MIN(cell.size, sizeof(struct excerpt)) && after.size; i++)
        utf8_take(&after);
    return (struct located_symbol){text_place(input, cell.data),
                                   excerpt(slice_head(from, from.size - after.size))};
}

struct excerpt text_rest_of_line(const struct normalized_text *input, const char *at)
{
    struct slice rest = slice_head(text_source_from(input, at), sizeof(struct excerpt));
    rest = slice_cut(&rest, '\n');
    return excerpt(slice_cut(&rest, '\r'));
}

void text_warn_skipped(const struct normalized_text *input, const char *first)
{
    report_warning(&input->context->report, WARNING_SKIPPED_TEXT,
                   "Text that is not data was skipped, from line %lld: \"%s\".",
                   (long long)text_place(input, first).line, text_rest_of_line(input, first).text);
}

bool text_check_padding(const struct normalized_text *input, size_t cells)
{
    enum { CELLS_ON_TRUST = 1 << 22, CELLS_PER_BYTE = 16 };
    return cells <= CELLS_ON_TRUST + CELLS_PER_BYTE * input->text.size ||
           FAIL(&input->context->report, CAUSE(BAD_SHAPE),
                "Most lines are far shorter than the maze is wide: %zu characters would stand for "
                "%zu cells. Look for a line that is too long, or a wrong size in the header. If "
                "the floor is blank, keep the blanks at the ends of the lines.",
                input->text.size, cells);
}

int64_t text_count_filled_lines(const struct normalized_text *input, struct slice text)
{
    int64_t count = 0;
    while (text.size)
        count += text_trim(input, text_take_line(input, &text)).size > 0;
    return count;
}
