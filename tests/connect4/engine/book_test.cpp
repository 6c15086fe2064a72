#include "connect4/engine/book/book.h"

#include <gtest/gtest.h>

#include "builder.h"
#include "connect4/board/notation.h"
#include "connect4/engine/engine.h"
#include "connect4/engine/moves.h"
#include "reference.h"

namespace qd::connect4 {
namespace {

TEST(BookEntry, SurvivesPackingWithEveryRange) {
  for (int lower = -21; lower <= 21; ++lower) {
    for (int upper = lower; upper <= 21; ++upper) {
      const BookEntry entry{(std::uint64_t{1} << 49) - 1, {lower, upper}, 31};
      ASSERT_EQ(BookEntry::Unpack(entry.Pack()), entry);
    }
  }
}

TEST(Book, RefusesHalfAnEntry) { EXPECT_THROW(Book("twelve bytes"), std::invalid_argument); }

TEST(BookKey, IsSharedByMirrorImagesAndLeadsBackToAGame) {
  EXPECT_EQ(BookKey(ParseMoves("1234")), BookKey(ParseMoves("7654")));
  EXPECT_NE(BookKey(ParseMoves("12")), BookKey(ParseMoves("21")));
  Random random(1);
  for (int discs = 0; discs <= Book::mostDiscs; ++discs) {
    const std::uint64_t key = BookKey(RandomGame({}, discs, random));
    EXPECT_EQ(BookKey(GameOfKey(key)), key);
  }
}

TEST(BuiltInBook, IsSortedAndWithinItsLimit) {
  const Book book = Book::BuiltIn();
  ASSERT_GT(book.Size(), 0U);
  EXPECT_LE(book.Size() * sizeof(std::uint64_t), Book::mostBytes);
  for (std::size_t index = 1; index < book.Size(); ++index) {
    ASSERT_LT(book.At(index - 1).key, book.At(index).key);
  }
}

TEST(BuiltInBook, KnowsTheEmptyBoard) {
  Engine engine;
  EXPECT_EQ(engine.Solve(Board()), 1);
  EXPECT_EQ(engine.Positions(), 0U);
  EXPECT_EQ(engine.ChooseMove(Board(), {}), 3);
}

TEST(BuiltInBook, AgreesWithSearchingWithoutIt) {
  const Book book = Book::BuiltIn();
  Solver solver({}, {});
  Random random(2);
  for (int checked = 0; checked < 4;) {
    const BookEntry entry = book.At(random.Below(static_cast<int>(book.Size())));
    const Board board = GameOfKey(entry.key);
    if (board.DiscCount() < 11 || entry.work > 16) continue;
    const Range score = solver.Solve(board, Budget().WithPositions(150'000));
    if (!score.Exact()) continue;
    EXPECT_EQ(score & entry.range, score) << FormatMoves(board);
    EXPECT_EQ(Engine().Solve(board), score.lower) << FormatMoves(board);
    ++checked;
  }
}

TEST(Draft, JoinsBoundsAndRefusesContradictions) {
  Draft draft{Book()};
  draft.Add({5, {.lower = 1}, 3});
  draft.Add({5, {.upper = 4}, 2});
  EXPECT_EQ(draft.Find(5), (Range{1, 4}));
  EXPECT_EQ(draft.Find(6), Range{});
  EXPECT_THROW(draft.Add({5, {.upper = 0}, 2}), std::logic_error);
}

TEST(Draft, DropsTheCheapestEntriesToFit) {
  Draft draft{Book()};
  for (const int key : {9, 3, 7, 5}) draft.Add({static_cast<std::uint64_t>(key), {key, key}, key});
  const std::string bytes = draft.Bytes(24);
  const Book book(bytes);
  EXPECT_EQ(book.Find(3), Range{});
  for (const int key : {5, 7, 9}) EXPECT_EQ(book.Find(key), (Range{key, key}));
  EXPECT_EQ(Draft(book).Bytes(), bytes);
}

TEST(Builder, CoversALineAndGoesOnFromItsOwnFile) {
  const Board start = ParseMoves("44444433355");
  const auto cover = [&](const Book& book, std::uint64_t& searched) {
    Draft draft(book);
    const SolverOptions options{.book = book, .onProgress = [&](auto count) { searched = count; }};
    Builder(draft, options, [](auto&&...) {}, {}).CoverOwnLines(start, start.DiscCount());
    return draft.Bytes();
  };
  std::uint64_t searched = 0;
  const std::string bytes = cover(Book(), searched);
  EXPECT_GT(searched, 10'000U);
  EXPECT_EQ(Book(bytes).Find(BookKey(start)), Solver({}, {}).Solve(start));

  searched = 0;
  EXPECT_EQ(cover(Book(bytes), searched), bytes);
  EXPECT_EQ(searched, 0U);
}

}  // namespace
}  // namespace qd::connect4
