#pragma once

#include "core/tables/data_table.h"

namespace reclab {

/// For Decoders::dataset. A dataset is [time], [time, channel] or [trial, time, channel]. Several of the
/// first kind and of one length are the columns of one table.
DataTable read_dataset_table(std::string_view bytes, const std::string& name, const std::string& dataset);

}  // namespace reclab
