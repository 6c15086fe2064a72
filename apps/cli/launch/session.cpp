#include "cli/launch/session.h"

#include "app/app.h"
#include "app/host.h"
#include "cli/output.h"
#include "cli/play/console.h"
#include "common/lists.h"
#include "common/text.h"
#include "common/translate.h"
#include "store/files.h"
#include "terminal/paper.h"
#include "terminal/terminal.h"

namespace qd::cli {
namespace {

bool CanFillScreen() {
  if (!InputIsTerminal() || !OutputIsTerminal()) return false;
  const std::optional<std::string> cause = terminal::WhyUnusable();
  if (!cause) return true;
  // Not Complain, whose code for clearing the line such a terminal would print.
  fmt::print(stderr, "quadrille: {}\n",
             JoinSentences({*cause, Tr("Playing line by line instead.")}));
  return false;
}

std::string OpenGameFile(store::Store& store, const std::string& file, store::GameKind kind) {
  const store::Imported imported =
      store::ImportFromFile(store, file == "-" ? "/dev/stdin" : file, store::Purpose::Play);
  for (const store::Save& save : imported.saves) {
    if (save.kind == kind) return save.id;
  }
  throw std::runtime_error(
      kind == store::GameKind::Sudoku
          ? Tr("{file} holds no Sudoku that is still unfinished", Arg("file", file))
          : Tr("{file} holds no game of Connect Four that is still unfinished", Arg("file", file)));
}

}  // namespace

void PlayOptions::Declare(Options& options) {
  options.Seed(seed);
  options.Notice(chosenSeed);
  options.Flag("--resume", resume, Tr("Go on with the unfinished game played last"));
  options.Text("--game", game, "NAME", Tr("Go on with the saved game of that name or key"));
  options.Text("--open", file, "FILE", Tr("Go on with a game that was saved to a file"));
  options.Text("--player", player, "NAME", Tr("Play as this player from now on"));
  options.Flag("--plain", plain, Tr("Read a command a line, rather than fill the screen"));
}

Session::Session(bool plain)
    : host_(host::DefaultDataFolder()), fullScreen_(!plain && CanFillScreen()) {}

Session::~Session() {
  for (const store::Trouble& trouble : host_.Get().TakeTroubles()) {
    Complain("quadrille: " + TroubleText(trouble));
  }
}

std::string Session::Prepare(const PlayOptions& options, store::GameKind kind) {
  store::Store& store = host_.Get().GetStore();
  if (!options.player.empty()) store.GetPlayers().Choose(options.player);
  if (!options.file.empty()) return OpenGameFile(store, options.file, kind);
  if (!options.Resumes()) return "";
  const store::SaveFilter own{kind, store.GetPlayers().Current(), 1};
  // Without --player, a name is looked for among everyone's games, and so is the latest game if
  // the present player has none.
  const bool ownOnly =
      !options.player.empty() || (options.game.empty() && !store.Games().Unfinished(own).empty());
  return store.Games().Find({kind, ownOnly ? own.player : std::nullopt}, options.game).id;
}

connect4::Setup Session::LastSetup() {
  store::Store& store = host_.Get().GetStore();
  return store.GetSettings().LastSetup(store.GetPlayers().Current());
}

void Session::Play(const app::Start& start, Dialogue& dialogue) {
  if (fullScreen_) return terminal::Run(host_, start);
  app::App application(
      host_.Get(),
      {.name = "plain", .letterPaper = terminal::UsesLetterPaper(), .languages = BuiltInChoice()});
  application.Begin(start);
  Console(application, dialogue).Run();
}

}  // namespace qd::cli
