#include "read/cells/bad_symbol.h"
#include "read/cells/doubts.h"

enum { MAX_LISTED_BYTES = 24 };

struct stranger {
    const struct source *source;
    int64_t counts[CODE_COUNT]; /* of each symbol in the maze */
    uint8_t code;
    struct excerpt text;
};

/* An option that lists the stranger, and all that the maze already has in that role. */
static void advise_role(const struct stranger *stranger, enum role role, struct buffer *advice)
{
    const struct symbol_table *table = &stranger->source->symbols;
    char storage[CODE_COUNT * UTF8_MAX_BYTES];
    struct buffer symbols = buffer_over(storage, sizeof storage);
    for (int code = ' '; code < CODE_OTHER; code++) {
        const enum role known = table->roles[code] || table->settled ? (enum role)table->roles[code]
                                                                     : usual_role((uint8_t)code);
        if (code == stranger->code && code < CODE_BLOCK)
            buffer_add_char(&symbols, (char)code);
        else if (code != stranger->code && stranger->counts[code] && known == role)
            symbol_write(table, (uint8_t)code, &symbols);
    }
    if (stranger->code >= CODE_BLOCK)
        buffer_add_text(&symbols, stranger->text.text);

    const char *const name = role == ROLE_WALL ? "wall" : "floor";
    if (symbols.size <= MAX_LISTED_BYTES)
        buffer_format(advice, " If it is %s, give " CURE("%s=%s") ".", name, name,
                      buffer_string(&symbols));
    else
        buffer_format(advice, " If it is %s, add it to " CURE("%s=") " too.", name, name);
}

static void advise(const struct stranger *stranger, struct buffer *advice)
{
    const struct read_options *options = stranger->source->options;
    const char *const text = stranger->text.text;
    if (stranger->code == CODE_BROKEN || stranger->code < ' ') {
        buffer_add_text(
            advice, " Write one printable symbol in UTF-8, or one whole number, for each cell.");
        return;
    }
    if (is_digit((char)stranger->code))
        buffer_add_text(
            advice, " If the digits are the costs of the cells, give " CURE("weighted=true") ".");
    advise_role(stranger, ROLE_WALL, advice);
    advise_role(stranger, ROLE_FLOOR, advice);
    if (stranger->counts[stranger->code] > 1 && !is_letter((char)stranger->code))
        return;
    if (options->has_sources)
        buffer_format(advice, " If it marks a source, give " CURE("marker=%s") ".", text);
    else
        buffer_format(advice, " If it marks the start, give " CURE("start_marker=%s") ".", text);
    buffer_format(advice, " If it marks the goal, give " CURE("goal_marker=%s") ".", text);
}

bool refuse_symbol(const struct source *source, const struct symbol_grid *sheet,
                   enum symbol_error error, struct cell cell)
{
    static const char *const faults[] = {
        [SYMBOL_UNKNOWN] = "is neither wall nor floor nor a marker",
        [SYMBOL_SECOND_WALL] = "is a second kind of wall",
        [SYMBOL_SECOND_FLOOR] = "is a second kind of floor",
    };
    const struct located_symbol symbol = sheet->locate(sheet->origin, cell);
    struct stranger stranger = {.source = source,
                                .code = (uint8_t)symbol_grid_row(sheet, cell.row)[cell.col],
                                .text = symbol.text};
    for (int32_t row = 0; row < sheet->rows; row++) {
        for (int32_t col = 0; context_scans(source->context, (size_t)col, (size_t)sheet->cols);
             col++)
            stranger.counts[(uint8_t)symbol_grid_row(sheet, row)[col]]++;
        if (!context_spend(source->context, (size_t)sheet->cols))
            return false;
    }

    /* A mistyped marker is what has made a stranger of the true one. */
    uint8_t roles[CODE_COUNT];
    for (int code = 0; code < CODE_COUNT; code++)
        roles[code] = stranger.counts[code] ? source->symbols.roles[code] : ROLE_NONE;
    if (!symbol_check_markers(source, roles))
        return false;

    char storage[DETAIL_SIZE];
    struct buffer advice = buffer_over(storage, sizeof storage);
    advise(&stranger, &advice);
    return FAIL(&source->context->report, CAUSE(BAD_SYMBOL, .place = symbol.place),
                "The symbol \"%s\" at line %lld, column %lld %s.%s", symbol.text.text,
                (long long)symbol.place.line, (long long)symbol.place.column, faults[error],
                buffer_string(&advice));
}
