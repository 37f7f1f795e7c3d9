"""The `quizshelf` command."""

import io
import os
import sys
from importlib.metadata import version

_COMMANDS = {
    "serve": "run the site",
    "import_deck": "import a deck file into a pack",
    "export_deck": "export a pack",
    "publish": "publish a pack",
    "judge": "judge guesses, as JSON lines in and out",
    "find_duplicates": "list questions that ask the same thing",
    "api_key": "make an API key",
    "simulate": "play games between bots",
    "backup": "save everything to one file",
    "restore": "bring a backup back",
}


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "quizshelf.settings"
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    arguments = sys.argv[1:]
    if arguments in ([], ["-h"], ["--help"], ["help"]):
        listed = "".join(f"  {name:16} {purpose}\n" for name, purpose in _COMMANDS.items())
        sys.stdout.write(f"usage: quizshelf COMMAND [--help]\n\n{listed}\nDjango's own commands work too.\n")
    elif arguments == ["--version"]:
        sys.stdout.write(version("quizshelf") + "\n")
    else:
        _run(arguments)


def _run(arguments: list[str]) -> None:
    import django
    from django.core.exceptions import ImproperlyConfigured, PermissionDenied, ValidationError
    from django.core.management import CommandError, execute_from_command_line
    from django.db import Error as DatabaseError

    try:
        if arguments[0] in (*_COMMANDS, "createsuperuser", "changepassword") and not {"-h", "--help"} & set(arguments):
            django.setup()
            from .upgrading import upgrade_database

            upgrade_database(must_open=arguments[0] != "restore")
        execute_from_command_line(["quizshelf", *arguments])
    except BrokenPipeError:  # as under `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
    except ValidationError as error:
        sys.exit(" ".join(error.messages))
    except (CommandError, DatabaseError, ImproperlyConfigured, OSError, PermissionDenied) as error:
        from .disk import DISK_FULL, is_disk_full

        sys.exit(str(DISK_FULL) if is_disk_full(error) else f"quizshelf: {error}")
