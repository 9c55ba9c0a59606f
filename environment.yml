name: rasterlab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cli11
  - cmake
  - cxx-compiler
  - eigen
  - fmt
  - gtest
  - libopencv
  - ninja
  - tinyobjloader
