#pragma once

// The standard headers that most files need. They are compiled once for each build, which is most
// of the time that a small file would take.

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>
