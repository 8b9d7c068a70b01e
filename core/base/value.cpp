#include "core/base/value.h"

#include <algorithm>

namespace goldpan {

Value::Value() = default;
Value::Value(bool flag) : content_(flag) {}
Value::Value(int number) : content_(static_cast<double>(number)) {}
Value::Value(double number) : content_(number) {}
Value::Value(const char* text) : content_(std::string(text)) {}
Value::Value(std::string_view text) : content_(std::string(text)) {}
Value::Value(std::string text) : content_(std::move(text)) {}
Value::Value(Numbers numbers) : content_(std::move(numbers)) {}
Value::Value(Floats floats) : content_(std::move(floats)) {}
Value::Value(Indexes indexes) : content_(std::move(indexes)) {}
Value::Value(const Strings& strings) : content_(List(strings.begin(), strings.end())) {}
Value::Value(List list) : content_(std::move(list)) {}
Value::Value(Record record) : content_(std::move(record)) {}

Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

Value Value::record() { return Record(); }

void Value::set(std::string_view name, Value value) {
  auto& record = std::get<Record>(content_);
  const auto found = std::ranges::find(record, name, &Field::name);
  if (found == record.end()) {
    record.push_back({std::string(name), std::move(value)});
  } else {
    found->value = std::move(value);
  }
}

Value Value::with(std::string_view name, Value value) && {
  set(name, std::move(value));
  return std::move(*this);
}

const Value& Value::operator[](std::string_view name) const {
  static const Value kNull;
  const auto found = std::ranges::find(fields(), name, &Field::name);
  return found == fields().end() ? kNull : found->value;
}

bool Value::flag() const { return std::get<bool>(content_); }
double Value::number() const { return std::get<double>(content_); }
int Value::integer() const { return static_cast<int>(number()); }
const std::string& Value::text() const { return std::get<std::string>(content_); }
const Numbers& Value::numbers() const { return std::get<Numbers>(content_); }
const Indexes& Value::indexes() const { return std::get<Indexes>(content_); }
const Value::List& Value::list() const { return std::get<List>(content_); }
const Value::Record& Value::fields() const { return std::get<Record>(content_); }

Strings Value::strings() const {
  Strings strings;
  for (const Value& item : list()) strings.push_back(item.text());
  return strings;
}

std::size_t Value::footprint() const {
  std::size_t bytes = sizeof(Value);
  if (is<Numbers>()) bytes += std::span(numbers()).size_bytes();
  if (is<Indexes>()) bytes += std::span(indexes()).size_bytes();
  if (is<Floats>()) bytes += std::span(std::get<Floats>(content_)).size_bytes();
  if (is<List>()) {
    for (const Value& item : list()) bytes += item.footprint();
  }
  if (is<Record>()) {
    for (const Field& field : fields()) bytes += field.value.footprint();
  }
  return bytes;
}

bool Value::operator==(const Value& other) const { return content_ == other.content_; }

}  // namespace goldpan
