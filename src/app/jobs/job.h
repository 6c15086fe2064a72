#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "app/pages/study_pages.h"
#include "app/sudoku/puzzle_list.h"
#include "connect4/course/tutor.h"
#include "connect4/game/engine_request.h"
#include "store/exchange.h"
#include "sudoku/course/course.h"
#include "sudoku/game/hint.h"
#include "sudoku/game/record.h"
#include "sudoku/print/new_puzzles.h"
#include "sudoku/review/review.h"

// Long work, as plain requests and plain results, so that a host can run it anywhere.
namespace qd::app {

class Host;

// These four give a sudoku::GameRecord.
struct NewPuzzleJob {
  sudoku::Level level = sudoku::Level::Easy;
  std::uint64_t seed = 0;
  /// Whether the player chose the seed, which must then give the puzzle that it always gave.
  bool chosenSeed = false;
};
struct DailyJob {
  Date date;
  sudoku::Level level = sudoku::Level::Easy;
};
struct PracticeJob {
  std::string technique;
  std::uint64_t seed = 0;
};
struct PositionJob {
  sudoku::Position position;
};

// So do these three, with the engines for variants.
struct NewVariantJob {
  sudoku::variants::Wish wish;
  std::uint64_t seed = 0;
};
struct DailyVariantJob {
  Date date;
};
struct VariantJob {
  sudoku::variants::Puzzle position;
};

/// Gives a sudoku::EntryVerdict.
struct VerdictJob {
  sudoku::variants::Puzzle position;
};
/// Gives a PuzzleLink.
struct PuzzleLinkJob {
  sudoku::variants::Puzzle position;
};

/// Pasted text or a file.
struct Source {
  std::string content;
  bool isFile = false;
};

/// Gives a PuzzleList.
struct ReadJob {
  Source source;
};
/// Gives store::Imported. The store is the job's alone while it runs.
struct ImportJob {
  Source source;
};
/// Gives Written. The store is the job's alone while it runs.
struct ExportJob {
  std::string file;
};

/// Gives a list of sudoku::Hint.
struct HintListJob {
  sudoku::HintRequest request;
  /// As ListHints takes it.
  int techniques = 0;
};

/// Gives Ratings.
struct RateJob {
  std::vector<sudoku::Grid> puzzles;
};
/// Gives an Example.
struct ExampleJob {
  std::string technique;
};
/// Gives Written for a file, and without one Pages.
struct BookletJob {
  /// The one puzzle, or an order for new ones.
  std::variant<sudoku::BookletPuzzle, sudoku::PuzzleOrder> content;
  sudoku::BookletOptions options;
  std::string file;
};

/// The games' own requests give a sudoku::Hint, a connect4::EngineAnswer and a TutorAnswer.
using JobRequest =
    std::variant<NewPuzzleJob, DailyJob, PracticeJob, PositionJob, ReadJob, ImportJob, ExportJob,
                 RateJob, ExampleJob, BookletJob, sudoku::HintRequest, HintListJob,
                 connect4::EngineRequest, NewVariantJob, DailyVariantJob, VariantJob, VerdictJob,
                 PuzzleLinkJob, connect4::TutorRequest, sudoku::course::SlidesRequest,
                 sudoku::course::ExerciseRequest, sudoku::course::AnswerRequest,
                 sudoku::course::FinaleRequest, sudoku::ReviewRequest>;

/// Why a job came to nothing, in a sentence.
struct JobFailure {
  std::string reason;
};
struct Written {
  std::string file;
  /// Where the file that was there before is now, if it had to be kept.
  std::optional<std::string> keptAs;
};
/// Each puzzle's level in words, or why it has none.
using Ratings = std::vector<std::string>;
/// A step of some technique.
struct Example {
  Diagram diagram;
  std::string text;
};
/// An f-puzzles link, on one line.
struct PuzzleLink {
  std::string text;
};
using Pages = std::vector<scene::Page>;

using JobResult =
    std::variant<JobFailure, sudoku::GameRecord, PuzzleList, store::Imported, Written, Ratings,
                 Example, Pages, sudoku::Hint, std::vector<sudoku::Hint>, connect4::EngineAnswer,
                 sudoku::EntryVerdict, PuzzleLink, connect4::TutorAnswer, sudoku::course::Slides,
                 sudoku::course::Exercise, sudoku::course::Verdict, sudoku::Review>;

/// How far a job has come. A total of 0 means that nobody knows.
struct JobProgress {
  std::int64_t done = 0;
  std::int64_t total = 0;
  std::optional<connect4::EngineNews> engine;
};
using JobReporter = std::function<void(const JobProgress& progress)>;

/// Tells which of a job's reports are worth waking the interface for.
class ProgressPace {
 public:
  bool IsNews(const JobProgress& progress);

 private:
  Duration quietUntil_{0};
};

/// Whether the job works on the host's store, which nothing else may touch meanwhile.
bool UsesStore(const JobRequest& request);
/// Whether the job asks the host's engine for Connect Four, and so needs its book.
bool UsesEngine(const JobRequest& request);

/// Does a job on the calling thread. Throws only Cancelled.
JobResult RunJob(const JobRequest& request, Host& host, const JobReporter& report,
                 CancelToken cancel);

/// What went wrong, in a sentence for the player.
std::string FailureText(const std::exception& error);

}  // namespace qd::app
