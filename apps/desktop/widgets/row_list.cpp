#include "desktop/widgets/row_list.h"

#include <QAbstractListModel>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <algorithm>

#include "desktop/look/button_painter.h"
#include "desktop/look/drawing.h"
#include "desktop/look/icons.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/translate.h"

namespace qd::desktop {

class RowList::Model : public QAbstractListModel {
 public:
  using QAbstractListModel::QAbstractListModel;

  void Reset(int count, std::function<ListRow(int)> rowAt) {
    beginResetModel();
    count_ = count;
    rowAt_ = std::move(rowAt);
    endResetModel();
  }
  ListRow At(const QModelIndex& index) const { return rowAt_(index.row()); }

  int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count_; }
  QVariant data(const QModelIndex& index, int role) const override {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole)) return {};
    const ListRow row = At(index);
    if (role == Qt::DisplayRole) return row.title;
    QStringList parts{row.title, row.detail, row.aside, row.ticked ? QTr("ticked") : QString()};
    parts.removeAll(QString());
    return parts.join(", ");
  }

 private:
  int count_ = 0;
  std::function<ListRow(int)> rowAt_;
};

class RowList::Delegate : public QAbstractItemDelegate {
 public:
  Delegate(RowList* list, int height) : QAbstractItemDelegate(list), list_(list), height_(height) {}

  QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                 const QModelIndex& /*index*/) const override {
    return {list_->cardWidth_ > 0 ? list_->FillingWidth() : 100, height_};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override {
    const Theme& theme = CurrentTheme();
    const ListRow row = list_->model_->At(index);
    QRectF box = Inset(option.rect, 1);
    if (option.state.testFlag(QStyle::State_Selected)) {
      FillRounded(*painter, box, 9, theme.Tint(theme.accent, 0.13));
      StrokeRounded(*painter, box, 9, theme.accent, list_->hasFocus() ? 2 : 1);
    } else if (option.state.testFlag(QStyle::State_MouseOver)) {
      FillRounded(*painter, box, 9, theme.Tint(theme.text, 0.05));
    }
    box.adjust(10, 0, -10, 0);
    if (list_->cardWidth_ > 0) return PaintCard(*painter, box, row);
    if (row.picture) {
      const double side = height_ - 14;
      row.picture(*painter, {box.left() - 2, box.top() + 6, side, side});
      box.setLeft(box.left() + side + 10);
    }
    const QFont small = Font(13, QFont::Medium);
    DrawText(*painter, box, row.aside, small, theme.muted, Qt::AlignRight);
    box.setRight(box.right() - QFontMetrics(small).horizontalAdvance(row.aside) - 8);
    if (row.ticked) {
      const QPointF centre(box.right() - 12, box.center().y());
      FillRounded(*painter, Square(centre, 22), 11, theme.good);
      DrawIcon(*painter, "tick", Square(centre, 14), theme.surface);
      box.setRight(box.right() - 32);
    }
    DrawTitleAndDetail(*painter, box, row.title, Font(14, QFont::Medium), row.detail);
  }

 private:
  static void PaintCard(QPainter& painter, const QRectF& box, const ListRow& row) {
    const double side = std::min(105.0, box.height() / 2);
    if (row.picture) row.picture(painter, {box.center().x() - side / 2, box.top() + 9, side, side});
    const QRectF words = box.adjusted(0, side + 12, 0, -2);
    DrawText(painter, {words.topLeft(), QSizeF(words.width(), 22)}, row.title,
             Font(14, QFont::DemiBold), CurrentTheme().text);
    painter.setFont(Font(12));
    painter.setPen(CurrentTheme().muted);
    painter.drawText(words.adjusted(0, 22, 0, 0), Qt::AlignHCenter | Qt::TextWordWrap, row.detail);
  }

  RowList* list_;
  int height_;
};

RowList::RowList(const QString& name, int rowHeight)
    : model_(new Model(this)), rowHeight_(rowHeight) {
  setAccessibleName(name);
  setModel(model_);
  setItemDelegate(new Delegate(this, rowHeight));
  setUniformItemSizes(true);
  setFrameShape(QFrame::NoFrame);
  setVerticalScrollMode(ScrollPerPixel);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setMinimumHeight(rowHeight);
  verticalScrollBar()->setAttribute(Qt::WA_OpaquePaintEvent, false);
  viewport()->setAttribute(Qt::WA_Hover);
}

void RowList::ShowAsGallery(int width) {
  cardWidth_ = width;
  setFlow(LeftToRight);
  setWrapping(true);
  setResizeMode(Adjust);
}

int RowList::FillingWidth() const {
  // Qt keeps room for the scroll bar, and wraps a card that touches it.
  const int room = maximumViewportSize().width() - verticalScrollBar()->sizeHint().width() - 2;
  return std::max(cardWidth_, room / std::max(1, room / cardWidth_));
}

void RowList::SetRows(int count, std::function<ListRow(int)> rowAt) {
  model_->Reset(count, std::move(rowAt));
  SetCurrent(0);
}

void RowList::SetCurrent(int row) { setCurrentIndex(model_->index(row)); }

void RowList::ChooseCurrent() {
  if (chosen_ && Current() >= 0) chosen_(Current());
}

QSize RowList::sizeHint() const {
  return {256, rowHeight_ * std::clamp(model_->rowCount({}), 1, 24)};
}

void RowList::keyboardSearch(const QString& search) {
  if (model_->rowCount({}) <= 200) QListView::keyboardSearch(search);
}

void RowList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
  QListView::currentChanged(current, previous);
  if (current_ && current.isValid()) current_(current.row());
}

void RowList::keyPressEvent(QKeyEvent* event) {
  const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
  if (enter && chosen_ && Current() >= 0) {
    chosen_(Current());
  } else {
    QListView::keyPressEvent(event);
  }
}

void RowList::mouseDoubleClickEvent(QMouseEvent* event) {
  const QModelIndex index = indexAt(event->pos());
  if (chosen_ && index.isValid()) chosen_(index.row());
}

void RowList::paintEvent(QPaintEvent* event) {
  QListView::paintEvent(event);
  if (model_->rowCount({}) > 0) return;
  QPainter painter(viewport());
  painter.setPen(CurrentTheme().muted);
  painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                   emptyText_);
}

}  // namespace qd::desktop
