find_package(HDF5 1.10 REQUIRED COMPONENTS C)

add_library(reclab_store STATIC dataset_table.cpp hdf5_reader.cpp hdf5_writer.cpp run_file.cpp study_folder.cpp
  study_runner.cpp)
target_link_libraries(reclab_store PUBLIC reclab_core PRIVATE HDF5::HDF5)
