#include "base/encoding.h"

int encoding_from_windows(char byte) {
    // Elsewhere it agrees with Unicode.
    static const unsigned short from_0x80[] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    int code = (unsigned char)byte;
    return code >= 0x80 && code < 0xA0 ? from_0x80[code - 0x80] : code;
}

static int utf16_unit(const char *bytes, bool big_endian) {
    return (unsigned char)bytes[!big_endian] << 8 | (unsigned char)bytes[big_endian];
}

Character encoding_from_utf16(const char *bytes, size_t available, bool big_endian) {
    if (available < 2)
        return (Character){UTF8_INVALID, 1};
    int unit = utf16_unit(bytes, big_endian);
    if (unit < 0xD800 || unit > 0xDFFF)
        return (Character){unit, 2};
    int low = available >= 4 ? utf16_unit(bytes + 2, big_endian) : 0;
    if (unit >= 0xDC00 || low < 0xDC00 || low > 0xDFFF)
        return (Character){UTF8_INVALID, 2};
    return (Character){0x10000 + ((unit & 0x3FF) << 10 | (low & 0x3FF)), 4};
}
