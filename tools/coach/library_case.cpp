#include "coach/library_case.h"

#include <stdexcept>

#include "common/text.h"
#include "sudoku/coach/step.h"
#include "sudoku/formats/reader.h"

namespace qd::sudoku {
namespace {

CandidateSet ParseCandidates(std::string_view field) {
  CandidateSet candidates;
  for (const std::string_view word : Words(field)) {
    if (word.size() != 3 || word.find_first_not_of("123456789") != std::string_view::npos) {
      throw std::invalid_argument(Quoted(word) + " is not a digit, a row and a column");
    }
    candidates.Add({Cell(word[1] - '1', word[2] - '1'), word[0] - '0'});
  }
  return candidates;
}

}  // namespace

LibraryCase LibraryCase::Parse(std::string_view line) {
  const std::vector<std::string_view> fields = Split(line, ':');
  const std::vector<Record> records = ReadText(line);
  if (fields.size() < 7 || records.size() != 1) throw std::invalid_argument("not a library line");
  if (!records[0].error.empty()) throw std::invalid_argument(records[0].error);
  const Technique* technique = FindTechnique(fields[1]);
  if (technique == nullptr) throw std::invalid_argument("unknown technique " + Quoted(fields[1]));
  return {technique,
          records[0].position,
          {ParseCandidates(fields[5]), ParseCandidates(fields[6])},
          fields[1].ends_with("-x")};
}

bool LibraryCase::Matches(const Step& step) const {
  const std::vector<Candidate> eliminations = expected.eliminations.List();
  if (step.eliminations == eliminations && step.placements == expected.placements.List())
    return true;
  if (step.placements.size() != 1 || !step.eliminations.empty()) return false;
  const auto [cell, digit] = step.placements.front();
  return CandidateState(position).Within({cell}, ~DigitSet{digit}).List() == eliminations;
}

}  // namespace qd::sudoku
