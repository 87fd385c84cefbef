#pragma once

#include "core/data/sequence_task.h"
#include "core/figure/memo.h"
#include "core/figure/parts.h"

namespace reclab::sequence {

/// The cursor's sequence of the validation split. Throws InputError when there is none.
inline Sequence sample_on_show(const SequenceTask& task, const Cursor& cursor) {
  return task.sequence(Split::Validation,
                       within(cursor.sample, task.size(Split::Validation), TR("The sample")), 0);
}

/// What the views of one sample of a scene are remembered by.
using SampleKey = std::tuple<std::shared_ptr<const Checkpoint>, Settings, int>;
inline SampleKey sample_key(const Scene& scene) {
  return {scene.run->latest, scene.settings, scene.cursor.sample};
}

}  // namespace reclab::sequence
