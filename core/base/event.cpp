#include "core/base/event.h"

namespace goldpan {
namespace {

std::vector<const EventType*>& registry() {
  static std::vector<const EventType*> events;
  return events;
}

}  // namespace

EventType::EventType(EventKind kind, std::string_view code, std::span<const std::string_view> names,
                     std::span<const std::string_view> types)
    : kind_(kind),
      code_(code),
      names_(names.begin(), names.end()),
      types_(types.begin(), types.end()) {
  registry().push_back(this);
}

const std::vector<const EventType*>& EventType::all() { return registry(); }

Value EventType::describe() const {
  constexpr std::array kKindNames{"step", "note", "error"};
  Value details = Value::record();
  for (int i = 0; i < sizeOf(names_); ++i) details.set(names_[i], types_[i]);
  return Value::record()
      .with("kind", kKindNames[static_cast<int>(kind_)])
      .with("code", code_)
      .with("details", std::move(details));
}

Value EventType::make(std::span<Value> details) const {
  Value::Record record;
  record.reserve(details.size());
  for (int i = 0; i < sizeOf(names_); ++i) {
    record.push_back({std::string(names_[i]), std::move(details[i])});
  }
  return Value::record().with("code", code_).with("details", std::move(record));
}

}  // namespace goldpan
