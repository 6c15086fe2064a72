#include "sudoku/coach/techniques/chain_wording.h"

#include <vector>

#include "common/text.h"
#include "sudoku/coach/techniques/houses.h"
#include "sudoku/coach/wording.h"

namespace qd::sudoku {
namespace {

std::string IsTrue(const Node& node) {
  return fmt::format("{} is {}", Names(node.cells, "or"), node.digit);
}

std::string IsFalse(const Node& node) {
  if (!node.IsGroup()) return fmt::format("{} is not {}", Names(node.cells), node.digit);
  if (IsPair(node.cells))
    return fmt::format("neither {} is {}", Names(node.cells, "nor"), node.digit);
  return fmt::format("none of {} is {}", Names(node.cells), node.digit);
}

Link Between(const Node& from, const Node& to, bool strong) {
  // Groups that overlap are joined by cells that they don't share.
  const CellSet shared = from.digit == to.digit ? from.cells & to.cells : CellSet();
  return {
      {(from.cells - shared).First(), from.digit}, {(to.cells - shared).First(), to.digit}, strong};
}

/// The house in which a digit has no places but those of the two nodes.
House StrongHouse(const CandidateState& state, const Node& one, const Node& other) {
  const CellSet places = one.cells | other.cells;
  for (const House house : House::Of(places.First())) {
    if (state.Cells(one.digit, house) == places) return house;
  }
  return {};
}

/// The sentence for a strong link, without its end.
std::string FollowStrong(Step& step, const CandidateState& state, const Node& from, const Node& to,
                         const AlmostLockedSet* set) {
  step.links.push_back(Between(from, to, true));
  if (set != nullptr && !set->cells.Contains(from.cells)) {
    return fmt::format(
        " Then it is {}, which takes that digit from {}, so they need all their others, and {}",
        Names(state.Digits(from.cells) - DigitSet{from.digit}, "or"), Names(set->cells),
        IsTrue(to));
  }
  if (set != nullptr) {
    return fmt::format(" Then {} have just the digits {} left, and {}{}", Names(set->cells),
                       Names(set->digits - DigitSet{from.digit}), IsTrue(to),
                       set->cells.Contains(to.cells) ? "" : " (they take its other candidates)");
  }
  if (from.digit != to.digit) return fmt::format(" Then {} (its only other candidate)", IsTrue(to));
  const Node rest{to.digit, to.cells - from.cells};
  return fmt::format(" Then {} (no other place for it in {})", IsTrue(rest),
                     StrongHouse(state, from, to).Name());
}

/// The clause for a weak link.
std::string FollowWeak(Step& step, const Node& from, const Node& to) {
  step.links.push_back(Between(from, to, false));
  if (from.digit != to.digit) return IsFalse(to);
  constexpr std::array kinds = {"row", "column", "box"};
  const std::optional<House> house = SharedHouse(from.cells | to.cells);
  return fmt::format("{} (same {})", IsFalse(to),
                     house ? kinds[static_cast<int>(house->Kind())] : "line or box");
}

/// Draws a chain, and says what follows from its first node being false, up to its last being true.
/// `start` is where the whole argument begins.
std::string Follow(Step& step, const LinkGraph& graph, const Chain& chain, const Node& start) {
  std::string text;
  for (std::size_t index = 0; index < chain.size(); ++index) {
    const Node& node = graph[chain[index].node];
    const bool on = index % 2 == 1;
    Draw(step, CandidateSet(node.cells, node.digit), on ? Role::On : Role::Off);
    if (index == 0) continue;
    const Node& before = graph[chain[index - 1].node];
    text += on ? FollowStrong(step, graph.State(), before, node, chain[index].set)
               : ", so " + FollowWeak(step, before, node) + ".";
  }
  DigitSet digits;
  for (const Hop hop : chain) {
    digits.Add(graph[hop.node].digit);
    if (hop.set != nullptr) Draw(step, hop.set->places);
  }
  if (digits.Size() == 1) {
    LookAtDigit(step, start.digit);
  } else {
    step.area = House::Box(start.cells.First().Box()).Cells();
    step.where = fmt::format("Start from the {}s in {}, and see how they bear on other cells.",
                             start.digit, House::Box(start.cells.First().Box()).Name());
  }
  return text;
}

/// The candidates that a step removes, as `the 5 in r3c4 and the 3 in r3c7`.
std::string Casualties(const Step& step) {
  std::vector<std::string> names;
  for (const Candidate candidate : step.eliminations) {
    names.push_back(fmt::format("the {} in {}", candidate.digit, candidate.cell.Name()));
  }
  return Listed(names);
}

/// What is certain, once a chain is a loop, at each link that removes something.
std::string Certainties(const LinkGraph& graph, const Chain& chain) {
  std::string text;
  for (std::size_t index = 0; index < chain.size(); ++index) {
    const Hop next = chain[(index + 1) % chain.size()];
    const Node& from = graph[chain[index].node];
    const Node& to = graph[next.node];
    const CandidateSet removed = graph.RemovedByLoopLink(chain, index);
    if (removed.Empty()) continue;
    if (!text.empty()) text += "; ";
    if (index % 2 == 0) {
      text += fmt::format("{} use {}", Names(next.set->cells | from.cells | to.cells),
                          Names(removed.Digits()));
    } else {
      text += fmt::format("{} is {}", Names(from.cells | to.cells, "or"),
                          Names(DigitSet{from.digit, to.digit}, "or"));
    }
  }
  return text;
}

}  // namespace

void DescribeOpenChain(Step& step, const LinkGraph& graph, const Chain& chain) {
  const Node& first = graph[chain.front().node];
  const Node& last = graph[chain.back().node];
  const std::string ending = first.digit == last.digit
                                 ? OneOfThem(first.cells | last.cells, first.digit)
                                 : fmt::format("So {} or {}. Either of these rules out {}.",
                                               IsTrue(first), IsTrue(last), Casualties(step));
  Say(step,
      fmt::format("Suppose {}.{}. {}", IsFalse(first), Follow(step, graph, chain, first), ending));
}

void DescribeLoop(Step& step, const LinkGraph& graph, const Chain& chain) {
  const Node& first = graph[chain.front().node];
  const std::string path = Follow(step, graph, chain, first);
  const std::string closing = FollowWeak(step, graph[chain.back().node], first);
  Say(step, fmt::format("Suppose {}.{}, so {}, which closes a loop. If instead {}, the loop runs "
                        "backwards and each of these statements is reversed. In both cases {}.",
                        IsFalse(first), path, closing, IsTrue(first), Certainties(graph, chain)));
}

void DescribeForcedStart(Step& step, const LinkGraph& graph, const Chain& chain) {
  const Node& first = graph[chain.front().node];
  Say(step, fmt::format("Suppose {}.{}. That contradicts the start, so {} after all.",
                        IsFalse(first), Follow(step, graph, chain, first), IsTrue(first)));
}

void DescribeRefutation(Step& step, const LinkGraph& graph, const Chain& chain, Candidate victim) {
  const Node start{victim.digit, {victim.cell}};
  const std::string opening = FollowWeak(step, start, graph[chain.front().node]);
  const std::string path = Follow(step, graph, chain, start);
  const std::string closing = FollowWeak(step, graph[chain.back().node], start);
  Say(step, fmt::format("Suppose {}. Then {}.{}, so {}. That contradicts the start.", IsTrue(start),
                        opening, path, closing));
}

}  // namespace qd::sudoku
