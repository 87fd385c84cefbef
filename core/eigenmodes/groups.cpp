#include "core/eigenmodes/selection.h"

namespace reclab::eigenmodes {
namespace {

constexpr int kPatchSide = 4;
constexpr int kPatchesAcross = kImageSide / kPatchSide;
constexpr int kPatches = kPatchesAcross * kPatchesAcross;

int group_of(const Anatomy& anatomy, Grouping grouping, int coordinate) {
  const int part = coordinate / anatomy.part_size;
  const int pixel = coordinate % kImagePixels;
  switch (grouping) {
    case Grouping::Pairs:
      return part * anatomy.part_size / 2 + coordinate % (anatomy.part_size / 2);
    case Grouping::Patches:
      return part * kPatches + pixel / kImageSide / kPatchSide * kPatchesAcross +
             pixel % kImageSide / kPatchSide;
    case Grouping::Channels:
      return part;
    default:
      return coordinate;
  }
}

}  // namespace

Groups groups_of(const Passage& passage, Grouping grouping) {
  Groups groups;
  if (grouping == Grouping::Weights) {
    int next = 0;
    for (const WeightBlock& block : passage.host.system->layout(passage.host.settings)) {
      for (int& weight : groups.emplace_back(element_count(block.shape))) weight = next++;
    }
    if (groups.empty()) throw InputError(TR("This run has no trained weights to group."));
    return groups;
  }
  const Anatomy anatomy = passage.dynamics->anatomy();
  if (grouping == Grouping::Pairs && anatomy.form == Anatomy::Form::Units)
    throw InputError(TR("This model's state has no pairs. Choose another modes.grouping."));
  if (grouping == Grouping::Patches && anatomy.form != Anatomy::Form::Field)
    throw InputError(TR("Only a photonic state has patches. Choose another modes.grouping."));
  for (int coordinate = 0; coordinate < std::ssize(passage.states.front()); ++coordinate) {
    const size_t group = group_of(anatomy, grouping, coordinate);
    groups.resize(std::max(groups.size(), group + 1));
    groups[group].push_back(coordinate);
  }
  return groups;
}

Text group_name(const Passage& passage, Grouping grouping, int group) {
  if (grouping == Grouping::Weights)
    return Text::verbatim(passage.host.system->layout(passage.host.settings)[group].name);
  if (grouping != Grouping::Patches) return Text::verbatim(std::to_string(group));
  return TR("ch %1 (%2, %3)")
      .arg(group / kPatches + 1)
      .arg(group % kPatchesAcross * kPatchSide)
      .arg(group % kPatches / kPatchesAcross * kPatchSide);
}

}  // namespace reclab::eigenmodes
