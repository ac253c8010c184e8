#include <cerrno>
#include <system_error>

#include "lexer/input/input.h"
#include "lexer/input/messages.h"

namespace pgncheck {

// The system's own words are in English, unless its user has installed and chosen a locale.
Message system_reason(int error) {
  switch (error) {
    case ENOENT: return msg::no_such_file();
    case EACCES: return msg::permission_denied();
    case EPERM: return msg::not_permitted();
    case EISDIR: return msg::is_folder();
    case ENOTDIR: return msg::is_no_folder();
    case ENOSPC: return msg::disk_full();
    case EDQUOT: return msg::quota_exceeded();
    case EFBIG: return msg::file_too_large();
    case EROFS: return msg::read_only_disk();
    case EIO: return msg::device_failed();
    case EMFILE: return msg::too_many_files();
    case ELOOP: return msg::too_many_links();
    case ENAMETOOLONG: return msg::name_too_long();
    case EBADF: return msg::bad_descriptor();
    default: return msg::system_says(std::generic_category().message(error));
  }
}

}  // namespace pgncheck
