#include "app/download.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTemporaryFile>
#include <QTimer>
#include <algorithm>
#include <memory>

#include "core/data/idx_file.h"
#include "core/data/idx_folder.h"
#include "core/training/model.h"

namespace reclab {
namespace {

namespace fs = std::filesystem;

/// A failure that another mirror may not have.
class MirrorFault : public Error {
 public:
  using Error::Error;
};

std::vector<std::string> mirrors_of(const IdxDataSet& set) {
  const std::string chosen = qgetenv("RECLAB_MIRROR").toStdString();
  if (chosen.empty()) return set.mirrors;
  return {chosen.ends_with('/') ? chosen : chosen + '/'};
}

class Download {
 public:
  Download(const IdxDataSet& set, fs::path folder, const Monitor& monitor, std::chrono::milliseconds patience)
      : set_(set), folder_(std::move(folder)), monitor_(monitor), mirrors_(mirrors_of(set)) {
    network_.setTransferTimeout(static_cast<int>(patience.count()));
  }

  void run() {
    const std::vector<size_t> wanted = prepare_folder(set_, folder_);
    for (const size_t i : wanted) bytes_wanted_ += set_.files[i].size;
    for (const size_t i : wanted) {
      const IdxFile& file = set_.files[i];
      store_idx_file(file, from_any_mirror(file), folder_);
      bytes_stored_ += file.size;
    }
    monitor_(1);
  }

 private:
  std::string from_any_mirror(const IdxFile& file) {
    Text faults;
    for (size_t tried = 0; tried < mirrors_.size(); ++tried) {
      const std::string url = mirrors_.front() + file.name + ".gz";
      try {
        return verified(file, fetch(file, url), url);
      } catch (const MirrorFault& fault) {
        faults = faults.empty() ? fault.message() : TR("%1 %2").arg(faults).arg(fault.message());
        // It goes last, so that the next file does not wait for it again.
        std::ranges::rotate(mirrors_, mirrors_.begin() + 1);
      }
    }
    throw Error(TR("Cannot download %1. %2 Get the files another way and import them with `reclab data %3 "
                   "--from FOLDER`.")
                    .arg(set_.title)
                    .arg(faults)
                    .arg(set_.source));
  }

  QByteArray fetch(const IdxFile& file, const std::string& url) {
    // Room for gzip's wrapping around bytes that do not compress.
    const qint64 most_bytes = static_cast<qint64>(file.size) * 101 / 100 + 65'536;
    const std::unique_ptr<QNetworkReply> reply(
        network_.get(QNetworkRequest(QUrl(QString::fromStdString(url)))));
    reply->setReadBufferSize(most_bytes);

    // The loop only wakes us: an exception must not pass through Qt's frames.
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    poll.start(std::chrono::milliseconds(50));

    QByteArray body;
    for (bool finished = false; !finished;) {
      const double announced = reply->header(QNetworkRequest::ContentLengthHeader).toDouble();
      report(file, announced > 0 ? std::min(body.size() / announced, 1.0) : 0);
      if (!reply->isFinished()) loop.exec();
      finished = reply->isFinished();
      if (reply->isOpen()) body += reply->readAll();
      if (body.size() > most_bytes) throw MirrorFault(TR("%1 is larger than the original.").arg(url));
    }

    // Qt 6.4 reports its transfer timeout as a cancellation.
    if (reply->error() == QNetworkReply::OperationCanceledError) {
      throw MirrorFault(TR("%1 stopped answering.").arg(url));
    }
    if (reply->error() != QNetworkReply::NoError) {
      throw MirrorFault(TR("%1 failed: %2.").arg(url).arg(reply->errorString().toStdString()));
    }
    return body;
  }

  [[nodiscard]] std::string verified(const IdxFile& file, const QByteArray& body,
                                     const std::string& url) const {
    QTemporaryFile draft(QFile::decodeName((folder_ / ".reclab-XXXXXX.tmp").c_str()));
    if (!draft.open() || draft.write(body) != body.size() || !draft.flush()) {
      throw Error(TR("Cannot write %1: %2.").arg(folder_.string()).arg(draft.errorString().toStdString()));
    }
    try {
      return read_idx_file(file, draft.filesystemFileName(), url);
    } catch (const InputError& error) {
      throw MirrorFault(error.message());
    }
  }

  /// The share never falls, even when a file starts again on another mirror.
  void report(const IdxFile& file, double share_of_file) {
    share_done_ = std::max(share_done_, (bytes_stored_ + share_of_file * file.size) / bytes_wanted_);
    if (!monitor_(share_done_)) throw Cancelled();
  }

  const IdxDataSet& set_;
  fs::path folder_;
  const Monitor& monitor_;
  std::vector<std::string> mirrors_;
  QNetworkAccessManager network_;
  size_t bytes_wanted_ = 0;
  size_t bytes_stored_ = 0;
  double share_done_ = 0;
};

}  // namespace

fs::path download_data_set(const std::string& source, const Monitor& monitor) {
  const IdxDataSet& set = idx_data_set(source);
  fs::path folder = default_folder(set);
  download_data_set(set, folder, monitor);
  return folder;
}

void download_data_set(const IdxDataSet& set, const fs::path& folder, const Monitor& monitor,
                       std::chrono::milliseconds patience) {
  Download(set, folder, monitor, patience).run();
}

}  // namespace reclab
