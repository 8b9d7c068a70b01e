#pragma once

#include "core/base/run.h"
#include "core/trees/tree.h"

// Each of these sets a node as a leaf against the subtree below it, from the bottom up, and keeps
// the subtree only if it costs less.
namespace goldpan {

// Breiman's: impurity weighted by shares of the whole, plus alpha for each leaf. It leaves the same
// tree as cutting the weakest links in turn.
void pruneByCostComplexity(Tree& tree, double alpha, Run& run);

// Li Hang's: each leaf's weight times its entropy, plus a charge for each leaf.
void pruneByEntropy(Tree& tree, double charge, Run& run);

// Quinlan's reduced-error pruning: the loss on rows that the tree did not grow on.
void pruneByHeldOutRows(Tree& tree, RowSet heldOut, Run& run);

// C4.5's first pass, which undoes the splits that mend no training error.
void pruneByTrainingErrors(Tree& tree, Run& run);

// For a split that was just made, with the held-out rows that reach the node and each child.
// Returns whether it stays.
bool checkSplit(Tree& tree, int node, const RowSet& heldOut, std::span<const RowSet> parts,
                Run& run);

}  // namespace goldpan
