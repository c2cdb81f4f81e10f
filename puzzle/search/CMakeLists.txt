caro_library(caro_search
    SOURCES deep_stack.cpp recording.cpp
    PUBLIC caro_common absl::flat_hash_map absl::flat_hash_set
    PRIVATE Boost::thread)
