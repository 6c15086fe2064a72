#pragma once

#include <QPointer>
#include <functional>
#include <optional>
#include <vector>

#include "app/action.h"
#include "desktop/shell/key_map.h"
#include "desktop/widgets/button.h"

class QMenu;

namespace qd::desktop {

class Choice;

/// Makes the buttons of a window. Each sends an action, and takes its words, icon and state from
/// what the application offers.
class ActionButtons {
 public:
  /// What a button stands for just now. With nothing, it is hidden.
  using Source = std::function<std::optional<app::Offer>()>;

  ActionButtons(AppLink& link, KeyMap keys, int view = 0)
      : link_(link), keys_(std::move(keys)), view_(view) {}

  Button* Plain(std::string_view id) { return Push(Button::Kind::Plain, Row(id)); }
  Button* Primary(std::string_view id) { return Push(Button::Kind::Primary, Row(id)); }
  ToolButton* Tool(std::string_view id) { return Follow(new ToolButton("plus", {}), Row(id)); }
  IconButton* Small(std::string_view id) { return Follow(new IconButton({}, {}), Row(id)); }
  Button* Push(Button::Kind kind, Source source) {
    return Follow(new Button(kind, {}, {}), std::move(source));
  }
  template <typename Kind>
  Kind* Follow(Kind* button, Source source) {
    Add(button, std::move(source));
    return button;
  }

  /// Counts a widget that does the same by other means as this action's button.
  void StandIn(QWidget* widget, std::string id) { standIns_.emplace_back(widget, std::move(id)); }

  /// Brings every button up to date.
  void Refresh();
  /// Whether a button for this offer is in sight.
  bool Shows(const app::Offer& offer) const;
  /// Adds the offers to a menu, each with its key.
  void Fill(QMenu& menu, const std::vector<app::Offer>& offers) const;
  const KeyMap& Keys() const { return keys_; }

 private:
  struct Follower {
    QPointer<QAbstractButton> button;
    Source source;
    std::optional<app::Offer> shown;
  };

  Source Row(std::string_view id) const;
  void Add(QAbstractButton* button, Source source);
  void Dress(Follower& follower) const;

  AppLink& link_;
  KeyMap keys_;
  int view_;
  std::vector<Follower> followers_;
  std::vector<std::pair<QPointer<QWidget>, std::string>> standIns_;
};

/// A menu that deletes itself when it closes.
QMenu* PassingMenu(QWidget* owner);

/// Offers of which one is checked, side by side.
Choice* ChoiceOf(AppLink& link, const std::vector<app::Offer>& offers,
                 const QStringList& icons = {});

/// The offer at an index, if there are so many.
inline std::optional<app::Offer> ItemOf(const std::vector<app::Offer>& offers, std::size_t index) {
  return index < offers.size() ? std::optional(offers[index]) : std::nullopt;
}

/// The index of the first offer that is checked.
int CheckedIndex(const std::vector<app::Offer>& offers);

}  // namespace qd::desktop
