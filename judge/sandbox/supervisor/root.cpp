#include "sandbox/supervisor/root.hpp"

#include <fcntl.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include "support/descriptor.hpp"

namespace judge::supervisor {
namespace {

/// The writable side of the view, where mount points are made.
fs::path in_skeleton(const fs::path& inside) {
    return "/sys/skeleton" / inside.relative_path();
}

void bind_read_only(const fs::path& source, const fs::path& target) {
    // The kernel's struct mount_attr, whose header clashes with <sys/mount.h> in older glibc.
    struct Attributes {
        std::uint64_t set, clear, propagation, user_namespace;
    };
    constexpr std::uint64_t read_only_and_no_setuid = 0x1 | 0x2;
    constexpr int recursive = 0x8000;
    Attributes attributes{read_only_and_no_setuid, 0, 0, 0};
    checked(mount(source.c_str(), target.c_str(), nullptr, MS_BIND | MS_REC, nullptr),
            "cannot bind " + source.native());
    checked(syscall(SYS_mount_setattr, AT_FDCWD, target.c_str(), recursive, &attributes,
                    sizeof attributes),
            "cannot make a mount read-only");
}

void make_mount_point(const fs::path& path, bool is_folder) {
    fs::create_directories(is_folder ? path : path.parent_path());
    if (!is_folder) mknod(path.c_str(), S_IFREG | 0644, 0);
}

/// The way to a path in /tmp must not be a program's to change, so its first step is a mount.
void lead_into_skeleton(const fs::path& path) {
    const fs::path step = Root::temp_folder / *path.lexically_relative(Root::temp_folder).begin();
    if (fs::exists(Root::outside(step))) return;
    make_mount_point(Root::outside(step), fs::is_directory(in_skeleton(step)));
    if (step != path) bind_read_only(in_skeleton(step), Root::outside(step));
}

bool is_visible(const fs::path& path) {
    std::error_code absent;
    return fs::equivalent(path, Root::outside(path), absent);
}

}  // namespace

Root::Root(Paths hidden) : hidden_(std::move(hidden)) {
    checked(mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr),
            "mounting in a user namespace is refused");
    checked(mount("tmpfs", "/sys", "tmpfs", MS_NOSUID, "mode=755"), "cannot mount a tmpfs");
    fs::create_directory(view);
    for (const char* folder : {"/proc", "/dev", work_folder, temp_folder}) {
        fs::create_directories(in_skeleton(folder));
    }
    bind_read_only(in_skeleton("/"), view);

    checked(mount("proc", outside("/proc").c_str(), "proc",
                  MS_RDONLY | MS_NOSUID | MS_NODEV | MS_NOEXEC, "hidepid=ptraceable"),
            "mounting a fresh /proc is refused");
    fs::create_symlink("/proc/self/fd", in_skeleton("/dev/fd"));
    fs::create_symlink("fd/0", in_skeleton("/dev/stdin"));
    fs::create_symlink("fd/1", in_skeleton("/dev/stdout"));
    fs::create_symlink("fd/2", in_skeleton("/dev/stderr"));
    for (const char* device : devices) bind(device);

    for (const char* path : system_paths) {
        if (fs::is_symlink(path)) {
            fs::create_directories(in_skeleton(path).parent_path());
            fs::copy_symlink(path, in_skeleton(path));
        } else if (fs::exists(path)) {
            bind(path);
        }
    }
}

void Root::bind(const fs::path& path) const {
    const fs::path mount_point = in_skeleton(path);
    const bool is_folder = fs::is_directory(path);
    make_mount_point(mount_point, is_folder);
    if (path != temp_folder && is_within(path, temp_folder)) lead_into_skeleton(path);
    bind_read_only(path, outside(path));
    if (!is_folder) return;

    // A hidden folder is covered by its own empty place in the skeleton, so that a single
    // program can later be shown inside it.
    const fs::path real = fs::canonical(path);
    for (const fs::path& secret : hidden_) {
        if (secret == real || !is_within(secret, real)) continue;
        const fs::path inside = path / secret.lexically_relative(real);
        if (!is_visible(inside)) continue;
        fs::create_directories(in_skeleton(inside));
        bind_read_only(in_skeleton(inside), outside(inside));
    }
}

void Root::show(const Paths& paths) {
    std::size_t kept = 0;
    while (kept < std::min(paths.size(), shown_.size()) && shown_[kept].path == paths[kept] &&
           is_visible(paths[kept])) {
        ++kept;
    }
    for (; shown_.size() > kept; shown_.pop_back()) {
        const auto& [path, mounted] = shown_.back();
        if (!mounted) continue;
        // The mount is gone already if its source was deleted.
        if (umount2(outside(path).c_str(), MNT_DETACH) != 0 && errno != ENOENT) {
            checked(-1, "cannot unmount " + path.native());
        }
        remove(in_skeleton(path).c_str());
        if (path.parent_path() == temp_folder) remove(outside(path).c_str());
    }
    for (; kept < paths.size(); ++kept) {
        const bool needs_mount = !is_visible(paths[kept]);
        if (needs_mount) bind(paths[kept]);
        shown_.push_back({paths[kept], needs_mount});
    }
}

}  // namespace judge::supervisor
