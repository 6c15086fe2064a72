#pragma once

#include <QListView>
#include <functional>

namespace qd::desktop {

/// What one row of a RowList shows.
struct ListRow {
  QString title;
  QString detail;
  /// A few words at the right.
  QString aside;
  /// Draws a small picture at the left, if it is set.
  std::function<void(QPainter&, const QRectF&)> picture;
  /// Whether it bears a tick, before the words at the right.
  bool ticked = false;
};

/// A list that asks only for the rows in sight, so that its length costs nothing.
class RowList : public QListView {
 public:
  RowList(const QString& name, int rowHeight);

  /// Sets the rows side by side as cards of at least that width, each with its picture over its
  /// words.
  void ShowAsGallery(int width);
  /// Replaces the rows, and makes the first one current.
  void SetRows(int count, std::function<ListRow(int)> rowAt);
  /// Sets what stands in place of the rows when there are none.
  void SetEmptyText(const QString& text) { emptyText_ = text; }
  /// The current row, or -1.
  int Current() const { return currentIndex().row(); }
  void SetCurrent(int row);
  /// Sets what happens when another row becomes current.
  void OnCurrent(std::function<void(int)> act) { current_ = std::move(act); }
  /// Sets what Enter or a double click does.
  void OnChosen(std::function<void(int)> act) { chosen_ = std::move(act); }
  /// Does that for the current row.
  void ChooseCurrent();

  /// Room for every row, within reason.
  QSize sizeHint() const override;
  /// Jumps to a row by its first letters, in a list short enough to be searched at each key.
  void keyboardSearch(const QString& search) override;

 protected:
  void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
  void keyPressEvent(QKeyEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  class Model;
  class Delegate;

  /// The width at which a line of cards fills the list.
  int FillingWidth() const;

  Model* model_;
  int rowHeight_;
  /// 0 unless it is a gallery.
  int cardWidth_ = 0;
  QString emptyText_;
  std::function<void(int)> current_;
  std::function<void(int)> chosen_;
};

}  // namespace qd::desktop
