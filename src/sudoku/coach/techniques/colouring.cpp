#include "sudoku/coach/techniques/colouring.h"

#include <algorithm>
#include <vector>

#include "sudoku/coach/techniques/houses.h"
#include "sudoku/coach/techniques/reasons.h"

namespace qd::sudoku {
namespace {

/// Cells joined by houses with just two places for a digit. Either all of `colour` hold the digit
/// and none of `opposite`, or the other way round.
struct Network {
  int digit;
  CellSet colour;
  CellSet opposite;

  CellSet Cells() const { return colour | opposite; }
  Network Flipped() const { return {digit, opposite, colour}; }
};

/// The cells that share with this one a house with just two places for the digit.
CellSet Partners(const CandidateState& state, Cell cell, int digit) {
  CellSet partners;
  for (const House house : House::Of(cell)) {
    if (IsPair(state.Cells(digit, house))) partners |= state.Cells(digit, house);
  }
  return partners - CellSet{cell};
}

/// Every network of a digit, each both ways round.
std::vector<Network> Networks(const CandidateState& state, int digit) {
  std::vector<Network> networks;
  for (CellSet left = state.Cells(digit); !left.Empty();) {
    Network network{digit};
    for (CellSet fresh{left.First()}; !fresh.Empty();) {
      network = {digit, network.opposite | fresh, network.colour};
      CellSet next;
      for (const Cell cell : fresh) next |= Partners(state, cell, digit);
      fresh = next - network.Cells();
    }
    left -= network.Cells();
    if (!network.opposite.Empty()) networks.insert(networks.end(), {network, network.Flipped()});
  }
  return networks;
}

/// A house in which a network has two cells.
House FirstHouse(const CandidateState& state, const Network& network) {
  return *std::ranges::find_if(boxesFirst, [&](House house) {
    const CellSet places = state.Cells(network.digit, house);
    return IsPair(places) && network.Cells().Contains(places);
  });
}

/// Draws and tells a network. The first has the colours A and B, and the second C and D.
void Paint(Step& step, const CandidateState& state, const Network& network) {
  const int digit = network.digit;
  const bool first = step.marks.empty();
  const Role role = first ? Role::On : Role::Pattern;
  const Role oppositeRole = first ? Role::Off : Role::Fin;
  Draw(step, CandidateSet(network.colour, digit), role);
  Draw(step, CandidateSet(network.opposite, digit), oppositeRole);
  const auto tell = [&](const std::string& sentence) {
    return Tell(step, sentence)
        .Show(network.colour, digit, role)
        .Show(network.opposite, digit, oppositeRole);
  };
  Reason links = tell(Tr(first ? Msg("Where a row, column or box has just two places for {digit}, "
                                     "give them opposite colours.")
                               : Msg("Colour a second group of {digit}s in the same way."),
                         Arg("digit", digit)));
  for (const Cell cell : network.colour) {
    for (const Cell partner : Partners(state, cell, digit)) {
      links.Arrow({{cell, digit}, {partner, digit}, true});
    }
  }
  tell(Tr("Colour {letter} is {cells}, and colour {otherLetter} is {others}.",
          Arg("letter", first ? 'A' : 'C'), Arg("cells", Names(network.colour)),
          Arg("otherLetter", first ? 'B' : 'D'), Arg("others", Names(network.opposite))));
  if (!first) return;
  tell(Tr("One colour is {digit} in all its cells, and the other in none.", Arg("digit", digit)));
  const House start = FirstHouse(state, network);
  StartIn(step, start);
  step.nudge =
      Tr("Give the two {digit}s of {house} opposite colours, and spread the colours "
         "wherever {digit} has just two places.",
         Arg("digit", digit), Arg("house", start.InWords()));
}

/// Tells that two colours, which may be the same, meet in a house.
void TellMeeting(Step& step, int digit, CellSet one, CellSet other, std::string_view letters) {
  const Cell first = (one & AnyPeers(other)).First();
  const Cell second = (other & Peers(first)).First();
  Reason reason = Tell(
      step, Tr(one == other ? Msg("But {one} and {other} are both in {house}, so {letter} is the "
                                  "colour that is not {digit}.")
                            : Msg("{one} and {other} are both in {house}, so the colours {letter} "
                                  "and {otherLetter} are not both {digit}."),
               Arg("one", first.Name()), Arg("other", second.Name()),
               Arg("house", SharedHouse({first, second})->InWords()), Arg("letter", letters[0]),
               Arg("otherLetter", letters[1]), Arg("digit", digit)));
  for (const auto& [candidate, role] : step.marks) {
    reason.Show(CellSet{first, second} & CellSet{candidate.cell}, digit, role);
  }
}

/// Tells that cells see both of two colours, one of which is true.
void TellTrapped(Step& step, int digit, CellSet trapped, CellSet colours) {
  Reason reason = Tell(
      step, TrPlural("{cells} shares a row, column or box with a cell of each colour, so it cannot "
                     "be {digit}.",
                     "{cells} share a row, column or box with a cell of each colour, so they "
                     "cannot be {digit}.",
                     trapped.Size(), Arg("cells", Names(trapped)), Arg("digit", digit)));
  for (const auto& [candidate, role] : step.marks) {
    reason.Show(colours & AnyPeers(trapped) & CellSet{candidate.cell}, digit, role);
  }
}

template <typename Visit>
bool ForEachNetwork(const CandidateState& state, const Visit& visit) {
  for (int digit = 1; digit <= 9; ++digit) {
    for (const Network& network : Networks(state, digit)) {
      if (visit(network)) return true;
    }
  }
  return false;
}

/// Visits every two different networks of a digit, each both ways round.
template <typename Visit>
bool ForEachTwoNetworks(const CandidateState& state, const Visit& visit) {
  for (int digit = 1; digit <= 9; ++digit) {
    const std::vector<Network> networks = Networks(state, digit);
    for (const Network& one : networks) {
      for (const Network& other : networks) {
        if (one.Cells() != other.Cells() && visit(one, other)) return true;
      }
    }
  }
  return false;
}

/// The candidates that see a cell of each set.
CellSet Trapped(const CandidateState& state, int digit, CellSet one, CellSet other) {
  return state.Cells(digit) & AnyPeers(one) & AnyPeers(other);
}

/// Visits each colour of one network with each of the other that it sees, where that traps some
/// candidates: `visit(one, other, letters, trapped)`, both networks turned so that these are their
/// first colours, with the letters of the two and then of their opposites.
template <typename Visit>
void ForEachClash(const CandidateState& state, const Network& one, const Network& other,
                  const Visit& visit) {
  for (const std::string_view letters : {"ACBD", "ADBC", "BCAD", "BDAC"}) {
    const Network first = letters[0] == 'A' ? one : one.Flipped();
    const Network second = letters[1] == 'C' ? other : other.Flipped();
    if (!AnyPeers(first.colour).Meets(second.colour)) continue;
    const CellSet trapped = Trapped(state, one.digit, first.opposite, second.opposite);
    if (!trapped.Empty()) visit(first, second, letters, trapped);
  }
}

}  // namespace

bool FindColourTrap(const CandidateState& state, const Sink& sink) {
  return ForEachNetwork(state, [&](const Network& network) {
    const int digit = network.digit;
    const CellSet trapped =
        Trapped(state, digit, network.colour, network.opposite) - network.Cells();
    return sink.Offer({CandidateSet(trapped, digit)}, network.Cells().Size(), [&](Step& step) {
      Paint(step, state, network);
      TellTrapped(step, digit, trapped, network.Cells());
    });
  });
}

bool FindColourWrap(const CandidateState& state, const Sink& sink) {
  return ForEachNetwork(state, [&](const Network& network) {
    if (!AnyPeers(network.colour).Meets(network.colour)) return false;
    const Effect effect{CandidateSet(network.colour, network.digit)};
    return sink.Offer(effect, network.Cells().Size(), [&](Step& step) {
      Paint(step, state, network);
      TellMeeting(step, network.digit, network.colour, network.colour, "AA");
    });
  });
}

bool FindMultiColouring1(const CandidateState& state, const Sink& sink) {
  return ForEachTwoNetworks(state, [&](const Network& one, const Network& other) {
    CellSet allTrapped;
    ForEachClash(state, one, other, [&](Network, Network, std::string_view, CellSet trapped) {
      allTrapped |= trapped;
    });
    const auto describe = [&](Step& step) {
      Paint(step, state, one);
      Paint(step, state, other);
      const auto explain = [&](Network first, Network second, std::string_view letters,
                               CellSet trapped) {
        TellMeeting(step, one.digit, first.colour, second.colour, letters);
        Tell(step,
             Tr("So colour {letter} or colour {otherLetter} is {digit}.", Arg("letter", letters[2]),
                Arg("otherLetter", letters[3]), Arg("digit", one.digit)))
            .Show(first.opposite | second.opposite, one.digit, Role::On);
        TellTrapped(step, one.digit, trapped, first.opposite | second.opposite);
      };
      ForEachClash(state, one, other, explain);
    };
    return sink.Offer({CandidateSet(allTrapped, one.digit)}, (one.Cells() | other.Cells()).Size(),
                      describe);
  });
}

bool FindMultiColouring2(const CandidateState& state, const Sink& sink) {
  return ForEachTwoNetworks(state, [&](const Network& one, const Network& other) {
    const CellSet seen = AnyPeers(one.colour);
    if (!seen.Meets(other.colour) || !seen.Meets(other.opposite)) return false;
    const Effect effect{CandidateSet(one.colour, one.digit)};
    return sink.Offer(effect, (one.Cells() | other.Cells()).Size(), [&](Step& step) {
      Paint(step, state, one);
      Paint(step, state, other);
      TellMeeting(step, one.digit, one.colour, other.colour, "AC");
      TellMeeting(step, one.digit, one.colour, other.opposite, "AD");
      Tell(step, Tr("But C or D is {digit}, so A is not.", Arg("digit", one.digit)))
          .Show(one.colour, one.digit, Role::Off);
    });
  });
}

}  // namespace qd::sudoku
