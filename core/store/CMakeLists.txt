find_package(HDF5 1.10 REQUIRED COMPONENTS C)
find_package(ZLIB REQUIRED)

add_library(reclab_store STATIC dataset_table.cpp hdf5_heaps.cpp hdf5_reader.cpp hdf5_writer.cpp run_file.cpp study_folder.cpp
  study_runner.cpp)
target_precompile_headers(reclab_store PRIVATE ${RECLAB_STANDARD_HEADERS})
target_link_libraries(reclab_store PUBLIC reclab_core PRIVATE HDF5::HDF5 ZLIB::ZLIB)
