#pragma once

#include <QCoreApplication>

#include "desktop/shell/screen.h"
#include "store/store.h"

namespace qd::desktop {

class RowList;

/// The unfinished games, to resume, name or delete; and export and import of everything.
class SavesScreen : public Screen {
  Q_DECLARE_TR_FUNCTIONS(SavesScreen)

 public:
  explicit SavesScreen(Shell& shell);

 private:
  QAction* AddForCurrent(const QString& text, const QList<QKeySequence>& keys,
                         std::function<void(const store::Save&)> act);
  void Rename(const store::Save& save);
  void Delete(const store::Save& save);
  void Reload();

  RowList* list_;
  std::vector<store::Save> saves_;
  std::vector<QAction*> needingSave_;
};

}  // namespace qd::desktop
