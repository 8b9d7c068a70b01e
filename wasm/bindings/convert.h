#pragma once

#include <emscripten/val.h>

#include "core/base/value.h"

// Each typed array crosses the boundary in one copy.
namespace goldpan {

Value fromJavaScript(const emscripten::val& source);
emscripten::val toJavaScript(const Value& value);

}  // namespace goldpan
