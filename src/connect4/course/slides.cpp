// The tests put what each slide claims to the solver, so a new one needs its check there.

#include "connect4/course/slides.h"

#include <array>

#include "common/translate.h"
#include "connect4/course/slide_maker.h"

namespace qd::connect4 {
namespace {

using On = SlideMaker;

std::vector<Exhibit> ThreatSlides() {
  return {
      On("53333364544", Tr("Two players take turns to drop a disc, and four of one colour in "
                           "a line win: across, upwards or, as here, along a diagonal.")),
      On("533333645", Tr("A threat is an empty cell that would complete a line, so look for three "
                         "discs and a gap, as Red has here."))
          .Threats(),
      On("533333645", Tr("Only the lowest empty cell of a column is playable: the lit cells are, "
                         "but Red's threat is not yet."))
          .Threats()
          .WithoutLines()
          .Playable("1234567"),
      On("533333645", Tr("Do not play right under your opponent's threat: after Yellow's disc 1, "
                         "Red wins on top with disc 2."))
          .Threats()
          .Ghosts("44"),
      On("44536", Tr("When your opponent has a playable threat, block it by taking that "
                     "cell, as Yellow's disc 1 does."))
          .Threats()
          .Ghosts("7"),
      On("353535", Tr("But look for a playable threat of your own first: here Red need not block, "
                      "and wins with disc 1."))
          .Threats()
          .Ghosts("3")};
}

std::vector<Exhibit> CentreSlides() {
  return {On("start", Tr("A corner cell lies on only three lines: one across, one upwards and one "
                         "along a diagonal."))
              .RoomThrough(1, 1),
          On("start", Tr("This cell in the centre lies on 13 lines, so a disc there is of use far "
                         "more often."))
              .RoomThrough(4, 3),
          On("start", Tr("Every line across or along a diagonal needs a cell of the middle column, "
                         "so your discs there also spoil your opponent's lines."))
              .LitWhere([](int column, int /*row*/) { return column == 4; }),
          On("4443", Tr("To compare moves, count the lines through each playable cell that hold "
                        "none of your opponent's discs: for Red, the lit cell has the most."))
              .RoomThrough(4, 4)};
}

std::vector<Exhibit> OpenThreeSlides() {
  return {On("44553", Tr("Three discs side by side with a playable threat at each end are an open "
                         "three."))
              .Threats(),
          On("44553", Tr("Two playable threats are a double threat: Yellow blocks one with disc 1, "
                         "and Red wins at the other with disc 2."))
              .Threats()
              .Ghosts("26"),
          On("4455", Tr("Look for two discs with playable cells on both sides: Red's disc 1 turns "
                        "them into an open three."))
              .Ghosts("3")
              .Threats(),
          On("3355", Tr("The two discs may also have a gap between them, which disc 1 fills."))
              .Ghosts("4")
              .Threats(),
          On("445", Tr("When your opponent has two such discs, stop them at once: Yellow loses "
                       "unless it takes one of the lit cells."))
              .Playable("36"),
          On("52475536547777446662", Tr("Open threes also arise higher up and along diagonals, "
                                        "wherever both ends are playable."))
              .Ghosts("6")
              .Threats()};
}

std::vector<Exhibit> DoubleThreatSlides() {
  return {On("34476373455", Tr("A double threat can also come from two different lines, and is "
                               "then harder to see coming."))
              .Threats(),
          On("3447637345", Tr("To make one, look for two lines that each hold two of your discs, "
                              "and that cross in a playable cell."))
              .LinesOf('5')
              .Playable("5"),
          On("3447637345", Tr("A disc in that cell makes a threat on both lines, and wins if both "
                              "are playable."))
              .Ghosts("5")
              .Threats(),
          On("144234412225", Tr("One disc can also make a new threat, and make an old one playable "
                                "by filling the cell under it."))
              .Ghosts("3")
              .Threats(),
          On("344763734", Tr("Before you move, look at the cell above yours: Yellow's disc 1 lets "
                             "Red make the double threat with disc 2."))
              .Ghosts("55")
              .Threats()};
}

std::vector<Exhibit> StackedThreatSlides() {
  return {On("64664465343", Tr("Two threats of one colour, one right on top of the other, are "
                               "stacked threats."))
              .Threats(),
          On("64664465343", Tr("Yellow has to block the lower one with disc 1, and Red wins on top "
                               "with disc 2."))
              .Threats()
              .Ghosts("55"),
          On("6466446534", Tr("Start from a threat that you have, and look for a disc that makes "
                              "another just under or over it, as disc 1 does."))
              .Ghosts("3")
              .Threats(),
          On("36133233211624", Tr("If they are not playable yet, fill their column until your "
                                  "opponent has to block the lower one."))
              .Threats()
              .Ghosts("444")};
}

std::vector<Exhibit> ForcedSequenceSlides() {
  return {On("32324221", Tr("A playable threat forces the reply: after Red's disc 1, Yellow has to "
                            "block with disc 2."))
              .LinesOf('3')
              .Ghosts("33"),
          On("32324221", Tr("So you can plan ahead, in a forced sequence: disc 1 costs Red no "
                            "time, and prepares the double threat of disc 3."))
              .Ghosts("335")
              .Threats(),
          On("27565265", Tr("A forced block can even help you: Yellow's disc 2 makes the cell "
                            "above it playable, so Red's disc 3 makes an open three."))
              .Ghosts("434")
              .Threats(),
          On("57277253774226",
             Tr("To find a sequence, try each move that makes a playable threat, "
                "picture the block, and look for a double threat or stacked threats."))
              .Ghosts("664")
              .Threats()};
}

std::vector<Exhibit> OddAndEvenSlides() {
  return {
      On("355365353", Tr("Rows count from 1 at the bottom, and a threat is odd or even by its row: "
                         "this one, in row 3, is odd."))
          .Threats()
          .Rows(),
      On("451131434233251435734751457512727722",
         Tr("If one column stays empty to the end, Red, who moved first, gets its odd rows, and "
            "Yellow its even rows."))
          .Ghosts("666666")
          .Rows(),
      On("536143575436737313771646476641151554",
         Tr("So Red wants an odd threat: with no other move left, Yellow must give way, and play "
            "disc 2 right under it."))
          .Threats()
          .Ghosts("222")
          .Rows(),
      On("145134334111457515634663557466673777",
         Tr("Yellow wants an even threat: here Red must give way with disc 3."))
          .Threats()
          .Ghosts("2222")
          .Rows(),
      On("514373766435731356554436466541171177",
         Tr("Check your opponent's threats too, since they can upset the count: here Yellow's "
            "even threat lies lower, and wins first."))
          .Threats()
          .Ghosts("22")
          .Rows(),
      On("35536535", Tr("Look early for a line whose gap is in your kind of row: disc 1 makes an "
                        "odd threat, and is Red's only winning move."))
          .Ghosts("3")
          .Threats()
          .Rows()};
}

std::vector<Exhibit> FollowUpSlides() {
  return {On("54444454", Tr("To follow up is to answer each of your opponent's discs right on top "
                            "of it, as Yellow does here."))
              .Ghosts("336655"),
          On("54444454", Tr("If every column has an even number of empty cells at Red's turn, "
                            "follow-up secures all the empty cells of even rows for Yellow."))
              .EvenCells(),
          On("54444454", Tr("To see whether that is safe, picture Red's discs in all the lit "
                            "cells: they complete no line, so Red cannot win."))
              .LitWhere([](int /*column*/, int row) { return row % 2 == 1; })
              .Rows(),
          On("54444454", Tr("Then picture Yellow's: they complete a line in the top row, so Yellow "
                            "wins by follow-up alone."))
              .EvenCells()
              .WinningLine(),
          On("5444445", Tr("If just one column has an odd number of empty cells, Yellow can play "
                           "there first, and follow up from then on."))
              .Ghosts("4")
              .EvenCells(),
          On("333433444464", Tr("Two playable cells can also form a pair: if Red takes one, Yellow "
                                "takes the other, which stops Red's line through both."))
              .Pair()};
}

std::vector<Exhibit> OpeningSlides() {
  return {
      On("start", Tr("With best play on both sides, whoever moves first wins, but only by "
                     "starting in the middle column."))
          .Ghosts("4"),
      On("start", Tr("Starting in a lit cell only draws, and starting further out loses."))
          .Playable("35"),
      On("44", Tr("If Yellow answers on top, stay in the middle: Red's discs 1 and 3 are the "
                  "only moves that keep the win."))
          .Ghosts("444"),
      On("444444", Tr("If Yellow then fills the middle column, play right beside it: only the "
                      "lit cells keep the win."))
          .Playable("35"),
      On("43", Tr("If Yellow answers beside your first disc, leave a gap on the other side: "
                  "only the lit cells keep the win."))
          .Playable("67"),
      On("42", Tr("If Yellow answers two columns away, play on top of that disc, or just as "
                  "far away on the other side."))
          .Playable("26"),
      On("41", Tr("If Yellow answers at the edge, the middle column wins soonest.")).Playable("4")};
}

}  // namespace

std::vector<Exhibit> SlidesOn(Topic topic) {
  constexpr std::array<std::vector<Exhibit> (*)(), topicCount> byTopic = {
      ThreatSlides,       CentreSlides,        OpenThreeSlides,
      DoubleThreatSlides, StackedThreatSlides, ForcedSequenceSlides,
      OddAndEvenSlides,   FollowUpSlides,      OpeningSlides};
  return byTopic[static_cast<int>(topic)]();
}

}  // namespace qd::connect4
