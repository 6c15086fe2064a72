#pragma once

#include "sudoku/coach/step.h"
#include "sudoku/coach/techniques/link_graph.h"

// Each of these fills in the drawing and the words of a step that rests on a chain.
namespace qd::sudoku {

/// One of the chain's two ends is true.
void DescribeOpenChain(Step& step, const LinkGraph& graph, const Chain& chain);
/// The chain's last node clashes with its first.
void DescribeLoop(Step& step, const LinkGraph& graph, const Chain& chain);
/// The chain ends on the candidate that it starts from.
void DescribeForcedStart(Step& step, const LinkGraph& graph, const Chain& chain);
/// Both ends of the chain clash with `victim`.
void DescribeRefutation(Step& step, const LinkGraph& graph, const Chain& chain, Candidate victim);

}  // namespace qd::sudoku
