#include "desktop/shell/background.h"

#include "desktop/look/drawing.h"
#include "desktop/look/theme.h"
#include "desktop/shell/actions.h"
#include "desktop/shell/words.h"
#include "desktop/widgets/controls.h"
#include "desktop/widgets/layout.h"
#include "desktop/widgets/sheet.h"

namespace qd::desktop {

Background::Background(QWidget* window)
    : window_(window), task_(Posting(this, [this] { Finish(); })) {
  // Work that ends sooner than this would only make a sheet flash.
  patience_.setInterval(300);
  patience_.setSingleShot(true);
  connect(&patience_, &QTimer::timeout, this, [this] { ShowProgress(); });
}

Background::~Background() { Cancel(); }

void Background::Start(const QString& doing, const QString& failure, Shell::Work work) {
  Cancel();
  doing_ = doing;
  failure_ = failure;
  task_.Start(std::move(work));
  patience_.start();
}

void Background::Cancel() {
  task_.Cancel();
  HideProgress();
}

void Background::ShowProgress() {
  const Duration began = SteadyNow();
  auto* spent = new Label(Label::Role::Note, tr("Working…"));
  auto* bar = new Picture([began](QPainter& painter, const QRectF& box) {
    const double phase = static_cast<double>((SteadyNow() - began).count() % 1600) / 1600;
    const QRectF runner((phase * 1.3 - 0.3) * box.width(), 0, 0.3 * box.width(), box.height());
    FillRounded(painter, box, 3, CurrentTheme().control);
    FillRounded(painter, runner & box, 3, CurrentTheme().accent);
  });
  bar->setFixedHeight(6);
  auto* frames = new QTimer(bar);
  connect(frames, &QTimer::timeout, bar, [=] {
    bar->update();
    spent->setText(tr("Working… %1").arg(TimeText(SteadyNow() - began)));
  });
  frames->start(40);

  sheet_ = new Sheet(window_, doing_);
  sheet_->Body()->addLayout(Column(10, bar, spent));
  sheet_->AddButton(Button::Kind::Plain, tr("Cancel"));
  sheet_->OnDismissed([this] { task_.Cancel(); });
}

void Background::HideProgress() {
  patience_.stop();
  if (!sheet_) return;
  sheet_->OnDismissed({});
  std::exchange(sheet_, nullptr)->Dismiss();
}

void Background::Finish() {
  Attempt(window_, failure_, [this] {
    const std::optional<std::function<void()>> finish = task_.Take();
    if (!finish) return;
    HideProgress();
    (*finish)();
  });
  if (!task_.Busy()) HideProgress();
}

}  // namespace qd::desktop
