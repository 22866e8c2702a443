#pragma once

#include <memory>

namespace ropewalk {

/// Like `std::optional`, but the value is on the heap. An empty one takes the room of a pointer.
template <class Value>
class Boxed {
public:
    Boxed() = default;
    explicit Boxed(Value value) : value_(std::make_unique<Value>(std::move(value))) {}
    Boxed(const Boxed& other) : value_(other ? std::make_unique<Value>(*other) : nullptr) {}
    Boxed(Boxed&&) noexcept = default;
    Boxed& operator=(Boxed other) noexcept {
        value_ = std::move(other.value_);
        return *this;
    }
    ~Boxed() = default;

    explicit operator bool() const { return value_ != nullptr; }
    const Value& operator*() const { return *value_; }
    Value& operator*() { return *value_; }
    const Value* operator->() const { return value_.get(); }
    Value* operator->() { return value_.get(); }
    bool operator==(const Boxed& other) const {
        return value_ && other ? *value_ == *other : value_ == other.value_;
    }

private:
    std::unique_ptr<Value> value_;
};

}  // namespace ropewalk
