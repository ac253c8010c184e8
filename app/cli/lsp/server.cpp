#include "app/cli/lsp/server.h"

#include "app/cli/lsp/protocol.h"
#include "app/cli/shell/console.h"
#include "app/cli/shell/language.h"

namespace pgncheck::lsp {
namespace {

Value error_json(ErrorCode code, std::string_view message) {
  return {{"code", static_cast<int>(code)}, {"message", message}};
}

std::optional<std::int64_t> version_of(const Value& identifier) {
  const Value& version = member(identifier, {"version"});
  return version.is_number_integer() ? std::optional(version.get<std::int64_t>()) : std::nullopt;
}

// To copy a value or write it out takes a call for each level.
bool is_shallow(const Value& value, int levels = 32) {
  return !value.is_structured() || (levels > 0 && std::all_of(value.begin(), value.end(), [&](const Value& each) {
                                      return is_shallow(each, levels - 1);
                                    }));
}

void apply_change(editor::Draft& draft, const Value& change) {
  const std::string& text = text_member(change, "text");
  const Value& range = member(change, {"range"});
  if (range.is_null()) return draft.replace(0, draft.text().size(), text);
  const Location start = position_member(range, "start");
  draft.edit(start, position_member(range, "end"), text);
}

}  // namespace

void Server::receive(const Frame& frame) {
  Value response = {{"id", nullptr}};
  try {
    if (!frame.fault.empty()) throw ProtocolError(ErrorCode::parse_error, tr(frame.fault));
    dispatch(read_json(frame.body), response);
  } catch (const ProtocolError& error) {
    response["error"] = error_json(error.code, error.what());
  } catch (const WriteError&) {
    throw;
  } catch (const std::exception& error) {
    response["error"] = error_json(ErrorCode::internal_error, error.what());
  }
  if (response.contains("result") || response.contains("error")) send(std::move(response));
}

void Server::dispatch(const Value& message, Value& response) {
  const Value& id = member(message, {"id"});
  const Value& method = member(message, {"method"});
  if (id.is_string() || id.is_number()) response["id"] = id;
  const bool is_response = method.is_null() && (message.contains("result") || message.contains("error"));
  if (is_response) return;
  if (!method.is_string() || (message.contains("id") && response["id"].is_null()))
    throw ProtocolError(ErrorCode::invalid_request,
                        tr("a request is an object with a method and a number or string as id"));

  const auto& name = method.get_ref<const std::string&>();
  if (logs_details()) log_detail(tr("received %1", printable(name)));
  if (name != "textDocument/didChange" && !name.starts_with("$/")) publish_diagnostics();
  if (!id.is_null()) {
    Value result = answer(name, member(message, {"params"}));
    response["result"] = std::move(result);
    return;
  }
  try {
    take_notice(name, member(message, {"params"}));
  } catch (const ProtocolError& error) {
    warn(tr("%1 was not understood: %2", printable(name), error.what()));
  }
}

Value Server::answer(const std::string& method, const Value& params) {
  if (stage_ == Stage::shut_down) throw ProtocolError(ErrorCode::invalid_request, tr("the server has been shut down"));
  if (method == "initialize") return initialize(params);
  if (stage_ == Stage::waiting)
    throw ProtocolError(ErrorCode::server_not_initialized, tr("'initialize' must come first"));
  if (method == "shutdown") {
    stage_ = Stage::shut_down;
    return nullptr;
  }
  if (method == "workspace/executeCommand") return execute(params);
  // A quick fix comes whole, though some clients ask about it again.
  if (method == "codeAction/resolve" && params.contains("edit") && is_shallow(params)) return params;
  const Answer give = find_answer(method);
  if (give == nullptr) throw ProtocolError(ErrorCode::method_not_found, tr("there is no method %1", printable(method)));
  return give({document(member(params, {method.ends_with("/resolve") ? "data" : "textDocument"})), params, client_});
}

void Server::take_notice(const std::string& method, const Value& params) {
  has_exited_ = method == "exit";
  if (stage_ != Stage::serving) return;
  if (method == "textDocument/didOpen") open(member(params, {"textDocument"}));
  if (method == "textDocument/didChange") change(params);
  if (method == "textDocument/didClose") close(member(params, {"textDocument"}));
  if (method == "workspace/didChangeWatchedFiles") configure(Value::object());
  if (method == "workspace/didChangeConfiguration") configure(member(params, {"settings", "pgncheck"}));
}

Value Server::initialize(const Value& params) {
  if (stage_ != Stage::waiting) throw ProtocolError(ErrorCode::invalid_request, tr("'initialize' may come only once"));
  stage_ = Stage::serving;
  if (const Value& locale = member(params, {"locale"}); locale.is_string())
    wish_language(LanguageSource::surroundings, locale.get<std::string>());
  client_ = Client::with(member(params, {"capabilities"}));
  configure(member(params, {"initializationOptions"}));
  configure(member(params, {"initializationOptions", "pgncheck"}));
  constexpr int incremental = 2;
  Value capabilities = answer_capabilities(client_);
  capabilities["positionEncoding"] = client_.encoding;
  capabilities["textDocumentSync"] = {{"openClose", true}, {"change", incremental}};
  return {{"capabilities", capabilities}, {"serverInfo", {{"name", "pgncheck"}, {"version", program_version()}}}};
}

Value Server::execute(const Value& params) {
  const Value& arguments = member(params, {"arguments"});
  if (text_member(params, "command") != edit_command || !arguments.is_array() || arguments.size() != 1 ||
      !is_shallow(arguments))
    throw ProtocolError(ErrorCode::invalid_params, tr("the only command is %1, with one edit", edit_command));
  send({{"id", ++requests_sent_}, {"method", "workspace/applyEdit"}, {"params", {{"edit", arguments[0]}}}});
  return nullptr;
}

void Server::configure(const Value& choices) {
  if (choices.is_null()) return;
  for (const std::string& fault : configuration_.apply(choices)) warn(fault);
  for (auto& [uri, each] : documents_) each.is_stale = true;
}

// The settings file is read before each check, so that no client has to watch it.
void Server::follow_settings(OpenDocument& document) {
  const Configuration::Found found = configuration_.settings_for(document.uri);
  if (!found.fault.empty() && told_faults_.insert(found.fault).second) warn(found.fault);
  wish_language(LanguageSource::settings_file, found.settings.language);
  if (document.choices == found.settings.choices) return;
  document.choices = found.settings.choices;
  document.draft.use_options(found.settings.parse);
}

void Server::open(const Value& item) {
  const std::string& uri = text_member(item, "uri");
  OpenDocument opened{.uri = uri, .version = version_of(item), .draft = editor::Draft(client_.unit)};
  opened.draft.replace(0, 0, text_member(item, "text"));
  documents_.insert_or_assign(uri, std::move(opened));
}

void Server::change(const Value& params) {
  const Value& identifier = member(params, {"textDocument"});
  const Value& changes = member(params, {"contentChanges"});
  OpenDocument& changed = document(identifier);
  if (!changes.is_array()) throw ProtocolError(ErrorCode::invalid_params, tr("'contentChanges' must be a list"));
  changed.version = version_of(identifier);
  changed.is_stale = true;
  for (const Value& each : changes) apply_change(changed.draft, each);
}

void Server::close(const Value& item) {
  const std::string& uri = text_member(item, "uri");
  if (documents_.erase(uri) > 0)
    notify("textDocument/publishDiagnostics", {{"uri", uri}, {"diagnostics", Value::array()}});
}

OpenDocument& Server::document(const Value& identifier) {
  const std::string& uri = text_member(identifier, "uri");
  const auto found = documents_.find(uri);
  if (found == documents_.end()) throw ProtocolError(ErrorCode::invalid_params, tr("%1 is not open", printable(uri)));
  return found->second;
}

void Server::publish_diagnostics() {
  for (auto& [uri, each] : documents_) {
    if (!std::exchange(each.is_stale, false)) continue;
    follow_settings(each);
    const std::size_t parsed = each.draft.check();
    log_info(tr("checked %1 of %2 bytes of %3", parsed, each.draft.text().size(), printable(uri)));
    const std::size_t limit = configuration_.limit_of_editor.value_or(configuration_.limit);
    notify("textDocument/publishDiagnostics", published_diagnostics(each, client_, limit));
  }
}

void Server::warn(const std::string& message) {
  constexpr int warning = 2;
  notify("window/showMessage", {{"type", warning}, {"message", "pgncheck: " + message}});
}

void Server::notify(std::string_view method, Value params) {
  Value message = {{"method", method}};
  message["params"] = std::move(params);
  send(std::move(message));
}

void Server::send(Value message) {
  message["jsonrpc"] = "2.0";
  send_(message.dump(-1, ' ', false, Value::error_handler_t::replace));
}

}  // namespace pgncheck::lsp
