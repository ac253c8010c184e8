#pragma once

// JSON-RPC, and the values that many messages share.

#include <nlohmann/json.hpp>
#include <stdexcept>

#include "diagnostics/locator.h"

namespace pgncheck::lsp {

using Value = nlohmann::json;

enum class ErrorCode : int {
  parse_error = -32700,
  invalid_request = -32600,
  method_not_found = -32601,
  invalid_params = -32602,
  internal_error = -32603,
  server_not_initialized = -32002,
};

struct ProtocolError : std::runtime_error {
  ProtocolError(ErrorCode kind, const std::string& message) : std::runtime_error(message), code(kind) {}
  ErrorCode code;
};

// Throws ProtocolError.
Value read_json(std::string_view body);

// The value at a path of names, or null.
const Value& member(const Value& object, std::initializer_list<const char*> path);
bool holds(const Value& list, const Value& item);

// These throw ProtocolError if the member is missing or of another type.
const std::string& text_member(const Value& object, const char* name);
Location position_member(const Value& object, const char* name);

Value range_json(Span span, Locator& locator);
Value edit_json(Span span, std::string_view text, Locator& locator);

}  // namespace pgncheck::lsp
