#pragma once

class QPainter;
class QRectF;

namespace qd::connect4 {
class Game;
}

namespace qd::desktop {

/// Draws the two players, one above the other, and marks the one who is to move or has won.
void DrawPlayers(QPainter& painter, const QRectF& box, const connect4::Game& game);

/// Draws the columns played as rows of chips: the latest, if not all of them fit.
void DrawMoves(QPainter& painter, const QRectF& box, const connect4::Game& game);

}  // namespace qd::desktop
