#pragma once

#include <array>
#include <cstdint>
#include <exception>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/base/value.h"

namespace goldpan {

// The core has no prose. It reports steps, notes and errors as events: an id with typed details.
// The build turns these declarations into TypeScript types, which the texts must then cover.
enum class EventKind : std::uint8_t { kStep, kNote, kError };

class EventType {
 public:
  EventType(const EventType&) = delete;
  EventType& operator=(const EventType&) = delete;

  // Every event declared in the program.
  static const std::vector<const EventType*>& all();

  std::string_view code() const { return code_; }
  Value describe() const;

 protected:
  EventType(EventKind kind, std::string_view code, std::span<const std::string_view> names,
            std::span<const std::string_view> types);
  ~EventType() = default;

  // {code, details}
  Value make(std::span<Value> details) const;

 private:
  EventKind kind_;
  std::string_view code_;
  std::vector<std::string_view> names_;
  std::vector<std::string_view> types_;
};

// A detail may be a struct that saves itself, and names its type in wasm/src/models/structures.ts.
template <class Type>
concept Structured = requires(const Type& detail) {
  Type::kTypeName;
  detail.save();
};

template <class Type>
consteval std::string_view detailType() {
  if constexpr (Structured<Type>) return Type::kTypeName;
  if constexpr (std::is_same_v<Type, bool>) return "flag";
  if constexpr (std::is_arithmetic_v<Type>) return "number";
  if constexpr (std::is_same_v<Type, std::string>) return "text";
  if constexpr (std::is_same_v<Type, Strings>) return "texts";
  if constexpr (std::is_same_v<Type, Numbers>) return "numbers";
  if constexpr (std::is_same_v<Type, Indexes>) return "indexes";
  return "any";
}

template <EventKind kKind, class... Details>
class Event : public EventType {
 public:
  using Names = std::array<std::string_view, sizeof...(Details)>;

  Event(std::string_view code, const Names& names)
      : EventType(kKind, code, names, Names{detailType<Details>()...}) {}

  Value operator()(const Details&... details) const {
    std::array<Value, sizeof...(Details)> values{valueOf(details)...};
    return make(values);
  }

 private:
  static Value valueOf(Value detail) { return detail; }
  static Value valueOf(const Structured auto& detail) { return detail.save(); }
};

// Declare one at namespace scope, and call it to make an occurrence:
//   const NoteEvent<int> kStoppedEarly{"stopped-early", {"iterations"}};
//   run.note(kStoppedEarly(300));
template <class... Details>
using StepEvent = Event<EventKind::kStep, Details...>;
template <class... Details>
using NoteEvent = Event<EventKind::kNote, Details...>;
template <class... Details>
using ErrorEvent = Event<EventKind::kError, Details...>;

class Error : public std::exception {
 public:
  explicit Error(Value event) : event_(std::move(event)) {}

  const Value& event() const { return event_; }
  const char* what() const noexcept override { return event_["code"].text().c_str(); }

 private:
  Value event_;
};

}  // namespace goldpan
