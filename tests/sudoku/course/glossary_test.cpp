#include <set>

#include "common/text.h"
#include "each_lesson.h"

namespace qd::sudoku::course {
namespace {

struct Term {
  /// Its forms, parted by commas.
  std::string_view forms;
  /// The lesson whose slides explain it. None does if this is empty.
  std::string_view lesson;
};

constexpr Term glossary[] = {
    {"cell,cells", "what-is-sudoku"},
    {"digit,digits", "what-is-sudoku"},
    {"row,rows", "what-is-sudoku"},
    {"column,columns", "what-is-sudoku"},
    {"box,boxes", "what-is-sudoku"},
    {"solution,solutions", "what-is-sudoku"},
    {"sees,seeing,seen", "full-board"},
    {"fullhouse", "last-digit"},
    {"scanning,scan", "scanning"},
    {"rules out,rule out,ruled out", "scanning"},
    {"hidden,single,singles", "scanning"},
    {"naked", "naked-single"},
    {"candidate,candidates", "notes"},
    {"note,notes,noted", "notes"},
    {"pattern,patterns", "pointing"},
    {"line,lines", "pointing"},
    {"pointing", "pointing"},
    {"claiming", "claiming"},
    {"house,houses", "naked-pair"},
    {"pair,pairs", "naked-pair"},
    {"triple,triples", "naked-triple"},
    {"x-wing", "x-wing"},
    {"fish,swordfish", "swordfish"},
    {"strong,weak,link,links", "skyscraper"},
    {"kite,turbot", "two-string-kite"},
    {"fin,fins,finned,sashimi", "finned-x-wing"},
    {"pivot,wing,wings,xy-wing", "xy-wing"},
    {"unique", "unique-rectangle"},
    {"bug,bug+1", "bug-plus-1"},
    {"colour,colours,colouring", "colouring"},
    {"chain,chains,x-chain", "x-chain"},
    {"cage,cages", "killer-cages"},
    {"combination,combinations", "killer-combinations"},
    {"thermometer,thermometers,tip", "thermo-rising"},
    {"arrow,arrows", "arrow-sums"},
    {"dot,dots", "kropki-dots"},
    {"partner,partners", "kropki-pairs"},
    {"peer,peers,given,givens,unit,region,regions,subset,conjugate,bivalue,eliminate,pincer,"
     "pincers,network,deadly,locked,innie,outie,clue,grid",
     ""},
};

/// In lower case, with one space before and after each word.
std::string Spaced(const std::string& text) {
  std::string spaced = " ";
  for (const char letter : Lowercase(text)) {
    const bool inWord =
        std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '-' || letter == '+';
    if (inWord || spaced.back() != ' ') spaced += inWord ? letter : ' ';
  }
  // A name of its own, which says nothing of houses.
  if (const auto at = spaced.find("full house"); at != std::string::npos) spaced.erase(at + 4, 1);
  return spaced + ' ';
}

bool Uses(const std::string& spaced, const Term& term) {
  return std::ranges::any_of(Split(term.forms, ','), [&](std::string_view form) {
    return spaced.find(" " + std::string(form) + " ") != std::string::npos;
  });
}

/// A side path builds on its own lessons, and on the main path as far as the notes.
bool KnownIn(const Term& term, const Lesson& lesson) {
  if (term.lesson.empty()) return false;
  const Lesson& explaining = LessonNamed(term.lesson);
  const bool onTheWay = !lesson.aside || &explaining <= &LessonNamed("singles-in-notes") ||
                        std::string_view(explaining.section) == lesson.section;
  return onTheWay && &explaining <= &lesson;
}

/// All that a drill says, to every answer that names a candidate and to some others.
void CollectTexts(const Exercise& exercise, std::set<std::string>& texts) {
  const auto add = [&](const std::vector<Frame>& frames) {
    for (const Frame& frame : frames) texts.insert(frame.text);
  };
  add({exercise.task});
  add(exercise.hints);
  add(exercise.answer.frames);
  const Setting& setting = exercise.setting;
  for (const SpotDigit answer : EveryAnswer(setting)) {
    const bool offered = setting.candidates[answer.cell].Has(answer.digit) &&
                         (setting.digit == 0 || setting.digit == answer.digit);
    if (offered || answer.cell.Row() == 0) add(CheckAnswer({setting, answer}).frames);
  }
}

TEST_P(EachLesson, UsesNoWordBeforeItIsExplained) {
  std::set<std::string> texts;
  std::string slides;
  for (const Frame& frame : MakeSlides({Name()}).frames) {
    texts.insert(frame.text);
    slides += Spaced(frame.text);
  }
  CollectTexts(MakeExercise({Name(), 0, 11}), texts);
  for (const Term& term : glossary) {
    if (term.lesson == Name()) {
      EXPECT_TRUE(Uses(slides, term)) << term.forms;
    }
    if (KnownIn(term, GetParam())) continue;
    const auto early =
        std::ranges::find_if(texts, [&](auto& text) { return Uses(Spaced(text), term); });
    EXPECT_TRUE(early == texts.end()) << term.forms << " in: " << *early;
  }
}

}  // namespace
}  // namespace qd::sudoku::course
