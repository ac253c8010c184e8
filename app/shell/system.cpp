#include "app/shell/system.h"

#include <fcntl.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <thread>

namespace pgncheck {

unsigned usable_cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return static_cast<unsigned>(CPU_COUNT(&allowed));
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

int open_unnamed_file([[maybe_unused]] const std::filesystem::path& folder, [[maybe_unused]] mode_t mode) {
#ifdef __linux__
  if (::access("/proc/self/fd", X_OK) == 0) return ::open(folder.c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, mode);
#endif
  return -1;
}

bool name_file(int descriptor, const std::filesystem::path& name) {
  const std::string contents = "/proc/self/fd/" + std::to_string(descriptor);
  return ::linkat(AT_FDCWD, contents.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

}  // namespace pgncheck
