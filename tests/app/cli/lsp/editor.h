#pragma once

#include <gmock/gmock.h>

#include "app/cli/lsp/protocol.h"
#include "app/cli/lsp/server.h"

namespace pgncheck::lsp {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;
using Strings = std::vector<std::string>;

inline Value json(std::string_view text) { return Value::parse(text); }

inline Value range(int line, int character, int end_line, int end_character) {
  return {{"start", {{"line", line}, {"character", character}}},
          {"end", {{"line", end_line}, {"character", end_character}}}};
}

// One member of each item.
inline Strings each(const Value& items, const char* name) {
  Strings values;
  for (const Value& item : items) values.push_back(item.value(name, ""));
  return values;
}

inline Value taking_actions() {
  return json(R"({"capabilities":{"textDocument":{"codeAction":{"codeActionLiteralSupport":{}}}}})");
}

// A client with one document.
class Editor {
 public:
  static constexpr const char* uri = "file:///a%20game.pgn";

  explicit Editor(std::string_view text, const Value& initialize = taking_actions()) {
    capabilities = ask("initialize", initialize)["result"]["capabilities"];
    tell("textDocument/didOpen", {{"textDocument", {{"uri", uri}, {"version", version_}, {"text", text}}}});
  }

  // The last thing that the server said to it, or null.
  Value send(const std::string& body) {
    const std::size_t before = received.size();
    server_.receive({.body = body});
    server_.publish_diagnostics();
    return received.size() > before ? received.back() : Value();
  }
  Value tell(const std::string& method, const Value& params) {
    return send(Value{{"jsonrpc", "2.0"}, {"method", method}, {"params", params}}.dump());
  }
  Value ask(const std::string& method, const Value& params) {
    return send(Value{{"jsonrpc", "2.0"}, {"id", 7}, {"method", method}, {"params", params}}.dump());
  }
  Value about(const std::string& feature, Value params = Value::object()) {
    params["textDocument"]["uri"] = uri;
    return ask("textDocument/" + feature, params).at("result");
  }
  Value at(const std::string& feature, int line, int character) {
    return about(feature, {{"position", {{"line", line}, {"character", character}}}});
  }

  void change(const Value& changes) {
    tell("textDocument/didChange",
         {{"textDocument", {{"uri", uri}, {"version", ++version_}}}, {"contentChanges", changes}});
  }
  void edit(const Value& where, std::string_view text) { change(Value::array({{{"range", where}, {"text", text}}})); }
  void configure(std::string_view choices) {
    tell("workspace/didChangeConfiguration", {{"settings", {{"pgncheck", json(choices)}}}});
  }

  Value diagnostics() const {
    const auto last = std::find_if(received.rbegin(), received.rend(), [](const Value& message) {
      return member(message, {"method"}) == "textDocument/publishDiagnostics";
    });
    return last == received.rend() ? Value() : (*last)["params"]["diagnostics"];
  }
  Strings codes() const { return each(diagnostics(), "code"); }

  std::vector<Value> received;
  Value capabilities;

 private:
  int version_ = 1;
  Server server_{{}, [this](std::string_view body) { received.push_back(json(body)); }};
};

}  // namespace pgncheck::lsp
