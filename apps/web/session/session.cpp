#include "web/session/session.h"

#include "common/translate.h"
#include "scene/theme.h"
#include "sudoku/scene/cell_scene.h"
#include "web/screen/state_json.h"

namespace qd::web {
namespace {

PictureWish WishIn(const nlohmann::json& wish) {
  return {wish.at("name"),  wish.at("index"),    {0, 0, wish.at("width"), wish.at("height")},
          wish.at("theme"), wish.at("progress"), wish.value("keeps", false)};
}

store::Trouble TroubleIn(const nlohmann::json& trouble) {
  using Kind = store::Trouble::Kind;
  const std::string kind = trouble.at("kind");
  const std::string path = Tr("This browser's storage");
  if (kind == "newer") return {Kind::Newer, path};
  if (kind == "removed") return {Kind::Removed, path};
  const std::string cause = kind == "full"
                                ? Tr("it is full")
                                : Tr("the browser refuses it ({reason})",
                                     Arg("reason", trouble.at("cause").get<std::string>()));
  return {Kind::NotSaving, path, cause};
}

nlohmann::json ChangesJson(const Changes& changes) {
  nlohmann::json texts = nlohmann::json::object();
  for (const auto& [key, text] : changes) texts[key] = text ? nlohmann::json(*text) : nullptr;
  return texts;
}

}  // namespace

Session::Session(Records records, std::string address, app::FrontEnd basis, TextMeasure measure)
    : host_(std::move(records), std::move(address)),
      app_(host_, WithAbilities(std::move(basis))),
      pictures_(app_, std::move(measure)) {}

app::FrontEnd Session::WithAbilities(app::FrontEnd basis) {
  const auto ask = [this](const char* kind, const std::string& text) {
    requests_.push_back({{"kind", kind}, {"text", text}});
  };
  basis.name = "web";
  basis.copy = [ask](const std::string& text) { ask("copy", text); };
  basis.share = [ask](const std::string& link) { ask("share", link); };
  basis.paste = [ask] { ask("paste", ""); };
  basis.chooseFile = [ask](const app::FileWish& wish) {
    ask(wish.purpose == app::FileWish::Purpose::Open ? "open" : "save", wish.name);
  };
  basis.print = [this, ask](std::shared_ptr<const app::Pages> pages) {
    toPrint_ = std::move(pages);
    ask("print", "");
  };
  return basis;
}

std::string Session::Call(const std::string& name, const std::string& arguments) {
  const Json given = Json::parse(arguments);
  std::optional<Json> answer = Look(name, given);
  if (!answer) answer = Change(name, given);
  if (!answer) throw std::logic_error("no such call: " + name);
  return answer->dump(-1, ' ', false, Json::error_handler_t::replace);
}

void Session::HandFile(const std::string& file, std::string text) {
  host_.Files().Hand(file, std::move(text));
}

std::string Session::TakeErrand(int job) {
  auto errand = errands_.extract(job);
  return errand ? std::move(errand.mapped()) : std::string();
}

void Session::Hear(int job, std::string progress) {
  host_.Hear(job, UnpackProgress(std::move(progress)));
}

void Session::Finish(int job, std::string reply) {
  host_.Finish(job, UnpackReply(std::move(reply)));
}

Session::Json Session::TakeEffects() {
  Json orders = Json::array();
  for (Order& order : host_.TakeOrders()) {
    orders.push_back({{"id", order.id}, {"early", order.early}, {"needsBook", order.needsBook}});
    errands_[order.id] = std::move(order.errand);
  }
  return {{"changes", ChangesJson(host_.Storage().TakeChanges())},
          {"orders", std::move(orders)},
          {"running", host_.Running()},
          {"downloads", host_.Files().TakeDownloads()},
          {"requests", std::exchange(requests_, Json::array())}};
}

Session::Json Session::State() {
  Json state = StateJson(app_);
  state["stamps"] = pictures_.Stamps();
  for (const char* key : {"web.theme", "animations", "sudoku.clock", "desktop.notes-in-place"}) {
    state["settings"][key] = app_.Setting(key);
  }
  return state;
}

std::optional<Session::Json> Session::Change(const std::string& name, const Json& arguments) {
  if (name == "do") {
    return app_.Do({arguments.at("id"), arguments.at("argument"), arguments.at("view")});
  }
  if (name == "effects") return TakeEffects();
  if (name == "state") return State();
  if (name == "poll") {
    const bool due = host_.TakeWake();
    if (due) app_.Poll();
    return due;
  }
  if (name == "pages") {
    Json pages = Json::array();
    if (const auto all = std::exchange(toPrint_, nullptr)) {
      for (const scene::Page& page : *all) pages.push_back(pictures_.Sheet(page));
    }
    return pages;
  }
  if (name == "tick") {
    app_.Tick();
  } else if (name == "reword") {
    app_.Poll();
  } else if (name == "hide") {
    app_.SetHidden(arguments);
  } else if (name == "shutdown") {
    app_.Shutdown();
  } else if (name == "remember") {
    app_.Remember(arguments.at("key"), arguments.at("value"));
  } else if (name == "saving") {
    host_.Storage().SetSaving(arguments);
    host_.Wake();
  } else if (name == "trouble") {
    host_.Report(TroubleIn(arguments));
    host_.Wake();
  } else if (name == "fail") {
    host_.Finish(arguments.at("job"), {app::JobFailure{arguments.at("reason")}});
  } else {
    return std::nullopt;
  }
  return Json();
}

std::optional<Session::Json> Session::Look(const std::string& name, const Json& arguments) {
  if (name == "draw") return pictures_.Draw(WishIn(arguments));
  if (name == "describe") return ToJson(app_.Describe(arguments.get<std::string>()));
  if (name == "clock") return FormatDuration(app_.Elapsed());
  if (name == "duration") return FormatDuration(Duration(arguments.get<std::int64_t>()));
  if (name == "colourLetter") return sudoku::ColourLetter(arguments);
  if (name == "menu") return ToJson(app_.GetMenu());
  if (name == "row") return ToJson(app_.Row(arguments));
  if (name == "theme") return ThemeJson(arguments.get<std::string>());
  if (name == "recall") return app_.Recall(arguments);
  if (name == "records") return host_.Storage().All();
  if (name == "noteAt") {
    return pictures_.NoteAt(WishIn(arguments), {arguments.at("x"), arguments.at("y")});
  }
  if (name == "digitName") return sudoku::DigitName(arguments.get<int>());
  const app::Dialog* dialog = app_.GetDialog();
  if (name == "exhibit") {
    const std::size_t index = arguments.at("index");
    const auto picture = dialog != nullptr && index < dialog->options.size()
                             ? dialog->options[index].picture
                             : nullptr;
    const scene::ThemeKind theme = scene::ThemeNamed(arguments.at("theme").get<std::string>());
    return picture ? pictures_.Sheet(*picture, PaletteOf(theme)) : Json();
  }
  if (name != "preview") return std::nullopt;
  return dialog != nullptr && dialog->preview ? pictures_.Sheet(*dialog->preview) : Json();
}

}  // namespace qd::web
