#include "desktop/widgets/grid_widget.h"

#include <QAccessibleWidget>
#include <map>

namespace qd::desktop {
namespace {

class AccessibleCell : public QAccessibleInterface {
 public:
  AccessibleCell(GridWidget* grid, int index) : grid_(grid), index_(index) {}

  int Index() const { return index_; }

  bool isValid() const override { return grid_ && index_ < grid_->SpokenCount(); }
  QObject* object() const override { return nullptr; }
  QAccessible::Role role() const override { return QAccessible::Cell; }
  QAccessibleInterface* parent() const override {
    return QAccessible::queryAccessibleInterface(grid_);
  }
  QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
  QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
  int childCount() const override { return 0; }
  int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
  void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

  QString text(QAccessible::Text kind) const override {
    if (!isValid()) return {};
    const GridWidget::SpokenCell cell = grid_->Speak(index_);
    // Screen readers say a cell's name and description, but seldom ask for its value.
    if (kind == QAccessible::Name) return cell.place + ": " + cell.value;
    if (kind == QAccessible::Value) return cell.value;
    return kind == QAccessible::Description ? cell.remarks : QString();
  }

  QRect rect() const override {
    return isValid() ? grid_->Speak(index_).box.translated(grid_->mapToGlobal(QPoint())) : QRect();
  }

  QAccessible::State state() const override {
    if (!isValid()) return {};
    QAccessible::State state = grid_->Speak(index_).state;
    state.focusable = true;
    state.focused = grid_->hasFocus() && grid_->SpokenCursor() == index_;
    return state;
  }

 private:
  QPointer<GridWidget> grid_;
  int index_;
};

class AccessibleGrid : public QAccessibleWidget {
 public:
  explicit AccessibleGrid(GridWidget* grid) : QAccessibleWidget(grid, QAccessible::Table) {}
  ~AccessibleGrid() override {
    for (const auto& [index, id] : cells_) QAccessible::deleteAccessibleInterface(id);
  }

  int childCount() const override { return Grid() != nullptr ? Grid()->SpokenCount() : 0; }

  QAccessibleInterface* child(int index) const override {
    if (index < 0 || index >= childCount()) return nullptr;
    if (!cells_.contains(index)) {
      cells_[index] = QAccessible::registerAccessibleInterface(new AccessibleCell(Grid(), index));
    }
    return QAccessible::accessibleInterface(cells_[index]);
  }

  int indexOfChild(const QAccessibleInterface* child) const override {
    const auto* cell = dynamic_cast<const AccessibleCell*>(child);
    return cell != nullptr ? cell->Index() : -1;
  }

  QAccessibleInterface* focusChild() const override {
    return Grid() != nullptr ? child(Grid()->SpokenCursor()) : nullptr;
  }

 private:
  /// Null while the widget is being destroyed.
  GridWidget* Grid() const { return dynamic_cast<GridWidget*>(object()); }

  mutable std::map<int, QAccessible::Id> cells_;
};

QAccessibleInterface* MakeAccessible(const QString& /*className*/, QObject* object) {
  auto* grid = dynamic_cast<GridWidget*>(object);
  return grid != nullptr ? new AccessibleGrid(grid) : nullptr;
}

}  // namespace

GridWidget::GridWidget() {
  QAccessible::installFactory(MakeAccessible);
  setFocusPolicy(Qt::StrongFocus);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void GridWidget::Tell(int index, QAccessible::Event what) {
  if (!QAccessible::isActive()) return;
  QAccessibleEvent event(this, what);
  event.setChild(index);
  QAccessible::updateAccessibility(&event);
}

}  // namespace qd::desktop
