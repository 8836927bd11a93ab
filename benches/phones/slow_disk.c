/* Preloaded, it makes every fsync take 50 ms longer, and notes in $SYNC_LOG when each one ended. */
#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

int fsync(int file) {
    usleep(50000);
    int outcome = (int)syscall(SYS_fsync, file);
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    FILE *log = fopen(getenv("SYNC_LOG"), "a");
    if (log) {
        fprintf(log, "%lld%09ld\n", (long long)now.tv_sec, now.tv_nsec);
        fclose(log);
    }
    return outcome;
}
