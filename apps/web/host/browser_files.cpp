#include "web/host/browser_files.h"

#include <stdexcept>

namespace qd::web {

bool BrowserFiles::IsExport(const std::string& file) const {
  return Exists(file) &&
         store::Exchange::IsExport(
             std::string_view(handed_.at(file)).substr(0, store::Exchange::startLength));
}

void BrowserFiles::Read(const std::string& file, const std::function<bool(std::string_view)>& take,
                        const store::Progress& progress) const {
  constexpr std::size_t piece = 1 << 16;
  const std::string_view text = handed_.at(file);
  for (std::size_t at = 0; at < text.size() && take(text.substr(at, piece)); at += piece) {
    if (progress) progress(static_cast<std::int64_t>(at), std::ssize(text));
  }
}

void BrowserFiles::Write(const std::string& file, std::string_view content) const {
  downloads_[file] = content;
}

std::optional<std::string> BrowserFiles::WriteGame(const std::string& file,
                                                   std::string_view content) const {
  Write(file, content);
  return std::nullopt;
}

std::optional<std::string> BrowserFiles::Export(store::Store& /*store*/,
                                                const std::string& /*file*/,
                                                const store::Progress& /*progress*/,
                                                CancelToken /*cancel*/) const {
  throw std::logic_error("only a worker exports");
}

store::Imported BrowserFiles::Import(store::Store& /*store*/, const std::string& /*file*/,
                                     const store::Progress& /*progress*/,
                                     CancelToken /*cancel*/) const {
  throw std::logic_error("only a worker imports");
}

}  // namespace qd::web
