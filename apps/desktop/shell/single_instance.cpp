#include "desktop/shell/single_instance.h"

#include <unistd.h>

#include <QCryptographicHash>
#include <QDir>
#include <QLocalServer>
#include <QLocalSocket>
#include <QLockFile>
#include <QThread>

namespace qd::desktop {
namespace {

constexpr qint64 longestMessage = 16384;

/// The data folder itself may be read-only, or have a path too long for a socket.
QString SocketPath(const QString& dataFolder) {
  const QByteArray key = QDir(dataFolder).absolutePath().toUtf8() + QByteArray::number(getuid());
  const QByteArray digest = QCryptographicHash::hash(key, QCryptographicHash::Sha256).toHex();
  const QString runtime = qEnvironmentVariable("XDG_RUNTIME_DIR");
  const bool usable = !runtime.isEmpty() && QFileInfo(runtime).isWritable();
  return (usable ? runtime : QDir::tempPath()) + "/quadrille-" + digest.left(16);
}

}  // namespace

SingleInstance::SingleInstance(const QString& dataFolder)
    : socketPath_(SocketPath(dataFolder)),
      lock_(std::make_unique<QLockFile>(socketPath_ + ".lock")) {
  // The lock decides between two starts at once. It is stale only when its process has died.
  lock_->setStaleLockTime(0);
  if (!lock_->tryLock()) {
    first_ = lock_->error() != QLockFile::LockFailedError;
    return;
  }
  QLocalServer::removeServer(socketPath_);
  server_ = std::make_unique<QLocalServer>();
  server_->setSocketOptions(QLocalServer::UserAccessOption);
  QObject::connect(server_.get(), &QLocalServer::newConnection, [this] { Accept(); });
  server_->listen(socketPath_);
}

SingleInstance::~SingleInstance() = default;

void SingleInstance::Accept() {
  while (QLocalSocket* socket = server_->nextPendingConnection()) {
    socket->setReadBufferSize(longestMessage);
    QObject::connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
    QObject::connect(socket, &QLocalSocket::readyRead, socket, [this, socket] {
      if (!socket->canReadLine()) return;
      const QByteArray file = QByteArray::fromPercentEncoding(socket->readLine().trimmed());
      if (act_) act_(QString::fromUtf8(file));
    });
  }
}

bool SingleInstance::HandOver(const QString& file) const {
  QLocalSocket socket;
  // The first instance may hold the lock and not yet be listening.
  for (int attempt = 0; attempt < 40; ++attempt) {
    socket.connectToServer(socketPath_);
    if (socket.waitForConnected(500)) {
      socket.write(file.toUtf8().toPercentEncoding() + '\n');
      return socket.waitForBytesWritten(1000);
    }
    QThread::msleep(50);
  }
  return false;
}

}  // namespace qd::desktop
