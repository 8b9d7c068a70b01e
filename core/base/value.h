#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "core/base/arrays.h"

namespace goldpan {

// Plain data, as JSON is, with typed arrays. Requests, results, steps and fitted models are all
// Values, so one binding carries every algorithm across the boundary.
class Value {
 public:
  struct Field;
  using List = std::vector<Value>;
  using Record = std::vector<Field>;
  using Content = std::variant<std::monostate, bool, double, std::string, Numbers, Floats, Indexes,
                               List, Record>;

  // Implicit, so that payloads read as lists of plain arguments.
  Value();
  Value(bool flag);
  Value(int number);
  Value(double number);
  Value(const char* text);
  Value(std::string_view text);
  Value(std::string text);
  Value(Numbers numbers);
  Value(Floats floats);
  Value(Indexes indexes);
  Value(const Strings& strings);
  Value(List list);
  Value(Record record);

  // Out of line: inlined at each use, the variant's copying would swell the download.
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  static Value record();
  void set(std::string_view name, Value value);
  Value with(std::string_view name, Value value) &&;
  // A record's field; null if it has none of that name.
  const Value& operator[](std::string_view name) const;

  template <class Type>
  bool is() const {
    return std::holds_alternative<Type>(content_);
  }
  bool isNull() const { return is<std::monostate>(); }
  const Content& content() const { return content_; }

  bool flag() const;
  double number() const;
  int integer() const;
  const std::string& text() const;
  const Numbers& numbers() const;
  const Indexes& indexes() const;
  Strings strings() const;
  const List& list() const;
  const Record& fields() const;

  // Roughly the bytes that it holds.
  std::size_t footprint() const;

  bool operator==(const Value& other) const;

 private:
  Content content_;
};

struct Value::Field {
  std::string name;
  Value value;

  bool operator==(const Field& other) const = default;
};

}  // namespace goldpan
