"""Linux: which system calls a process may make."""

import errno
import os
import socket

import seccompy
from seccompy import ArgCmp, CmpOp, Filter, FilterFlag

_NETWORK = "socket connect bind listen accept accept4"
_OTHER_PROCESSES = """ptrace process_vm_readv process_vm_writev process_madvise pidfd_getfd kcmp
    pidfd_send_signal rt_sigqueueinfo rt_tgsigqueueinfo tkill setpriority ioprio_set
    msgget msgsnd msgrcv msgctl semget semop semtimedop semctl mq_open mq_unlink"""
# Landlock does not see these.
_FILE_ATTRIBUTES = """chmod fchmod fchmodat fchmodat2 chown fchown lchown fchownat truncate
    utime utimes utimensat futimesat setxattr lsetxattr fsetxattr setxattrat file_setattr
    removexattr lremovexattr fremovexattr removexattrat open_by_handle_at"""
_KERNEL = """io_uring_setup io_uring_enter io_uring_register bpf perf_event_open userfaultfd
    keyctl add_key request_key mount umount2 pivot_root chroot fsopen open_tree move_mount
    unshare setns init_module finit_module delete_module kexec_load kexec_file_load reboot
    swapon swapoff syslog acct settimeofday clock_settime sethostname fanotify_init"""
# Leaving the process group, or changing user, would let a process outlive its parent.
_OWN_LIMITS = "setsid setpgid setrlimit setuid setreuid setresuid setfsuid setfsgid"
_OWN_GROUPS = "setgid setregid setresgid"
_PROGRAMS = "execve execveat fork vfork"
_SHARED_MEMORY = "shmget shmat shmctl memfd_create memfd_secret"

_CLONE_THREAD = 0x10000
_CLONE_NEWUSER = 0x10000000
_PR_SET_PDEATHSIG = 1
_TIOCSTI = 0x5412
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
    refused_if = _conditions(allow_programs, allow_signals)

    native = _refusing(refused)
    for name, conditions in refused_if:
        native.errno(name, errno.EPERM, args=conditions)
    # Its flags are out of a filter's sight. On this answer libc falls back to `clone`.
    native.errno("clone3", errno.ENOSYS)
    filters = [native]
    if seccompy.arch() == "x86_64":
        # The x32 numbering passes the library's check of the architecture.
        guarded = _numbers(" ".join(["clone3", *(name for name, _ in refused_if)]))
        filters.append(_refusing([_X32_BIT | n for n in (*refused, *guarded, *_X32_OWN_CALLS)]))
    for each in filters:
        each.load()
    return True


def _conditions(allow_programs: bool, allow_signals: bool) -> list[tuple[str, list[ArgCmp]]]:
    def bits(index: int, value: int, mask: int = 0xFFFFFFFF) -> list[ArgCmp]:
        return [ArgCmp(index, CmpOp.MASKED_EQ, value, mask)]

    rules = [
        # A datagram socket can write to any address without connecting.
        ("socketpair", bits(1, socket.SOCK_DGRAM, 0xF)),
        ("socketpair", bits(1, socket.SOCK_RAW, 0xF)),
        ("ioctl", bits(1, _TIOCSTI)),
        ("prctl", bits(0, _PR_SET_PDEATHSIG)),
        ("prlimit64", [ArgCmp(2, CmpOp.NE, 0)]),
        ("clone", bits(0, _CLONE_NEWUSER, _CLONE_NEWUSER)),
    ]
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
