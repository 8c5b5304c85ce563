/* The table of what contestants are told. */
#include "judge/mistakes.h"
#include "support/expect.h"

static bool has_chinese(const char *text)
{
    for (struct slice rest = slice_of(text); rest.size;)
        if (utf8_take(&rest) >= 0x4e00)
            return true;
    return false;
}

static void expect_blanks_in(const char *text, const char *other)
{
    for (const char *blank = text; (blank = strchr(blank, '{')); blank++)
        EXPECT(slice_find(slice_of(other), (struct slice){blank, strcspn(blank, "}") + 1}) !=
                   NOWHERE,
               "%s lacks a blank of %s", other, text);
}

TEST(every_sentence_is_there_in_each_language)
{
    for (int sentence = SAY_NOTHING + 1; sentence < SENTENCE_COUNT; sentence++) {
        const struct sentence_row *row = &sentence_table[sentence];
        for (int language = 0; language < LANGUAGE_COUNT; language++) {
            const char *const text = row->in[language];
            EXPECT(text && text[0], "%s has no %s", row->name, language_codes[language]);
            expect_blanks_in(text, row->in[LANGUAGE_ENGLISH]);
            expect_blanks_in(row->in[LANGUAGE_ENGLISH], text);

            /* It goes into C and XML as it is. Only a mistake's is never in a checker. */
            const bool is_mistake = sentence >= (int)mistake_table[0].detail;
            EXPECT(is_mistake || !strpbrk(text, "\"\\<&"), "%s", row->name);
            EXPECT(has_chinese(text) == (language == LANGUAGE_CHINESE), "%s", row->name);
            EXPECT(is_mistake || strlen(text) < DETAIL_SIZE / 4, "four such as %s are too long",
                   row->name);
        }
    }
}

TEST(a_mistake_is_a_suspicion)
{
    for (int mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        const struct sentence_row *row = &sentence_table[mistake_table[mistake].detail];
        MUST(slice_is_nocase(slice_of(row->name + strlen("SAY_")), mistake_table[mistake].code));
        MUST(strstr(row->in[LANGUAGE_ENGLISH], ". Your program may be "));
        MUST(strstr(row->in[LANGUAGE_CHINESE], "你的程序可能"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sentence_is_there_in_each_language),
        cmocka_unit_test(a_mistake_is_a_suspicion),
    };
    return RUN_TESTS(tests);
}
