#include "sudoku/formats/writer.h"

#include "common/random.h"
#include "sample.h"

namespace qd::sudoku::sample {
namespace {

std::string Written(std::string_view format, const Position& position) {
  return WriteText(OutputFormatNamed(format), {&position, 1});
}

/// Any position at all, from empty to full, whether or not it obeys the rules.
Position RandomPosition(Random& random) {
  const int givens = random.Below(11);
  const int entries = random.Below(3) * 4;
  const int kindOfNotes = random.Below(4);
  Position position;
  CandidateGrid notes;
  for (const Cell cell : CellSet::All()) {
    if (random.Below(10) < givens) {
      position.givens.Set(cell, 1 + random.Below(9));
    } else if (random.Below(8) < entries) {
      position.entries.Set(cell, 1 + random.Below(9));
    } else if (kindOfNotes > 0 && random.Below(kindOfNotes * kindOfNotes) == 0) {
      notes[cell] =
          kindOfNotes == 3 ? DigitSet{1 + random.Below(9)} : DigitSet::FromBits(random.Below(512));
    }
  }
  if (notes != CandidateGrid{}) position.notes = notes;
  return position;
}

TEST(Writer, WritesTheLayoutsThatOtherProgramsRead) {
  const Position position{.givens = Grid::FromLine(puzzle)};
  EXPECT_EQ(Written("line", position), puzzle + '\n');
  EXPECT_EQ(Written("sdm", position), zeros + '\n');
  EXPECT_EQ(Written("sdk", position), Rows(puzzle));
  EXPECT_EQ(Written("ss", position), Text("plain-bars.ss"));
  EXPECT_EQ(Written("csv", position), "puzzle,solution,title\n" + puzzle + ",,\n");
  EXPECT_EQ("[code]" + PrettyGrid(position.givens),
            Replaced(Text("plain-forum.txt"), "[/code]", ""));
  EXPECT_EQ(ClipboardText(position), puzzle + '\n');
  EXPECT_THROW(OutputFormatNamed("doc"), std::invalid_argument);
}

TEST(Writer, AnyCollectionReadsBack) {
  Random random(5);
  std::vector<Position> positions;
  while (positions.size() < 150) positions.push_back(RandomPosition(random));
  for (const OutputFormat& format : OutputFormats()) {
    if (format.name == "pencilmarks") continue;
    const std::vector<Record> records = ReadText(WriteText(format, positions));
    ASSERT_EQ(records.size(), positions.size()) << format.name;
    for (std::size_t i = 0; i < records.size(); ++i) {
      ASSERT_EQ(records[i].error, "") << format.name;
      EXPECT_EQ(records[i].position.givens, positions[i].givens) << format.name;
      EXPECT_TRUE(format.name != "sdk" || records[i].position == positions[i]);
    }
  }
}

TEST(Writer, PencilMarksKeepEveryCellsCandidates) {
  EXPECT_TRUE(Only(Written("pencilmarks", Played())) == Only(Text("marks-forum.txt")));
  EXPECT_EQ(Only(Written("pencilmarks", {})).notes, Grid().Candidates());
  const std::vector<Position> two = {Played(), {.givens = Grid::FromLine(other)}};
  EXPECT_EQ(Outline(WriteText(OutputFormatNamed("pencilmarks"), two)).size(), 2U);
}

TEST(Writer, TitlesStayText) {
  Position position{Grid::FromLine(puzzle), {}, {}, Grid::FromLine(solution), "=SUM(A1), \"é\""};
  const std::string csv = Written("csv", position);
  EXPECT_TRUE(csv.ends_with(",\"'=SUM(A1), \"\"é\"\"\"\n")) << csv;
  EXPECT_TRUE(Only(csv) == position);
  position.title = "two\n123456789\x1b";
  EXPECT_EQ(Only(Written("sdk", position)).title, "two 123456789");
}

TEST(Clipboard, KeepsGivensEntriesAndNotes) {
  Random random(7);
  for (int round = 0; round < 400; ++round) {
    const Position position = RandomPosition(random);
    ASSERT_TRUE(Only(ClipboardText(position)) == position) << ClipboardText(position);
  }
}

}  // namespace
}  // namespace qd::sudoku::sample
