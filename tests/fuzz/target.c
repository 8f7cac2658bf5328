// libFuzzer's entry, built once for each READER.
#include "../fuzzing.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Fuzzing fuzzing; // libFuzzer passes no context
    if (!fuzzing_feed(&fuzzing, READER, bytes, size))
        abort();
    return 0;
}
