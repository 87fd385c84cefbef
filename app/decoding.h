#pragma once

namespace reclab {

/// Gives core the formats that need HDF5 or Qt.
void install_decoders();

}  // namespace reclab
