#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <memory>
#include <system_error>

#include "app/cli/commands.h"
#include "app/cli/lsp/framing.h"
#include "app/cli/lsp/server.h"
#include "app/cli/shell/console.h"

namespace pgncheck {
namespace {

// Empty at the end of the input.
std::string_view read_some(std::string& room) {
  while (true) {
    const ssize_t count = ::read(STDIN_FILENO, room.data(), room.size());
    if (count >= 0) return {room.data(), static_cast<std::size_t>(count)};
    if (errno != EAGAIN && errno != EINTR)
      throw std::system_error(errno, std::generic_category(), tr("cannot read input"));
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
    ::poll(&input, 1, -1);
  }
}

ExitStatus serve(const lsp::Configuration& configuration) {
  lsp::Server server(configuration,
                     [](std::string_view body) { write_all(STDOUT_FILENO, lsp::framed(body), "standard output"); });
  lsp::Framer framer;
  std::string room(std::size_t{64} * 1024, '\0');
  while (!server.has_exited()) {
    if (const std::optional<lsp::Frame> frame = framer.next()) {
      server.receive(*frame);
      continue;
    }
    // Edits that came during the last check were read together, and are checked together.
    server.publish_diagnostics();
    const std::string_view bytes = read_some(room);
    if (bytes.empty()) break;
    framer.feed(bytes);
  }
  server.publish_diagnostics();
  return server.was_shut_down() ? ExitStatus::sound : ExitStatus::faulty;
}

}  // namespace

Command lsp_command() {
  const auto configuration = std::make_shared<lsp::Configuration>();
  const Options own = {
      count_option("--limit", "Show at most N diagnostics in a file; 0 shows all",
                   [configuration](unsigned limit) { configuration->limit = limit; }),
      {"--stdio", "", "Talk over standard input and output, as is done in any case",
       [](const std::string& /*value*/) {}},
  };
  return {.name = "lsp",
          .summary = "Serve an editor over the Language Server Protocol; --legal is the default",
          .options = checking_options(configuration->settings) + settings_file_options(configuration->settings) + own,
          .run = [configuration](const std::vector<std::string>& /*operands*/) { return serve(*configuration); }};
}

}  // namespace pgncheck
