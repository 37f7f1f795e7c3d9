"""Serves the stock project on the same server stack as Quizshelf."""

import gc
import os
import sys

import django
import uvicorn
from django.contrib.auth import get_user_model
from django.core.management import call_command

from benchmarks.servers import PASSWORD

os.environ["DJANGO_SETTINGS_MODULE"] = "benchmarks.stock.settings"
django.setup()
call_command("migrate", run_syncdb=True, verbosity=0)
get_user_model().objects.create_superuser("admin", password=PASSWORD)
gc.freeze()
gc.set_threshold(100_000)
options = {"interface": "asgi3", "lifespan": "off", "log_level": "warning", "ws_per_message_deflate": False}
uvicorn.run("quizshelf.asgi:application", port=int(sys.argv[1]), timeout_keep_alive=75, **options)
