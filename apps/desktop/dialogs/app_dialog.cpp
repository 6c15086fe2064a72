#include "desktop/dialogs/app_dialog.h"

#include "desktop/dialogs/dialog_pictures.h"
#include "desktop/dialogs/form.h"
#include "desktop/look/button_painter.h"
#include "desktop/look/drawing.h"
#include "desktop/look/theme.h"
#include "desktop/scene/painter.h"
#include "desktop/shell/app_link.h"
#include "desktop/shell/words.h"
#include "desktop/widgets/controls.h"
#include "desktop/widgets/layout.h"
#include "desktop/widgets/row_list.h"
#include "desktop/widgets/toast.h"

namespace qd::desktop {
namespace {

constexpr QSize cardSize(184, 212);

bool IsGallery(const app::Dialog& dialog) {
  return !dialog.options.empty() && dialog.options.front().picture;
}

int WidthFor(const app::Dialog& dialog) {
  if (IsGallery(dialog)) return 5 * cardSize.width() + 64;
  if (dialog.preview) return 780;
  if (dialog.fields.size() > 1) return 580;
  return dialog.kind == app::Dialog::Kind::Progress ? 420 : 500;
}

/// The height of each option, with room for the longest help to wrap.
int OptionHeight(const app::Dialog& dialog, const std::vector<ListRow>& rows) {
  if (IsGallery(dialog)) {
    constexpr int withOneLine = 162;
    int height = cardSize.height();
    for (const ListRow& row : rows)
      height = std::max(height, withOneLine + HeightOfWrapping(row.detail, cardSize.width() - 22));
    return height;
  }
  int height = rows.front().detail.isEmpty() ? 44 : 52;
  for (const ListRow& row : rows) {
    // What the margins, a scroll bar, a picture and a tick leave.
    const int width = WidthFor(dialog) - 82 - (row.picture ? 80 : 0) - (row.ticked ? 32 : 0);
    height = std::max(height, 44 + HeightOfWrapping(row.detail, width));
  }
  return height;
}

}  // namespace

AppDialog::AppDialog(QWidget* window, AppLink& link, const app::Dialog& dialog)
    : Dialog(window, OwnText(dialog.title), WidthFor(dialog)),
      link_(link),
      error_(new Label(Label::Role::Body)) {
  AddContent(dialog);
  RowList* options = dialog.options.empty() ? nullptr : AddOptions(dialog);
  if (dialog.kind == app::Dialog::Kind::Progress)
    Body()->addWidget(progress_ = new ProgressBar(OwnText(dialog.title)));
  error_->setForegroundRole(QPalette::BrightText);
  Body()->addWidget(error_);
  AddButtons(dialog, options);
  if (form_ != nullptr) form_->FocusFirstText();
}

void AppDialog::AddContent(const app::Dialog& dialog) {
  if (dialog.text.empty() && dialog.fields.empty()) return;
  QBoxLayout* column = Column(12);
  if (dialog.name == "victory") {
    auto* trophy = new Canvas(DrawTrophy);
    trophy->setFixedHeight(110);
    column->addWidget(trophy);
  }
  if (!dialog.text.empty()) {
    auto* text = new Label(Label::Role::Body, OwnLines(dialog.text));
    if (dialog.name == "victory") text->setAlignment(Qt::AlignHCenter);
    column->addWidget(text);
    setAccessibleDescription(text->text());
  }
  if (!dialog.fields.empty()) column->addWidget(form_ = new Form(link_, dialog.fields));
  QBoxLayout* row = Row(18, Grow{Scrolling(column)});
  if (dialog.preview) row->addWidget(MakePreview(), 0, Qt::AlignTop);
  Body()->addLayout(row);
}

QWidget* AppDialog::MakePreview() {
  preview_ = new Canvas([this](QPainter& painter, const QRectF& box) {
    const QRectF sheet(box.topLeft(),
                       QSizeF(page_->width, page_->height).scaled(box.size(), Qt::KeepAspectRatio));
    PaintPage(painter, *page_, sheet);
    StrokeRounded(painter, sheet, 1, CurrentTheme().muted, 1);
  });
  preview_->setFixedSize(240, 340);
  preview_->setAccessibleName(QTr("Preview of the first page"));
  return preview_;
}

RowList* AppDialog::AddOptions(const app::Dialog& dialog) {
  std::vector<ListRow> rows;
  for (const app::Option& option : dialog.options) {
    rows.push_back({.title = OwnText(option.offer.title),
                    .detail = OwnText(option.offer.help),
                    .picture = PictureOf(dialog, rows.size()),
                    .ticked = option.offer.checked.value_or(false)});
  }
  auto* list = new RowList(OwnText(dialog.title), OptionHeight(dialog, rows));
  if (IsGallery(dialog)) list->ShowAsGallery(cardSize.width());
  list->SetRows(static_cast<int>(rows.size()), [rows](int row) { return rows[row]; });
  list->SetCurrent(dialog.preferred);
  list->OnChosen(
      [this, options = dialog.options](int row) { link_.Do(options[row].offer.action); });
  Body()->addWidget(list);
  list->setFocus();
  return list;
}

void AppDialog::AddButtons(const app::Dialog& dialog, RowList* options) {
  for (const app::Offer& offer : dialog.buttons) {
    const bool primary =
        options == nullptr && progress_ == nullptr && &offer == &dialog.buttons.back();
    AddToFoot(new Button(primary ? Button::Kind::Primary : Button::Kind::Plain, {},
                         Text(offer.label), [this, action = offer.action] { link_.Do(action); }));
  }
  if (options == nullptr) return;
  AddToFoot(new Button(Button::Kind::Primary, {}, Text(dialog.chooseLabel),
                       [options] { options->ChooseCurrent(); }));
}

void AppDialog::Show(const app::Dialog& dialog) {
  if (form_ != nullptr) form_->Show(dialog.fields);
  if (std::exchange(page_, dialog.preview) != dialog.preview) preview_->update();
  if (progress_ != nullptr && dialog.total > 0) {
    constexpr int steps = 1000;
    progress_->setRange(0, steps);
    progress_->setValue(static_cast<int>(dialog.done * steps / dialog.total));
  }
  error_->setVisible(!dialog.error.empty());
  SetAndAnnounce(error_, OwnText(dialog.error));
}

void AppDialog::reject() { link_.Do({"dialog.close"}); }

}  // namespace qd::desktop
