#include "app/download.h"

#include <gmock/gmock.h>

#include <QEventLoop>
#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>
#include <algorithm>
#include <map>
#include <thread>

#include "core/training/model.h"
#include "tests/core/data/tiny_data_set.h"
#include "tests/support/refusal.h"

namespace reclab {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::ElementsAre;
using testing::gzipped;
using ::testing::HasSubstr;
using testing::ScopedVariable;

std::string response(const std::string& body, const std::string& status = "200 OK") {
  return "HTTP/1.1 " + status + "\r\nConnection: close\r\nContent-Length: " + std::to_string(body.size()) +
         "\r\n\r\n" + body;
}

/// A web server on the loopback address, which runs in whatever event loop its thread is in.
class Mirror {
 public:
  Mirror() {
    if (!server_.listen(QHostAddress::LocalHost)) throw std::runtime_error("cannot listen on loopback");
    QObject::connect(&server_, &QTcpServer::newConnection, [this] {
      QTcpSocket* socket = server_.nextPendingConnection();
      QObject::connect(socket, &QTcpSocket::readyRead, [this, socket] { answer(*socket); });
    });
  }

  [[nodiscard]] std::string url() const {
    return "http://127.0.0.1:" + std::to_string(server_.serverPort()) + "/";
  }

  /// By path. An empty response leaves the client waiting; any other path is not found.
  std::map<std::string, std::string> responses;
  std::vector<std::string> requests;

 private:
  void answer(QTcpSocket& socket) {
    if (!socket.peek(socket.bytesAvailable()).endsWith("\r\n\r\n")) return;
    requests.push_back(socket.readAll().split(' ').at(1).toStdString());
    const auto found = responses.find(requests.back());
    const std::string bytes = found == responses.end() ? response("", "404 Not Found") : found->second;
    if (bytes.empty()) return;
    socket.write(QByteArray::fromStdString(bytes));
    socket.disconnectFromHost();
  }

  QTcpServer server_;
};

constexpr const char* kFirstPath = "/train-images-idx3-ubyte.gz";

bool carry_on(double /*share_done*/) { return true; }

class Downloading : public ::testing::Test, protected testing::TinyDataSet {
 protected:
  Downloading() {
    QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
    for (size_t i = 0; i < contents.size(); ++i) {
      mirror.responses["/" + set.files[i].name + ".gz"] = response(gzipped(contents[i]));
    }
    set.mirrors = {mirror.url()};
  }

  /// The message of the failure, which must not be put down to the user's input.
  std::string failure(std::chrono::milliseconds patience = std::chrono::minutes(1)) {
    try {
      download_data_set(set, folder, carry_on, patience);
    } catch (const Error& error) {
      EXPECT_EQ(dynamic_cast<const InputError*>(&error), nullptr);
      return error.what();
    }
    return "(downloaded)";
  }

  Mirror mirror;
  testing::ScratchFolder scratch;
  fs::path folder = scratch / "new/tiny";
  ScopedVariable no_chosen_mirror{"RECLAB_MIRROR", std::nullopt};
};

TEST_F(Downloading, StoresFourFilesAndReportsProgress) {
  std::vector<double> shares;
  download_data_set(set, folder, [&](double share) {
    shares.push_back(share);
    return true;
  });
  EXPECT_EQ(read_data_set(set, folder), contents);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 4);
  EXPECT_TRUE(std::ranges::is_sorted(shares));
  EXPECT_EQ(shares.front(), 0);
  EXPECT_EQ(shares.back(), 1);
}

TEST_F(Downloading, RunsOnAPlainThread) {
  QEventLoop serving;
  std::string outcome;
  std::thread worker([&] {
    outcome = failure();
    QMetaObject::invokeMethod(&serving, &QEventLoop::quit, Qt::QueuedConnection);
  });
  serving.exec();
  worker.join();
  EXPECT_EQ(outcome, "(downloaded)");
  EXPECT_EQ(read_data_set(set, folder), contents);
}

TEST_F(Downloading, MovesOnToTheNextMirrorAndStaysThere) {
  Mirror empty;
  set.mirrors = {empty.url(), mirror.url()};
  download_data_set(set, folder, carry_on);
  EXPECT_EQ(read_data_set(set, folder), contents);
  EXPECT_THAT(empty.requests, ElementsAre(kFirstPath));
}

TEST_F(Downloading, FetchesOnlyWhatIsMissingOrDamaged) {
  put_gzipped(folder);
  testing::put_file(folder / "train-images-idx3-ubyte.gz", "damaged");
  fs::remove(folder / "t10k-labels-idx1-ubyte.gz");
  download_data_set(set, folder, carry_on);
  download_data_set(set, folder, carry_on);
  EXPECT_THAT(mirror.requests, ElementsAre(kFirstPath, "/t10k-labels-idx1-ubyte.gz"));
  EXPECT_EQ(read_data_set(set, folder), contents);
}

TEST_F(Downloading, KeepsNothingOfABadAnswer) {
  const std::string good = mirror.responses[kFirstPath];
  std::string altered = contents[0];
  altered.back() ^= 1;
  const std::vector<std::pair<std::string, std::string>> cases{
      {response("", "404 Not Found"), "Not Found"},
      {response("<html>Sign in to this network</html>"), "not an IDX file"},
      {good.substr(0, good.size() - 50), "failed"},
      {response(gzipped(contents[0]).substr(0, 100)), "truncated"},
      {response(gzipped(altered)), "altered"},
      {response(std::string(1'000'000, 'x')), "larger than the original"}};
  for (const auto& [answer, cause] : cases) {
    mirror.responses[kFirstPath] = answer;
    EXPECT_THAT(failure(), AllOf(HasSubstr(mirror.url()), HasSubstr(cause), HasSubstr("--from FOLDER")));
    EXPECT_TRUE(fs::is_empty(folder)) << cause;
  }
}

TEST_F(Downloading, GivesUpOnASilentMirror) {
  mirror.responses[kFirstPath] = "";
  EXPECT_THAT(failure(std::chrono::milliseconds(100)), HasSubstr("stopped answering"));
}

TEST_F(Downloading, CanBeCancelledWhileNothingArrives) {
  mirror.responses[kFirstPath] = "";
  EXPECT_THROW(download_data_set(set, folder, [&](double) { return mirror.requests.empty(); }), Cancelled);
  EXPECT_TRUE(fs::is_empty(folder));
}

TEST_F(Downloading, RefusesAnUnwritableFolderBeforeItFetches) {
  testing::put_file(scratch / "new", "a file in the way");
  EXPECT_THAT(testing::refusal_of([&] { download_data_set(set, folder, carry_on); }),
              HasSubstr(folder.string()));
  EXPECT_TRUE(mirror.requests.empty());
}

TEST_F(Downloading, UsesOnlyTheMirrorThatTheEnvironmentNames) {
  Mirror chosen;
  const ScopedVariable variable("RECLAB_MIRROR", chosen.url() + "no/slash");
  EXPECT_THAT(failure(), HasSubstr(chosen.url()));
  EXPECT_THAT(chosen.requests, ElementsAre("/no/slash/train-images-idx3-ubyte.gz"));
  EXPECT_TRUE(mirror.requests.empty());
}

}  // namespace
}  // namespace reclab
