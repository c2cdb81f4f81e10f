#include <iostream>

#include "ai/protocol/serve.hpp"

int main() {
    std::cin.tie(nullptr);  // another thread writes the output
    caro::protocol::serve(std::cin, std::cout);
}
