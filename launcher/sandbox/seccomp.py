"""Linux: which system calls a process may make."""

import errno
import fcntl
import mmap
import os
import socket
import sys

import seccompy
from seccompy import ArgCmp, CmpOp, Filter, FilterFlag

from launcher.sandbox.linux import CLONE_NEWUSER, PR_SET_PDEATHSIG

assert sys.platform == "linux"

_NETWORK = "socket connect bind listen accept accept4"
_OTHER_PROCESSES = """ptrace process_vm_readv process_vm_writev process_madvise pidfd_getfd kcmp
    pidfd_send_signal rt_sigqueueinfo rt_tgsigqueueinfo tkill setpriority ioprio_set
    process_mrelease migrate_pages move_pages
    msgget msgsnd msgrcv msgctl semget semop semtimedop semctl mq_open mq_unlink"""
# Landlock does not see these.
_FILE_ATTRIBUTES = """chmod fchmod fchmodat fchmodat2 chown fchown lchown fchownat truncate
    utime utimes utimensat futimesat setxattr lsetxattr fsetxattr setxattrat file_setattr
    removexattr lremovexattr fremovexattr removexattrat open_by_handle_at inotify_add_watch"""
_KERNEL = """io_uring_setup io_uring_enter io_uring_register bpf perf_event_open userfaultfd
    keyctl add_key request_key mount umount2 pivot_root chroot fsopen open_tree move_mount
    unshare setns init_module finit_module delete_module kexec_load kexec_file_load reboot
    swapon swapoff syslog acct settimeofday clock_settime sethostname fanotify_init"""
# Leaving the process group, or changing user, would let a process outlive its parent.
_OWN_LIMITS = "setsid setpgid setrlimit setuid setreuid setresuid setfsuid setfsgid"
_OWN_GROUPS = "setgid setregid setresgid"
# A timer could send the signal that wakes a suspended worker.
_PROGRAMS = "execve execveat fork vfork timer_create"
_SHARED_MEMORY = "shmget shmat shmctl memfd_create memfd_secret"
_SCHEDULING = "sched_setaffinity sched_setattr sched_setparam sched_setscheduler"
# Their flags are out of a filter's sight. When they are missing, libc uses the older calls.
_OPAQUE = ("clone3", "openat2")

_CLONE_THREAD = 0x10000
_MAP_GROWSDOWN = 0x100
_F_SETOWN_EX = 15
_TIOCSTI, _FIOSETOWN, _SIOCSPGRP = 0x5412, 0x8901, 0x8902
_X32_BIT = 0x40000000
_X32_OWN_CALLS = range(512, 548)


def prepare() -> None:
    """The library finds libc by running a program, so it must look before files are restricted."""
    is_supported()


def restrict(*, allow_programs: bool, allow_shared_memory: bool, allow_signals: bool) -> bool:
    if not is_supported():
        return False
    groups = [_NETWORK, _OTHER_PROCESSES, _FILE_ATTRIBUTES, _KERNEL, _OWN_LIMITS, _OWN_GROUPS]
    if not allow_programs:
        groups.append(_PROGRAMS)
    if not allow_shared_memory:
        groups.append(_SHARED_MEMORY)
    refused = _numbers(" ".join(groups))
    refused_if = _conditions(allow_programs, allow_shared_memory, allow_signals)

    native = _refusing(refused)
    for name, conditions in refused_if:
        for number in _numbers(name):
            native.errno(number, errno.EPERM, args=conditions)
    for name in _OPAQUE:
        native.errno(name, errno.ENOSYS)
    filters = [native]
    if seccompy.arch() == "x86_64":
        # The x32 numbering passes the library's check of the architecture.
        guarded = _numbers(" ".join([*_OPAQUE, *(name for name, _ in refused_if)]))
        filters.append(_refusing([_X32_BIT | n for n in (*refused, *guarded, *_X32_OWN_CALLS)]))
    for each in filters:
        each.load()
    return True


def _conditions(
    allow_programs: bool, allow_shared_memory: bool, allow_signals: bool
) -> list[tuple[str, list[ArgCmp]]]:
    def bits(index: int, value: int, mask: int = 0xFFFFFFFF) -> list[ArgCmp]:
        return [ArgCmp(index, CmpOp.MASKED_EQ, value, mask)]

    rules = [
        # A datagram socket can write to any address without connecting.
        ("socketpair", bits(1, socket.SOCK_DGRAM, 0xF)),
        ("socketpair", bits(1, socket.SOCK_RAW, 0xF)),
        ("ioctl", bits(1, _TIOCSTI)),
        # The owner of a file descriptor is sent signals.
        *[("ioctl", bits(1, request)) for request in (_FIOSETOWN, _SIOCSPGRP)],
        *[("fcntl", bits(1, command)) for command in (fcntl.F_SETOWN, _F_SETOWN_EX)],
        (_SCHEDULING, [ArgCmp(0, CmpOp.NE, 0)]),
        ("prctl", bits(0, PR_SET_PDEATHSIG)),
        ("prlimit64", [ArgCmp(2, CmpOp.NE, 0)]),
        ("clone", bits(0, CLONE_NEWUSER, CLONE_NEWUSER)),
    ]
    for name, flags in (("open", 1), ("openat", 2)):
        # Landlock lets a file be opened for neither reading nor writing, and before
        # Linux 6.2 lets a file that is opened for reading be emptied.
        rules.append((name, bits(flags, os.O_ACCMODE, os.O_ACCMODE)))
        rules.append((name, bits(flags, os.O_TRUNC, os.O_TRUNC | os.O_ACCMODE)))
    if not allow_shared_memory:
        # The limit on memory counts neither of these.
        uncounted = (mmap.MAP_SHARED | mmap.MAP_ANONYMOUS, _MAP_GROWSDOWN)
        rules += [("mmap", bits(3, flags, flags)) for flags in uncounted]
    if not allow_programs:
        rules.append(("clone", bits(0, 0, _CLONE_THREAD)))
    if not allow_signals:
        others = [ArgCmp(0, CmpOp.NE, os.getpid()), ArgCmp(0, CmpOp.NE, 0)]
        rules += [("kill", others), ("tgkill", others)]
    return rules


def _refusing(numbers: list[int]) -> Filter:
    calls = Filter(flags=FilterFlag.TSYNC)
    for number in numbers:
        calls.errno(number, errno.EPERM)
    return calls


def _numbers(names: str) -> list[int]:
    numbers = []
    for name in names.split():
        try:
            numbers.append(seccompy.syscall_nr(name))
        except ValueError:
            # Newer architectures lack the oldest calls.
            continue
    return numbers


def is_supported() -> bool:
    try:
        return seccompy.supported()
    except OSError:
        return False
