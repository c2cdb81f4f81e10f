#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>

namespace caro {

// A vector on the stack, for the move lists of searches that must not allocate. Unused slots are left
// uninitialised, since clearing them would cost more than the node that fills a few.
template <class T, std::size_t Capacity>
class FixedVector {
public:
    // NOLINTNEXTLINE(modernize-use-equals-default): a defaulted constructor would let `{}` zero the slots
    FixedVector() {}

    void push_back(const T& item) {
        assert(size_ < Capacity);
        items_[size_++] = item;
    }
    void pop_back() { --size_; }
    void clear() { size_ = 0; }

    template <class Predicate>
    void erase_if(Predicate unwanted) {
        size_ = std::remove_if(begin(), end(), unwanted) - begin();
    }

    bool contains(const T& item) const { return std::find(begin(), end(), item) != end(); }
    bool empty() const { return size_ == 0; }
    std::size_t size() const { return size_; }

    T& operator[](std::size_t index) { return items_[index]; }
    const T& operator[](std::size_t index) const { return items_[index]; }
    T& back() { return items_[size_ - 1]; }
    T* begin() { return items_.data(); }
    T* end() { return items_.data() + size_; }
    const T* begin() const { return items_.data(); }
    const T* end() const { return items_.data() + size_; }

private:
    std::size_t size_ = 0;
    std::array<T, Capacity> items_;
};

}  // namespace caro
