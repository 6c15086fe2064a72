#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace qd::test {

/// All of a file. Throws if it cannot be read.
std::string ReadFile(const std::string& path);

/// The lines of a text, without their breaks.
std::vector<std::string> Lines(std::string_view text);

/// A new folder that is removed, with all in it, at the end of the scope.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  const std::string& Path() const { return path_; }
  std::string Path(const std::string& name) const { return path_ + "/" + name; }
  /// Writes a file in the folder and returns its path.
  std::string Write(const std::string& name, std::string_view content) const;

 private:
  std::string path_;
};

}  // namespace qd::test
