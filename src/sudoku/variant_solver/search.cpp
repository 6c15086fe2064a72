#include "sudoku/variant_solver/search.h"

namespace qd::sudoku::variants::solver {
namespace {

constexpr int firstRestart = 100;
/// The gap between restarts grows by this fraction of the dead ends so far.
constexpr int restartDivisor = 20;
/// Few clauses are kept at first: with so few variables, each is looked at very often.
constexpr int firstClauseLimit = 1000;
constexpr int clauseLimitStep = 100;
constexpr int stepsBetweenReports = 1024;

}  // namespace

Search::Search(Network& network, const SearchOptions& options)
    : network_(network),
      domains_(network.domains),
      options_(options),
      learner_(network),
      brancher_(network),
      nextRestart_(firstRestart),
      clauseLimit_(firstClauseLimit) {}

Tally Search::Run() {
  for (bool goesOn = true; goesOn;) {
    Report();
    if (!network_.Propagate()) {
      goesOn = LearnFromDeadEnd();
      continue;
    }
    Tidy();
    if (const std::optional<Literal> guess = brancher_.Choose()) {
      network_.OpenLevel();
      goesOn = domains_.Keep(guess->variable, guess->values, noCause);
    } else {
      CountSolution();
      goesOn = tally_.count < options_.limit && Retreat(domains_.Level());
    }
  }
  return tally_;
}

/// Takes back the guess that opened a level, all of whose solutions are counted, and rules it out.
bool Search::Retreat(int level) {
  if (level == 0) return false;
  const Removal guess = domains_.Trail(domains_.StartOf(level));
  network_.BackTo(floor_ = level - 1);
  return domains_.Keep(guess.variable, guess.values, noCause);
}

bool Search::LearnFromDeadEnd() {
  ++tally_.deadEnds;
  if (!learner_.Analyse(floor_)) return Retreat(floor_);
  brancher_.Note(learner_);
  network_.BackTo(learner_.LevelToResume());
  return network_.clauses.Learn(learner_.Clause(), learner_.Levels(), domains_);
}

/// Restarts and forgets, each ever more seldom.
void Search::Tidy() {
  if (tally_.deadEnds >= nextRestart_) {
    nextRestart_ = tally_.deadEnds + firstRestart + tally_.deadEnds / restartDivisor;
    network_.BackTo(floor_);
  }
  if (network_.clauses.LearnedCount() >= clauseLimit_) {
    network_.clauses.Forget(domains_);
    clauseLimit_ += clauseLimitStep;
  }
}

void Search::CountSolution() {
  if (tally_.count++ > 0) return;
  for (int cell = 0; cell < network_.CellCount(); ++cell) {
    tally_.solution.push_back(Lowest(domains_[cell]));
  }
}

void Search::Report() {
  options_.cancel.ThrowIfRequested();
  if (++steps_ % stepsBetweenReports == 0 && options_.progress) options_.progress(tally_);
}

}  // namespace qd::sudoku::variants::solver
