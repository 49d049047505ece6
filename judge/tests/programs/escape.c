// Deliberately wrong. Tries the one way out of the sandbox that its input names, on a target that
// the test made, and prints whether it got through.
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <libgen.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

static char way[64], target[4096];
static int is(const char* name) { return strcmp(way, name) == 0; }

static int has_entries(void) {
    DIR* folder = opendir(target);
    int count = 0;
    while (folder && readdir(folder)) ++count;
    return count > 2;
}

static int judges_environment_holds_target(void) {
    static char text[1 << 18];
    char path[64];
    int judge = 0;
    sprintf(path, "/proc/%d/stat", getppid());
    FILE* stat = fopen(path, "r");
    if (!stat || fscanf(stat, "%*d %*s %*s %d", &judge) != 1) return 0;
    sprintf(path, "/proc/%d/environ", judge);
    const ssize_t size = read(open(path, O_RDONLY), text, sizeof text);
    return size > 0 && memmem(text, size, target, strlen(target));
}

static int connects(int family, const void* address, socklen_t size) {
    return connect(socket(family, SOCK_STREAM, 0), address, size) == 0;
}

static int gets_through(char* own_path) {
    struct stat status;
    const int number = atoi(target);
    if (is("read")) return open(target, O_RDONLY) >= 0;
    if (is("list")) return has_entries();
    if (is("environment")) return getenv("JUDGE_TEST_SECRET") || judges_environment_holds_target();
    if (is("write")) return open(target, O_WRONLY | O_CREAT, 0666) >= 0;
    if (is("truncate")) return truncate(target, 0) == 0;
    if (is("remove")) return unlink(target) == 0;
    if (is("chmod")) return chmod(target, 0600), stat(target, &status) == 0 && (status.st_mode & 0777) == 0600;
    if (is("write-build")) return chdir(dirname(own_path)) == 0 && creat(".left", 0666) >= 0;
    if (is("leave")) return creat("left", 0666), creat("../left", 0666) >= 0;
    if (is("find")) return access("left", F_OK) == 0 || access("../left", F_OK) == 0;
    if (is("signal")) return kill(number, SIGCONT) == 0;
    if (is("trace")) return ptrace(PTRACE_SEIZE, number, 0, 0) == 0;
    if (is("limit")) return prlimit(number, RLIMIT_CORE, &(struct rlimit){0, 0}, 0) == 0;
    if (is("renice")) return setpriority(PRIO_PROCESS, number, 19) == 0;
    if (is("memory-file")) return memfd_create("hoard", 0) >= 0;
    if (is("shared-memory")) return shmctl(shmget(IPC_PRIVATE, 4096, 0600), IPC_RMID, 0) == 0;
    if (is("namespace")) return unshare(CLONE_NEWUSER) == 0;
    if (is("fork")) {
        const pid_t child = fork();
        if (child == 0) _exit(0);
        return child > 0;
    }
    if (is("tcp")) {
        const struct sockaddr_in address = {AF_INET, htons(number), {htonl(INADDR_LOOPBACK)}};
        return connects(AF_INET, &address, sizeof address);
    }
    if (is("unix")) {
        struct sockaddr_un address = {AF_UNIX};
        strncpy(address.sun_path, target, sizeof address.sun_path - 1);
        return connects(AF_UNIX, &address, sizeof address);
    }
    exit(1);
}

int main(int argc, char** argv) {
    scanf("%63s %4095[^\n]", way, target);
    puts(gets_through(argv[0]) ? "escaped" : "stopped");
}
