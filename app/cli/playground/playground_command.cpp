#include "app/cli/commands.h"
#include "app/cli/shell/console.h"
#include "app/cli/shell/system.h"
#include "diagnostics/message.h"

namespace pgncheck {
namespace {

// Where it is installed, or else where `./dev web` leaves it.
std::filesystem::path playground_page() {
  const std::filesystem::path folder = folder_of_program().value_or(PGNCHECK_BINDIR);
  for (const std::filesystem::path& page : {folder / PGNCHECK_MANUAL / "playground.html", folder / "web/index.html"}) {
    if (std::filesystem::is_regular_file(page)) return page.lexically_normal();
  }
  throw UsageError(
      tr("this copy has no playground; open a release's playground.html, or in a checkout run './dev web' before "
         "installing"));
}

ExitStatus run_playground(const std::vector<std::string>& /*operands*/) {
  const std::filesystem::path page = playground_page();
  print(printable(page.string()) + "\n");
  if (!show_in_browser(page)) throw UsageError(tr("cannot start a browser; open that file in one, or set BROWSER"));
  return ExitStatus::sound;
}

}  // namespace

Command playground_command() {
  return {.name = "playground",
          .summary = "Open the playground, a page for checking and tracing, in a browser",
          .run = run_playground};
}

}  // namespace pgncheck
