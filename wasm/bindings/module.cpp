#include <emscripten/bind.h>

#include <new>

#include "wasm/bindings/cache.h"
#include "wasm/bindings/convert.h"
#include "wasm/bindings/operations.h"

namespace goldpan {
namespace {

using emscripten::val;

const ErrorEvent<> kOutOfMemory{"out-of-memory", {}};
const ErrorEvent<std::string> kInternal{"internal", {"cause"}};

Value outcomeOf(const std::string& operation, const val& source, const val& onProgress) {
  try {
    const Value request = fromJavaScript(source);
    const Value& seed = request["seed"];
    Run run({.seed = seed.isNull() ? 0 : static_cast<std::uint64_t>(seed.number()),
             .trace = request["trace"] == true,
             .onProgress = [&onProgress](double fraction) { onProgress(fraction); }});
    Value result = perform(operation, request, run);
    return Value::record()
        .with("result", std::move(result))
        .with("notes", run.notes())
        .with("steps", run.steps());
  } catch (const CacheMiss&) {
    return Value::record().with("cacheMiss", true);
  } catch (const Error& error) {
    return Value::record().with("error", error.event());
  } catch (const std::bad_alloc&) {
    return Value::record().with("error", kOutOfMemory());
  } catch (const std::exception& exception) {
    return Value::record().with("error", kInternal(exception.what()));
  }
}

val call(const std::string& operation, const val& request, const val& onProgress) {
  return toJavaScript(outcomeOf(operation, request, onProgress));
}

}  // namespace

// The whole boundary. Nothing that it returns needs to be freed.
EMSCRIPTEN_BINDINGS(goldpan) { emscripten::function("call", &call); }

}  // namespace goldpan
