#pragma once

#include <optional>
#include <string>

#include "app/study/activity.h"
#include "connect4/game/engine_request.h"
#include "connect4/game/record.h"
#include "connect4/game/variations.h"

namespace qd::app {

/// A board on which the player moves for both sides, and sees each position's verdicts and reason.
class AnalysisBoard final : public Activity {
 public:
  AnalysisBoard(Core& core, connect4::Variations lines, connect4::Colour firstColour);

  Showing Show() override;
  void Settle() override;
  void Leave() override { asking_ = false; }
  void Drop(int column) override { lines_.Play(column); }
  bool Paste(std::string_view text) override;
  std::vector<Action> Way() const override;

 private:
  /// What the engine has said of a position.
  struct Findings {
    connect4::Board board;
    std::optional<connect4::PositionComments> comments;
    connect4::Analysis verdicts;
    bool complete = false;
  };

  const connect4::Board& Position() const { return lines_.GetBoard(); }
  void Ask(connect4::EngineRequest::Kind kind);
  void Take(connect4::EngineAnswer answer);
  void PlayBest();
  void SetUp(const connect4::Board& position);

  Showing ShowPosition();
  Showing ShowProof(int step);
  std::string Status() const;
  std::vector<Button> Tools();

  void AskLine();
  void AskPosition();
  void AskOpponent();

  connect4::Variations lines_;
  /// For the colours and their names.
  connect4::Setup setup_;
  std::optional<Findings> found_;
  bool asking_ = false;
  /// The best move was asked for before it was known.
  bool bestWanted_ = false;
  bool threats_ = false;
  /// The sentence on show, while the proof is stepped through.
  std::optional<int> proofStep_;
};

/// The position in moves, a drawn board or a link. Only a link can have another shape. Throws
/// IllegalMove.
connect4::Board ReadAnyPosition(std::string_view text, const connect4::Shape& shape);

}  // namespace qd::app
