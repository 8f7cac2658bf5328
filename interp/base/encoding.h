// The encodings other than UTF-8 in which people save text.
#pragma once

#include "base/utf8.h"

enum { ENCODING_UNASSIGNED = 0xFFFD };

// The character that a byte is in Windows-1252, which is what most "Latin-1" and "ANSI" files are;
// or ENCODING_UNASSIGNED.
int encoding_from_windows(char byte);
// The first character of `bytes`, of which at least one is available. Half a pair is UTF8_INVALID.
Character encoding_from_utf16(const char *bytes, size_t available, bool big_endian);
