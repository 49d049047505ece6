#include "sandbox/supervisor/confinement.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>

#include "sandbox/supervisor/sample.hpp"
#include "support/bounds.hpp"

namespace judge::supervisor {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
    std::vector<char*> pointers;
    pointers.reserve(texts.size() + 1);
    for (std::string& text : texts) pointers.push_back(text.data());
    pointers.push_back(nullptr);
    return pointers;
}

}  // namespace

/// What the child needs between clone and exec, when it shares our memory and must not allocate.
struct Confinement::Start {
    const Confinement& confinement;
    const Message& request;
    char* const* argv;
    char* const* environment;
    const char* folder;
    Filter* filter;
    const char* failed_step = nullptr;
    int error = 0;

    void require(bool succeeded, const char* step) {
        if (succeeded) return;
        failed_step = step;
        error = errno;
        _exit(127);
    }
};

Confinement::Confinement(const Message& set_up, Channel& judge)
    : level_(set_up.header.isolation), hidden_(set_up.paths.begin(), set_up.paths.end()) {
    if (level_ == Isolation::reduced && Landlock::version() == 0) {
        throw std::runtime_error("this kernel offers no Landlock");
    }
    if (level_ == Isolation::full) {
        privileges_.enter_namespaces(judge);
        root_ = std::make_unique<Root>(hidden_);
        folder_ = WorkFolder::in_memory(root_->outside(Root::work_folder));
        temp_folder_ = WorkFolder::in_memory(root_->outside(Root::temp_folder));
    } else {
        folder_ = WorkFolder::on_disk(set_up.text);
    }
    proc_ = std::make_unique<ProcFolder>(root_ ? root_->outside("/proc") : "/proc");
    if (level_ == Isolation::none) return;
    privileges_.prepare(level_, set_up.header.jobs);
    filters_ = std::make_unique<RunFilters>(level_);
    listener_ = listen_for_calls(level_);
    forbid_needless_calls();
}

std::string Confinement::folder_as_seen() const {
    return root_ ? Root::work_folder : folder_->path().native();
}

void Confinement::renew_folder(const Limits& limits) {
    if (folder_->renew(limits.folder_mib)) landlock_.reset();
    if (temp_folder_ && temp_folder_->renew(limits.folder_mib)) landlock_.reset();
}

Descriptor Confinement::reserve_folder(const Limits& limits) {
    renew_folder(limits);
    folder_reserved_ = true;
    Descriptor folder = open_folder();
    checked(folder.get(), "cannot open the work folder");
    return folder;
}

Descriptor Confinement::open_folder() const {
    return Descriptor(open(folder_->path().c_str(), O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

void Confinement::allow_reading(const std::vector<std::string>& paths) {
    if (level_ == Isolation::none) return;
    // A build that was deleted and made again has the same path, but is another folder.
    std::vector<std::pair<std::string, ino_t>> places;
    for (const std::string& path : paths) {
        struct stat status {};
        checked(stat(path.c_str(), &status), path);
        places.emplace_back(path, status.st_ino);
    }
    if (landlock_ && places == readable_) return;
    readable_ = std::move(places);
    const Paths wanted(paths.begin(), paths.end());
    landlock_ = std::make_unique<Landlock>();
    if (root_) {
        root_->show(wanted);
        temp_folder_->take_as_new();
        landlock_->allow_writing(temp_folder_->path());
        landlock_->allow_reading(root_->outside("/"), {});
    } else {
        for (const char* path : system_paths) landlock_->allow_reading(path, hidden_);
        for (const fs::path& path : wanted) landlock_->allow_reading(path, hidden_);
        landlock_->allow_reading("/proc", {});
    }
    for (const char* device : devices) landlock_->allow_device(device);
    landlock_->allow_writing(folder_->path());
}

Child Confinement::launch(const Message& request) {
    if (!std::exchange(folder_reserved_, false)) renew_folder(request.header.limits);
    allow_reading(request.paths);

    const std::string folder = folder_as_seen();
    std::vector<std::string> argv = request.argv;
    std::vector<std::string> environment = request.environment;
    environment.push_back("TMPDIR=" + folder);
    if (std::none_of(environment.begin(), environment.end(),
                     [](const std::string& setting) { return setting.starts_with("HOME="); })) {
        environment.push_back("HOME=" + folder);
    }
    const auto argv_pointers = pointers_to(argv);
    const auto environment_pointers = pointers_to(environment);
    Start start{*this,
                request,
                argv_pointers.data(),
                environment_pointers.data(),
                folder.c_str(),
                filters_ ? filters_->for_run(request.header.processes) : nullptr};

    alignas(16) static std::array<char, 32 * kib> stack;
    Child child;
    int handle = -1;
    child.started = Clock::now();
    child.pid = checked(clone(become_program, stack.data() + stack.size(),
                              CLONE_VM | CLONE_VFORK | CLONE_PIDFD | SIGCHLD, &start, &handle),
                        "cannot start a process");
    child.handle = Descriptor(handle);
    if (start.failed_step) {
        waitpid(child.pid, nullptr, 0);
        throw std::system_error(start.error, std::generic_category(),
                                std::string("cannot ") + start.failed_step + " " + argv[0]);
    }
    return child;
}

int Confinement::become_program(void* start_address) {
    Start& start = *static_cast<Start*>(start_address);
    const Confinement& confinement = start.confinement;
    const pid_t self = setsid();
    for (int number = 0; const Descriptor& descriptor : start.request.descriptors) {
        start.require(dup2(descriptor.get(), number++) >= 0, "connect");
    }
    if (confinement.root_) start.require(chroot(Root::view) == 0, "change the root for");
    start.require(chdir(start.folder) == 0, "enter the folder of");
    const rlim_t largest_file = start.request.header.limits.folder_mib * mib;
    const rlimit file_size{largest_file, largest_file};
    setrlimit(RLIMIT_FSIZE, &file_size);  // fails only if the limit in force is lower still

    if (confinement.level_ != Isolation::none)
        start.require(confinement.privileges_.drop(), "drop the rights of");
    prctl(PR_SET_PDEATHSIG, SIGKILL);  // after the change of user, which clears it
    if (confinement.landlock_) start.require(confinement.landlock_->enforce(), "apply Landlock to");
    if (start.filter) start.require(start.filter->enforce(self), "apply seccomp to");
    execve(start.argv[0], start.argv, start.environment);
    start.require(false, "run");
    return 0;
}

void Confinement::kill_strays() const {
    if (level_ == Isolation::full && getpid() == 1) {
        kill(-1, SIGKILL);
    } else {
        for (const pid_t orphan : own_children(*proc_)) kill(orphan, SIGKILL);
    }
}

}  // namespace judge::supervisor
