#pragma once

#include "store/scores.h"

class QPainter;
class QRectF;

namespace qd::desktop {

/// Plots a level's times in the order in which they were made, with their median.
void DrawTimes(QPainter& painter, const QRectF& box, const store::SudokuLevelScores& scores);

/// Draws the shares of wins, draws and losses as one bar. Draws are hatched and losses hollow.
void DrawRecordBar(QPainter& painter, const QRectF& box, const store::ConnectFourRecord& record);

}  // namespace qd::desktop
