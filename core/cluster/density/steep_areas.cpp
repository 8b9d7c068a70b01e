#include "core/cluster/density/steep_areas.h"

#include <algorithm>

#include "core/base/ties.h"

namespace goldpan {
namespace {

class ValleyFinder {
 public:
  ValleyFinder(Numbers heights, const Indexes& predecessors, SteepnessRule rule)
      : heights_(std::move(heights)), predecessors_(predecessors), rule_(rule), keep_(1 - rule.xi) {
    heights_.push_back(kInfinity);
  }

  std::vector<Valley> find() {
    for (int place = 0, next = 0; place < count(); ++place) {
      if (place < next || !(isSteep(place, kDown) || isSteep(place, kUp))) continue;
      passOver(*std::max_element(&heights_[next], &heights_[place] + 1));
      const bool falls = isSteep(place, kDown);
      const Valley area{place, endOfArea(place, falls ? kDown : kUp)};
      if (falls) falls_.push_back({area, 0});
      for (int i = sizeOf(falls_) - 1; i >= 0 && !falls; --i) pair(falls_[i], area);
      next = area.last + 1;
    }
    return valleys_;
  }

 private:
  enum Way : std::uint8_t { kDown, kUp };
  struct Fall {
    Valley area;
    double highestSince;
  };

  int count() const { return sizeOf(heights_) - 1; }

  // The next height over this one, or its inverse. Between two that are 0, or infinite, it is NaN.
  double ratio(int place, Way way) const {
    return way == kDown ? heights_[place + 1] / heights_[place]
                        : heights_[place] / heights_[place + 1];
  }
  bool isSteep(int place, Way way) const { return ratio(place, way) <= keep_; }

  // An area never turns back, and has at most `minSamples` gentle places in a row.
  int endOfArea(int first, Way way) const {
    int last = first;
    for (int place = first; place < count() && place - last <= rule_.minSamples + 1; ++place) {
      if (ratio(place, way) > 1 + kTieTolerance) break;
      if (isSteep(place, way)) last = place;
    }
    return last;
  }

  // A fall can start no valley that would hold this height.
  void passOver(double height) {
    std::erase_if(falls_, [&](const Fall& fall) {
      return height == kInfinity || height > heights_[fall.area.first] * keep_;
    });
    for (Fall& fall : falls_) fall.highestSince = std::max(fall.highestSince, height);
  }

  void pair(const Fall& fall, Valley rise) {
    Valley valley{fall.area.first, rise.last};
    const double left = heights_[valley.first];
    const double right = heights_[valley.last + 1];
    if (right * keep_ < fall.highestSince) return;
    // The higher wall is cut down to the level of the lower.
    if (left * keep_ >= right) {
      while (valley.first < fall.area.last && heights_[valley.first + 1] > right) ++valley.first;
    } else if (right * keep_ >= left) {
      while (valley.last > rise.first && heights_[valley.last - 1] > left) --valley.last;
    }
    const auto endsWell = [&] {
      return heights_[valley.first] > heights_[valley.last] ||
             predecessors_[valley.last] >= valley.first;
    };
    while (valley.first < valley.last && !endsWell()) --valley.last;
    if (valley.first < valley.last && valley.last >= rise.first &&
        valley.last - valley.first + 1 >= rule_.minClusterSize)
      valleys_.push_back(valley);
  }

  Numbers heights_;
  const Indexes& predecessors_;
  SteepnessRule rule_;
  double keep_;
  std::vector<Fall> falls_;
  std::vector<Valley> valleys_;
};

}  // namespace

std::vector<Valley> findValleys(Numbers heights, const Indexes& predecessors, SteepnessRule rule) {
  return ValleyFinder(std::move(heights), predecessors, rule).find();
}

}  // namespace goldpan
