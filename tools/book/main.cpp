#include <fmt/core.h>

#include <array>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <iterator>

#include "builder.h"
#include "common/random.h"
#include "common/text.h"
#include "connect4/board/notation.h"
#include "tools/arguments.h"

namespace qd::connect4 {
namespace {

constexpr std::string_view usage = R"(Computes and inspects the 7x6 opening book.

  quadrille-book extend FILE MEMORY-MIB THREADS
      Adds to the book, or starts one, until it is complete or Ctrl+C. Saves every minute.
  quadrille-book count FILE
      Prints DISCS ENTRIES EXACT for each number of discs.
  quadrille-book sample FILE COUNT SEED
      Prints MOVES LOWER UPPER for random entries, to check with another solver.
)";

CancelSource interruption;

std::string Read(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + Quoted(path));
  return {std::istreambuf_iterator<char>(file), {}};
}

/// The file is whole at every moment, whenever the program is killed.
void Save(const std::string& path, const std::string& bytes) {
  const std::string temporary = path + ".new";
  std::ofstream file(temporary, std::ios::binary);
  if (!(file << bytes).flush()) throw std::runtime_error("cannot write " + Quoted(temporary));
  std::filesystem::rename(temporary, path);
}

void Extend(const std::string& path, int memoryMib, int threads) {
  const std::string before = std::filesystem::exists(path) ? Read(path) : "";
  const Book book(before);
  Draft draft(book);
  Save(path, draft.Bytes());
  Budget untilSave(Seconds(60));
  const auto onProgress = [&](const std::string& task, std::size_t done, std::size_t total) {
    const bool due = untilSave.Spent();
    if (due || done == total) fmt::print(stderr, "{}: {} of {}\n", task, done, total);
    if (!due) return;
    Save(path, draft.Bytes());
    untilSave = Budget(Seconds(60));
  };
  for (const int number : {SIGINT, SIGTERM})
    std::signal(number, [](int) { interruption.Cancel(); });
  const SolverOptions options{
      .memoryBytes = static_cast<std::size_t>(memoryMib) << 20, .threads = threads, .book = book};
  try {
    Builder(draft, options, onProgress, CancelToken(interruption)).CoverAll();
    fmt::print(stderr, "The book is complete.\n");
  } catch (const Cancelled&) {
    fmt::print(stderr, "Stopped. The same command goes on from here.\n");
  }
  Save(path, draft.Bytes());
}

void Count(const Book& book) {
  std::array<int, Book::mostDiscs + 1> entries = {};
  std::array<int, Book::mostDiscs + 1> exact = {};
  for (std::size_t index = 0; index < book.Size(); ++index) {
    const BookEntry entry = book.At(index);
    const int discs = GameOfKey(entry.key).DiscCount();
    ++entries.at(discs);
    exact.at(discs) += entry.range.Exact() ? 1 : 0;
  }
  for (int discs = 0; discs <= Book::mostDiscs; ++discs) {
    fmt::print("{} {} {}\n", discs, entries[discs], exact[discs]);
  }
}

void Sample(const Book& book, int count, int seed) {
  Random random(seed);
  for (; count > 0 && book.Size() > 0; --count) {
    const BookEntry entry = book.At(random.Below(static_cast<int>(book.Size())));
    fmt::print("{} {} {}\n", FormatMoves(GameOfKey(entry.key)), entry.range.lower,
               entry.range.upper);
  }
}

int Run(const std::vector<std::string>& words) {
  if (words.size() == 4 && words[0] == "extend") {
    Extend(words[1], NumberArgument(words[2], 1, 1 << 20), NumberArgument(words[3], 1, 256));
  } else if (words.size() == 2 && words[0] == "count") {
    Count(Book(Read(words[1])));
  } else if (words.size() == 4 && words[0] == "sample") {
    Sample(Book(Read(words[1])), NumberArgument(words[2], 1), NumberArgument(words[3], 0));
  } else {
    fmt::print(stderr, "{}", usage);
    return 2;
  }
  return 0;
}

}  // namespace
}  // namespace qd::connect4

int main(int argc, char** argv) {
  return qd::RunTool("quadrille-book", argc, argv, qd::connect4::Run);
}
