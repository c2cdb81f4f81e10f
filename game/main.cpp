#include "game/cli/cli.hpp"

#ifdef CARO_GUI
#include "game/ui/event_loop.hpp"
#endif

int main(int argc, char** argv) {
#ifdef CARO_GUI
    return caro::cli::run(argc, argv, caro::ui::run);
#else
    return caro::cli::run(argc, argv, {});
#endif
}
