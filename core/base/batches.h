#pragma once

namespace goldpan {

// Calls `use(read(i))` for each i in order, but does four reads before their uses. Processors that
// guard against speculation hold every load until the stores before it know their addresses, so a
// loop whose stores go where its loads say is several times slower one item at a time.
template <class Read, class Use>
[[gnu::always_inline]] inline void inBatches(int count, Read read, Use use) {
  int i = 0;
  for (; i + 4 <= count; i += 4) {
    const auto first = read(i);
    const auto second = read(i + 1);
    const auto third = read(i + 2);
    const auto fourth = read(i + 3);
    use(first);
    use(second);
    use(third);
    use(fourth);
  }
  for (; i < count; ++i) use(read(i));
}

}  // namespace goldpan
