name: rasterlab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cmake
  - cxx-compiler
  - eigen
  - fmt
  - fontconfig
  - freetype
  - gtest
  - libopencv
  - ninja
  - tinyobjloader
  - utfcpp
