#include <fmt/format.h>
#include "app/cli/commands.h"
#include "app/cli/report.h"
#include "app/cli/terminal.h"
#include "core/registry.h"
#include "core/store/run_file.h"
#include "core/training/rewinding.h"
#include "core/training/training.h"

namespace reclab {

int fork_command(const Options& options) {
  const auto make = [&] {
    const Run parent = load_run(options.subject);
    Run child = forked(parent, checkpoint_at(parent, options.step.value_or(parent.latest->step)),
                       options.drops_later_edits ? LaterEdits::Drop : LaterEdits::Repeat);
    journal_assignments(child, options.assignments);
    return child;
  };
  return finish_new_run(make, options);
}

int replay_command(const Options& options) {
  Run original = load_run(options.subject);
  Settings settings = original.current_settings();
  for (const std::string& assignment : options.assignments) {
    const Parameter& parameter = settings.assign(assignment);
    if (!parameter.is_path())
      throw InputError(TR("A replay changes nothing but where the files are. To change %1, use reclab fork.")
                           .arg(parameter.key));
    original.journal.push_back({original.latest->step, &parameter, settings.value(parameter)});
  }
  const Device device = original.device_to_continue(choose_device(options.device));
  ProgressBar bar;
  const Replay again =
      replay(find_system(original.experiment.system), original, device, [&](double share_done) {
        bar.show(TR("Replaying"), share_done);
        return true;
      });
  bar.wipe();
  const size_t edits = again.run.journal.size();
  std::string lines =
      fmt::format("{}: {} steps with {} live edits.\n", again.identical() ? "Identical" : "NOT identical",
                  original.latest->step, edits);
  lines += fmt::format("  weights and optimiser  {}\n", again.same_weights ? "the same bits" : "differ");
  lines += fmt::format("  training loss          {}\n",
                       again.first_different_step
                           ? fmt::format("differs from step {}", *again.first_different_step)
                           : "the same bits");
  lines += fmt::format("  test metrics           {}\n",
                       !again.tested ? "not tested"
                       : again.different_metrics.empty()
                           ? "the same"
                           : fmt::format("{} differ", again.different_metrics.size()));
  if (!again.identical() && again.run.kernel != original.kernel)
    lines += fmt::format("It was trained on {} and replayed on {}, which round differently.\n",
                         original.kernel, again.run.kernel);
  print_result(
      options,
      {{"identical", again.identical()},
       {"steps", original.latest->step},
       {"edits", edits},
       {"same_weights", again.same_weights},
       {"first_different_step", again.first_different_step ? Json(*again.first_different_step) : Json()},
       {"different_metrics", again.different_metrics},
       {"kernel", again.run.kernel},
       {"original_kernel", original.kernel}},
      lines);
  return 0;
}

}  // namespace reclab
