#include "wasm/bindings/convert.h"

namespace goldpan {
namespace {

using emscripten::val;

val lengthOf(const val& array) { return array["length"]; }

Value listFrom(const val& array) {
  Value::List list(lengthOf(array).as<int>());
  for (int i = 0; i < sizeOf(list); ++i) list[i] = fromJavaScript(array[i]);
  return list;
}

Value recordFrom(const val& object) {
  static const val kObject = val::global("Object");
  const auto names = kObject.call<val>("keys", object);
  Value::Record record;
  for (int i = 0, count = lengthOf(names).as<int>(); i < count; ++i) {
    const val field = object[names[i]];
    // As in JSON, a field that is undefined is not there.
    if (!field.isUndefined()) record.push_back({names[i].as<std::string>(), fromJavaScript(field)});
  }
  return record;
}

struct Exporter {
  val operator()(std::monostate /*null*/) const { return val::null(); }
  val operator()(bool flag) const { return val(flag); }
  val operator()(double number) const { return val(number); }
  val operator()(const std::string& text) const { return val(text); }

  template <class Number>
  val operator()(const std::vector<Number>& array) const {
    return val(emscripten::typed_memory_view(array.size(), array.data())).call<val>("slice");
  }

  val operator()(const Value::List& list) const {
    val array = val::array();
    for (int i = 0; i < sizeOf(list); ++i) array.set(i, toJavaScript(list[i]));
    return array;
  }

  val operator()(const Value::Record& record) const {
    val object = val::object();
    for (const auto& [name, value] : record) object.set(name, toJavaScript(value));
    return object;
  }
};

}  // namespace

Value fromJavaScript(const val& source) {
  static const val kNumbers = val::global("Float64Array");
  static const val kIndexes = val::global("Int32Array");
  if (source.isNumber()) return source.as<double>();
  if (source.isString()) return source.as<std::string>();
  if (source.isNull() || source.isUndefined()) return {};
  if (source.isTrue() || source.isFalse()) return source.isTrue();
  if (source.isArray()) return listFrom(source);
  if (source.instanceof(kNumbers)) return emscripten::convertJSArrayToNumberVector<double>(source);
  if (source.instanceof(kIndexes)) {
    return emscripten::convertJSArrayToNumberVector<std::int32_t>(source);
  }
  return recordFrom(source);
}

val toJavaScript(const Value& value) { return std::visit(Exporter(), value.content()); }

}  // namespace goldpan
