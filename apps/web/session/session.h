#pragma once

#include "web/host/browser_host.h"
#include "web/screen/pictures.h"

namespace qd::web {

/// The application as the page's script meets it: calls by name, with JSON in and out. The script
/// has their types in page/src/core/bridge.ts.
class Session {
 public:
  /// `basis` has what the browser says of the player; its abilities are added here.
  Session(Records records, std::string address, app::FrontEnd basis, TextMeasure measure);

  /// Throws std::exception for an unknown call or arguments that do not fit it.
  std::string Call(const std::string& name, const std::string& arguments);

  // Texts and bytes that may be large do not go through JSON.
  void HandFile(const std::string& file, std::string text);
  /// The errand of a job that `effects` has named.
  std::string TakeErrand(int job);
  void Hear(int job, std::string progress);
  void Finish(int job, std::string reply);

 private:
  using Json = nlohmann::json;

  app::FrontEnd WithAbilities(app::FrontEnd basis);
  /// What is to be stored, started, ended and asked of the browser, since the last call.
  Json TakeEffects();
  Json State();
  /// These give nothing for a call that is not of their kind.
  std::optional<Json> Change(const std::string& name, const Json& arguments);
  std::optional<Json> Look(const std::string& name, const Json& arguments);

  BrowserHost host_;
  Json requests_ = Json::array();
  std::map<int, std::string> errands_;
  std::shared_ptr<const app::Pages> toPrint_;
  app::App app_;
  Pictures pictures_;
};

}  // namespace qd::web
