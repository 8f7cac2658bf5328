// Inputs that once broke a reader, each in the folder of tests/findings that is named for it.
#include "fuzzing.h"
#include "support.h"

ParameterizedTestParameters(findings, break_nothing) {
    return support_files((const char *[]){"tests/findings/*/*", NULL});
}

ParameterizedTest(SupportFile *file, findings, break_nothing, .timeout = 300) {
    Text input = {0};
    support_read(file->path, &input);
    *strrchr(file->path, '/') = '\0';
    Fuzzing fuzzing = {0};
    cr_expect(fuzzing_feed(&fuzzing, strrchr(file->path, '/') + 1,
                           (const uint8_t *)text_string(&input), input.length),
              "%s is named for no reader", file->path);
    fuzzing_free(&fuzzing);
    text_free(&input);
}
