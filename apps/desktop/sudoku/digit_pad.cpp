#include "desktop/sudoku/digit_pad.h"

#include <QGridLayout>
#include <QPainter>
#include <QStyleOption>

#include "desktop/look/button_painter.h"
#include "desktop/look/drawing.h"
#include "desktop/look/theme.h"
#include "desktop/scene/painter.h"
#include "desktop/shell/words.h"
#include "desktop/widgets/button.h"
#include "sudoku/scene/cell_scene.h"
#include "sudoku/scene/shapes.h"

namespace qd::desktop {

class DigitPad::Key : public Button {
 public:
  Key(int digit, const std::function<void(int)>& pressed)
      : Button(Kind::Plain, {}, Text(sudoku::DigitName(digit)),
               [digit, pressed] { pressed(digit); }),
        digit_(digit) {
    setCheckable(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  }

  void SetFace(Face face) {
    if (std::exchange(face_, face) == face) return;
    setChecked(face.picked);
    setAccessibleName(face.colour ? QTr("Colour {number}", Arg("number", digit_)) : text());
    setAccessibleDescription(
        face.left >= 0 ? Text(TrPlural("{count} left", "{count} left", face.left)) : QString());
    update();
  }

  QSize sizeHint() const override { return {36, 34}; }
  QSize minimumSizeHint() const override { return {22, 22}; }

 protected:
  /// Whether it is picked is for the game to say.
  void nextCheckState() override {}

  void paintEvent(QPaintEvent* /*event*/) override {
    QStyleOptionButton option;
    initStyleOption(&option);
    QPainter painter(this);
    DrawGround(painter, option, GroundOf(option));
    const Theme& theme = CurrentTheme();
    const QColor& ink = theme.onAccent;
    const QRectF box = rect();
    if (face_.colour) {
      FillRounded(painter, Inset(box, 4), 6, theme.Tint(theme.marks.at(digit_ - 1), 0.5));
      DrawFigure(painter, box.center(), QString::fromStdString(sudoku::ColourLetter(digit_)),
                 Font(13, QFont::DemiBold), theme.text);
      return;
    }
    if (face_.shape) {
      scene::Scene shape;
      sudoku::DrawShape(
          shape, ToScene(Square(box.center(), std::min(box.height(), box.width()) * 0.55)), digit_);
      Paint(painter, shape);
      DrawFigure(painter, box.bottomLeft() + QPointF(10, -10), text(), Font(11, QFont::Medium),
                 face_.picked ? ink : theme.muted);
      return;
    }
    const bool done = face_.left == 0;
    const QColor faint = face_.picked ? ink : theme.muted;
    DrawFigure(painter, box.center(), text(),
               Font(std::min(28.0, box.height() * 0.52), QFont::Medium),
               done           ? Faded(faint, 0.5)
               : face_.picked ? ink
                              : theme.accent);
    const QPointF corner(box.right() - 13, box.top() + 12);
    if (done) DrawIcon(painter, "tick", Square(corner, 13), face_.picked ? ink : theme.good);
    if (face_.left > 0)
      DrawFigure(painter, corner, QString::number(face_.left), Font(11, QFont::Medium), faint);
  }

 private:
  int digit_;
  Face face_;
};

DigitPad::DigitPad(Layout layout, std::function<void(int)> pressed)
    : layout_(layout), pressed_(std::move(pressed)) {
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins(0, 0, 0, 0);
  grid->setSpacing(layout == Layout::Block ? 6 : 3);
  SetCount(sudoku::classicSize);
}

void DigitPad::SetCount(int keys) {
  if (keys == count_) return;
  count_ = keys;
  const bool many = keys > sudoku::classicSize;
  const int columns = layout_ == Layout::Line ? (many ? (keys + 1) / 2 : keys)
                      : many                  ? 4
                      : keys > 4              ? 3
                                              : 2;
  auto* grid = static_cast<QGridLayout*>(layout());
  // Keys are only hidden, since one of them may be in the middle of its click.
  while (std::ssize(keys_) < keys)
    keys_.push_back(new Key(static_cast<int>(keys_.size()) + 1, pressed_));
  for (int index = 0; Key * key : keys_) {
    grid->removeWidget(key);
    if (index < keys) grid->addWidget(key, index / columns, index % columns);
    key->setVisible(index++ < keys);
  }
}

void DigitPad::SetFace(int digit, Face face) { keys_.at(digit - 1)->SetFace(face); }

}  // namespace qd::desktop
