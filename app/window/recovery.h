#pragma once

namespace reclab {

class MainWindow;

/// Offers back the runs in the run folder that were being trained when the program, or the machine, last
/// died.
void offer_interrupted_runs(MainWindow& window);

}  // namespace reclab
