#pragma once

#include <array>
#include <cstdint>

namespace goldpan {

enum class Task : std::uint8_t { kClassify, kRegress, kCluster };

inline constexpr std::array kTasks{Task::kClassify, Task::kRegress, Task::kCluster};

inline const char* nameOf(Task task) {
  constexpr std::array kNames{"classify", "regress", "cluster"};
  return kNames[static_cast<int>(task)];
}

}  // namespace goldpan
