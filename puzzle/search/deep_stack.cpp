#include "puzzle/search/deep_stack.hpp"

#include <future>

#include <boost/thread/thread.hpp>

#include "puzzle/search/meter.hpp"

namespace caro::puzzle {

void on_deep_stack(const std::function<void()>& work) {
    constexpr std::size_t bytes_per_level = 1024;
    boost::thread::attributes attributes;
    attributes.set_stack_size(Options::deepest * bytes_per_level);
    std::packaged_task<void()> task{work};
    std::future<void> done = task.get_future();
    try {
        boost::thread{attributes, std::ref(task)}.join();
    } catch (const boost::thread_resource_error&) {
        throw LimitReached{Limit::memory};
    }
    done.get();
}

}  // namespace caro::puzzle
