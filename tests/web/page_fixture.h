#pragma once

#include <gmock/gmock.h>

#include "connect4/engine/engine.h"
#include "support/puzzles.h"
#include "web/host/worker.h"
#include "web/session/session.h"

namespace qd::web {

using nlohmann::json;
using testing::HasSubstr;

/// Does what the page's script does, with its workers' jobs done on the spot.
class PageTest : public testing::Test {
 public:
  PageTest() { Reload(); }

  void Reload() {
    session.emplace(stored, "https://example.org/q/", app::FrontEnd{.seed = ++seed},
                    [](std::string_view text, double size, int /*weight*/) {
                      return size * static_cast<double>(text.size()) / 2;
                    });
  }

  json Call(const std::string& name, const json& argument = {}) {
    return json::parse(session->Call(name, argument.dump()));
  }

  /// Sends an action, and leaves its jobs undone.
  void Send(const std::string& id, const std::string& argument = "") {
    Call("do", {{"id", id}, {"argument", argument}, {"view", 0}});
  }

  void Do(const std::string& id, const std::string& argument = "") {
    Send(id, argument);
    Settle();
  }

  void Settle() {
    for (bool more = true; more;) {
      Call("poll");
      const json effects = Call("effects");
      for (const auto& [key, text] : effects["changes"].items()) {
        stored.erase(key);
        if (!text.is_null()) stored[key] = text;
      }
      for (const auto& [file, text] : effects["downloads"].items()) downloads[file] = text;
      for (const json& request : effects["requests"]) asked[request["kind"]] = request["text"];
      for (const json& order : effects["orders"]) Work(order["id"], order["early"]);
      more = !effects["orders"].empty();
    }
  }

  void Work(int job, bool early);

  json Page() { return Call("state")["page"]; }
  json Dialog() { return Call("state")["dialog"]; }
  json Draw(const std::string& name, int index = 0, bool keeps = false) {
    return Call("draw", {{"name", name},
                         {"index", index},
                         {"width", 360},
                         {"height", 360},
                         {"theme", "light"},
                         {"progress", 1},
                         {"keeps", keeps}});
  }
  int SavedGames() {
    Do("saves");
    return Page()["count"];
  }
  void OpenEasy() { Do("link.open", std::string("#sudoku=") + test::easyPuzzle); }
  /// The first blank cell of that puzzle, which the cursor starts in.
  std::string Cursor() { return Page()["cursor"]; }

  Records stored;
  FileTexts downloads;
  std::map<std::string, std::string> asked;
  int lateJobs = 0;
  std::uint64_t seed = 0;
  connect4::Engine engine{{.memoryMib = 8}};
  std::optional<Session> session;
};

}  // namespace qd::web
