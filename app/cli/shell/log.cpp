#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "app/cli/shell/console.h"
#include "diagnostics/unicode.h"

namespace pgncheck {
namespace {

spdlog::logger& logger() {
  static spdlog::logger instance = [] {
    spdlog::logger made("pgncheck", std::make_shared<spdlog::sinks::stderr_sink_mt>());
    made.set_level(spdlog::level::off);
    return made;
  }();
  return instance;
}

}  // namespace

void log_more() {
  logger().set_pattern("%n: %l: [%T.%e] %v");
  logger().set_level(logger().level() == spdlog::level::off ? spdlog::level::info : spdlog::level::debug);
}

bool logs_anything() { return logger().should_log(spdlog::level::info); }
bool logs_details() { return logger().should_log(spdlog::level::debug); }

void log_info(std::string_view message) { logger().info(printable(message)); }
void log_detail(std::string_view message) { logger().debug(printable(message)); }

}  // namespace pgncheck
