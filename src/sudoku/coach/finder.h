#pragma once

#include <cstdint>

#include "common/cancellation.h"
#include "sudoku/coach/candidate_state.h"
#include "sudoku/coach/step.h"

namespace qd::sudoku {

/// Borrows a function for the length of a call, with no copy and no allocation.
template <typename Signature>
class Callback;

template <typename Result, typename... Arguments>
class Callback<Result(Arguments...)> {
 public:
  template <typename Function>
  Callback(const Function& function)  // NOLINT(google-explicit-constructor): takes lambdas.
      : function_(&function), call_([](const void* borrowed, Arguments... arguments) -> Result {
          return (*static_cast<const Function*>(borrowed))(arguments...);
        }) {}

  Result operator()(Arguments... arguments) const { return call_(function_, arguments...); }

 private:
  const void* function_;
  Result (*call_)(const void*, Arguments...);
};

/// A step that has been found but not yet put into words. It lives only while it is being taken.
struct Finding {
  const Effect& effect;
  /// How large this instance is among those of its technique, such as a chain's number of
  /// candidates or a fish's number of fins. The smaller is the easier.
  int size;
  /// Fills in a step's drawing and reasons. Given a step without a technique, it may stop once it
  /// has set the houses.
  Callback<void(Step&)> describe;

  /// The step with only its technique and result.
  Step ToBareStep(const Technique& technique) const;
  /// The whole step.
  Step ToStep(const Technique& technique) const;
};

/// How much of a technique a caller wants to see.
enum class Scope : std::uint8_t {
  Next,     ///< As Easiest, and it may leave out forms that a harder technique covers.
  Easiest,  ///< A finder may skip whatever is larger than a finding that it has offered.
  All,      ///< Every distinct result, though some may be offered more than once.
};

/// Where a finder hands in what it finds.
class Sink {
 public:
  /// `take` returns true to stop the search. It is borrowed, so give a lambda a name first.
  Sink(Callback<bool(const Finding&)> take, Scope scope, CancelToken cancel = {})
      : take_(take), scope_(scope), cancel_(cancel) {}

  bool WantsAll() const { return scope_ == Scope::All; }
  bool WantsHardForms() const { return scope_ != Scope::Next; }
  /// A finder that can run long asks this now and then.
  CancelToken Cancel() const { return cancel_; }

  /// Hands in an effect, unless it is empty, and returns whether the search must stop.
  bool Offer(const Effect& effect, int size, Callback<void(Step&)> describe) const {
    return !effect.Empty() && take_({effect, size, describe});
  }

 private:
  Callback<bool(const Finding&)> take_;
  Scope scope_;
  CancelToken cancel_;
};

/// Offers the sink a technique's steps on a board, and returns whether the sink stopped it.
using Finder = bool (*)(const CandidateState& state, const Sink& sink);

}  // namespace qd::sudoku
