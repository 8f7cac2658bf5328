// A leaf in the making, for leaves.c and factors.c.
#pragma once

#include "core/wide/code.h"

#define leaf_narrow WIDE(leaf_narrow)
#define leaf_finish WIDE(leaf_finish)

typedef struct Gatherer {
    const Code *code;
    Leaf leaf;
    int terms;
} Gatherer;

// Narrows the leaf to the node's set, or to its complement. False if that does not fit in a leaf.
bool leaf_narrow(Gatherer *gatherer, const Node *node, bool negated);
Leaf leaf_finish(Gatherer *gatherer);
