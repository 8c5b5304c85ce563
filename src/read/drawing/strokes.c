#include "read/drawing/strokes.h"

void strokes_find(const struct symbol_table *table, uint8_t arms[CODE_COUNT])
{
    /* One hexadecimal digit for each of U+2500 to U+257F, by their names in Unicode. */
    static const char boxes[] = "cc33cc33cc33aaaa666699995555bbbbbbbb77777777eeeeeeeeddddddddffff"
                                "ffffffffffffcc33c3aaa666999555bbb777eeedddfffa65900041824182c3c3";
    memset(arms, 0, CODE_COUNT);
    arms['+'] = arms['o'] = ARMS_UPRIGHT | ARMS_LEVEL;
    arms['|'] = ARMS_UPRIGHT;
    arms['-'] = arms['_'] = ARMS_LEVEL;
    for (size_t i = 0; i < table->wide_count; i++) {
        const char digit =
            (char)(is_box_drawing(table->wide[i]) ? boxes[table->wide[i] % 0x80] : '0');
        arms[CODE_BLOCK + i] = (uint8_t)(is_digit(digit) ? digit - '0' : digit - 'a' + 10);
    }
}
