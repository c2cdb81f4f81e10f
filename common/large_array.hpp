#pragma once

#include <cstdlib>
#include <memory>
#include <new>
#include <span>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace caro {

// A zeroed table that is read at random. Its pages cost nothing until they are first used, and are huge ones
// where the system offers them, which spares most misses of the TLB.
template <class T>
class LargeArray {
public:
    explicit LargeArray(std::size_t count) {
        constexpr std::size_t huge_page = 2 << 20;
        constexpr std::size_t page = 4096;
        const std::size_t alignment = count * sizeof(T) >= huge_page / 2 ? huge_page : page;
        const std::size_t bytes = (count * sizeof(T) + alignment - 1) / alignment * alignment;
        std::size_t space = bytes + alignment;
        memory_.reset(std::calloc(space, 1));
        if (!memory_) {
            throw std::bad_alloc{};
        }
        void* start = memory_.get();
        items_ = {static_cast<T*>(std::align(alignment, bytes, start, space)), count};
#ifdef __linux__
        madvise(start, bytes, MADV_HUGEPAGE);
#endif
    }

    T& operator[](std::size_t index) const { return items_[index]; }
    std::size_t size() const { return items_.size(); }
    std::span<T> span() const { return items_; }

private:
    struct Free {
        void operator()(void* memory) const { std::free(memory); }
    };

    std::unique_ptr<void, Free> memory_;
    std::span<T> items_;
};

}  // namespace caro
