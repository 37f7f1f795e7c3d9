"""Recognising a full disk, whichever layer reports it."""

import errno

from questionbank.text import Message

DISK_FULL = Message("The disk is full, so nothing was saved. Free some space and try again.")


def is_disk_full(error: BaseException) -> bool:
    cause = error.__cause__ or error
    return (
        getattr(cause, "errno", None) in (errno.ENOSPC, errno.EFBIG)
        or getattr(cause, "sqlite_errorname", "") in ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE")
        or getattr(cause, "sqlstate", "") == "53100"
    )
