rasterlab_library(rasterlab_sandbox USES rasterlab_base PRIVATE ${SECCOMP_LIBRARY})
