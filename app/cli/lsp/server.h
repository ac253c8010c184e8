#pragma once

#include <map>
#include <set>

#include "app/cli/lsp/answers.h"
#include "app/cli/lsp/configuration.h"
#include "app/cli/lsp/framing.h"

namespace pgncheck::lsp {

// The state of one conversation with an editor. No message makes it fail.
class Server {
 public:
  using Sender = std::function<void(std::string_view body)>;

  Server(Configuration configuration, Sender send) : configuration_(std::move(configuration)), send_(std::move(send)) {}

  void receive(const Frame& frame);
  // For each document that has changed since the last call.
  void publish_diagnostics();

  bool was_shut_down() const { return stage_ == Stage::shut_down; }
  bool has_exited() const { return has_exited_; }

 private:
  enum class Stage : std::uint8_t { waiting, serving, shut_down };

  void dispatch(const nlohmann::json& message, nlohmann::json& response);
  nlohmann::json answer(const std::string& method, const nlohmann::json& params);
  void take_notice(const std::string& method, const nlohmann::json& params);

  nlohmann::json initialize(const nlohmann::json& params);
  nlohmann::json execute(const nlohmann::json& params);
  void configure(const nlohmann::json& choices);
  void follow_settings(OpenDocument& document);
  void open(const nlohmann::json& item);
  void change(const nlohmann::json& params);
  void close(const nlohmann::json& item);
  OpenDocument& document(const nlohmann::json& identifier);

  void warn(const std::string& message);
  void notify(std::string_view method, nlohmann::json params);
  void send(nlohmann::json message);

  Configuration configuration_;
  Sender send_;
  Client client_;
  Stage stage_ = Stage::waiting;
  bool has_exited_ = false;
  std::int64_t requests_sent_ = 0;
  std::map<std::string, OpenDocument> documents_;
  std::set<std::string> told_faults_;  // of settings files
};

}  // namespace pgncheck::lsp
