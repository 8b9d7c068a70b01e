#pragma once

#include <algorithm>
#include <list>
#include <utility>

#include "core/base/value.h"

namespace goldpan {

// Thrown when the library must send an object's data again.
struct CacheMiss {};

// The last few objects made from data that JavaScript owns. A key is never used twice, so a miss
// costs only time.
template <class Object>
class Cache {
 public:
  const Object& add(double key, Object object) {
    if (entries_.size() == kCapacity) entries_.pop_back();
    return entries_.emplace_front(key, std::move(object)).second;
  }

  // `owned` is {key, data}, where the data comes only after a miss.
  template <class Make>
  const Object& get(const Value& owned, Make make) {
    const double key = owned["key"].number();
    const auto found = std::ranges::find(entries_, key, &Entry::first);
    if (found != entries_.end()) {
      entries_.splice(entries_.begin(), entries_, found);
      return found->second;
    }
    if (owned["data"].isNull()) throw CacheMiss();
    return add(key, make(owned["data"]));
  }

 private:
  static constexpr std::size_t kCapacity = 4;
  using Entry = std::pair<double, Object>;

  std::list<Entry> entries_;
};

}  // namespace goldpan
