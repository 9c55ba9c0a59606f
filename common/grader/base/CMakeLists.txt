rasterlab_library(rasterlab_base USES rasterlab_judging nlohmann_json::nlohmann_json
    PRIVATE LibArchive::LibArchive OpenSSL::Crypto PNG::PNG ${UTF8PROC_LIBRARY})
