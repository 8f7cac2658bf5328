// Users' text for a page or a document: whatever it holds, it stays text.
#pragma once

#include "base/text.h"

// For HTML, SVG and XML, between tags or in a quoted attribute; not within <script> or <style>.
// Invalid UTF-8, and control characters other than tab and line feed, become U+FFFD.
void markup_append(Text *out, const char *string);
// For Markdown, anywhere in a paragraph, heading, table cell or link's text, but not within
// backticks. Line breaks become spaces.
void markup_append_markdown(Text *out, const char *string);
