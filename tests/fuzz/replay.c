/* Runs a fuzz target on its corpus, and on every prefix of each file, with any compiler. */
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

#include "fuzz/fuzz.h"
#include "support/expect.h"

int main(int count, char **arguments)
{
    char pattern[256];
    snprintf(pattern, sizeof pattern, "tests/fuzz/corpus/%s/*", basename(arguments[0]));
    glob_t files;
    MUST(count == 1 && glob(source_path(pattern), 0, NULL, &files) == 0);
    printf("1..%zu\n", files.gl_pathc);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        struct buffer file = read_file(files.gl_pathv[i]);
        for (size_t size = 1; size <= file.size; size++) {
            /* A copy of the exact size, so that AddressSanitizer sees a read past its end. */
            uint8_t *copy = malloc(size);
            MUST(copy);
            LLVMFuzzerTestOneInput(memcpy(copy, file.data, size), size);
            free(copy);
        }
        buffer_release(&file);
        printf("ok %zu - %s\n", i + 1, basename(files.gl_pathv[i]));
    }
    globfree(&files);
    return 0;
}
