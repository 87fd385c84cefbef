#pragma once

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>
#include <functional>

#include "core/text/text.h"

namespace reclab {

/// The threads that wait on disks and on the compute pool, so that the GUI thread does not.
inline QThreadPool& background_threads() {
  QThreadPool& pool = *QThreadPool::globalInstance();
  // A long job must not keep the next frame waiting for a thread.
  pool.setMaxThreadCount(16);
  return pool;
}

/// Runs `work` on another thread. Its result is a function, which then runs on the GUI thread, unless
/// `receiver` has gone. If it throws, `failed` runs there in its place.
inline void in_background(QObject* receiver, std::function<std::function<void()>()> work,
                          std::function<void(const Text&)> failed,
                          QThreadPool& threads = background_threads()) {
  threads.start([receiver = QPointer(receiver), work = std::move(work), failed = std::move(failed)] {
    std::function<void()> then;
    try {
      then = work();
    } catch (const std::exception& error) {
      then = [failed, message = message_of(error)] { failed(message); };
    }
    QMetaObject::invokeMethod(QCoreApplication::instance(), [receiver, then] {
      if (receiver) then();
    });
  });
}

}  // namespace reclab
