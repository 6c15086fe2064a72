#pragma once

#include <QString>
#include <functional>
#include <memory>

class QLocalServer;
class QLockFile;

namespace qd::desktop {

/// Keeps the program to one process for each data folder. A later start hands its file to the
/// first one through a local socket, and ends.
class SingleInstance {
 public:
  /// Becomes the first instance for that folder, if there is none.
  explicit SingleInstance(const QString& dataFolder);
  ~SingleInstance();

  bool IsFirst() const { return first_; }
  /// In the first instance: sets what happens at a later start. The file may be empty.
  void OnLaterStart(std::function<void(const QString& file)> act) { act_ = std::move(act); }
  /// In a later instance: passes the file on. False if the first could not be reached.
  bool HandOver(const QString& file) const;

 private:
  void Accept();

  QString socketPath_;
  std::unique_ptr<QLockFile> lock_;
  std::unique_ptr<QLocalServer> server_;
  std::function<void(const QString&)> act_;
  bool first_ = true;
};

}  // namespace qd::desktop
