// YAML often stops some way after the slip. These look back from there for the slip itself.
#pragma once

#include "load/syntax.h"

// Returns false if it finds no likelier cause than libyaml's own.
bool causes_report(const SyntaxFault *fault, Diagnostics *diagnostics);
