// Names that are one slip of the fingers from another.
#pragma once

#include "lang/rules.h"

// Whether a letter was added, dropped, changed, or swapped with its neighbour.
bool near_miss_is_slip(const char *a, const char *b);
// The same, but not for very short names, nor for those that are numbered or lettered in a series.
bool near_miss_is_likely(const char *name, const char *other);
// Notes each of the designer's own entries that may be `wanted`, misspelt where it is declared.
void near_miss_note(const Spec *spec, const char *wanted, Diagnostics *all, Diagnostic *to);
// Warns of each new entry that was probably meant to change an earlier file's. Where one of the
// diagnostics from `first` on is at that entry already, it gets the hint instead.
// `is_meant` says whether the game shows that an entry is one of its own.
typedef bool NearMissJudge(const void *context, const Setting *entry, const Setting *earlier);
void near_miss_warn(const Spec *spec, NearMissJudge *is_meant, const void *context,
                    Diagnostics *all, int first);
