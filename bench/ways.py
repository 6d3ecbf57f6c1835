"""One job by all three ways in: Python, the command, and the page's worker."""

import json
import subprocess
import sys
from collections.abc import Sequence
from time import perf_counter
from typing import NamedTuple

from playwright.sync_api import Page

from bench import rig
from solvers import worker
from solvers.cli import statuses
from solvers.core.documents import Json

COLUMNS = ("Python", "Command", "Page", "Large: Python", "Command", "Page")

# The public module only solves, so the request is changed on its way to the worker.
_REQUEST = """async ([name, details]) => {
  const { solve } = await import("./gridproof.js");
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.type === "call") Object.assign(message, { name, details });
    postMessage.call(this, message, ...rest);
  };
  const began = performance.now();
  await solve({}).finally(() => { Worker.prototype.postMessage = postMessage; });
  return (performance.now() - began) / 1000;
}"""


class Job(NamedTuple):
    """A worker's request; and the command's arguments and input, if it does this job."""

    request: str
    details: Json
    arguments: Sequence[str] = ()
    text: str = ""


def in_python(job: Job) -> float:
    details = json.dumps(job.details)
    began = perf_counter()
    reply = json.loads(worker.handle(job.request, details, None))
    if "result" not in reply:
        raise SystemExit(f"{job.request}: {reply}")
    return perf_counter() - began


def by_command(arguments: Sequence[str], text: str = "") -> float:
    began = perf_counter()
    command = [sys.executable, "-m", "solvers", *arguments]
    done = subprocess.run(command, input=text.encode(), capture_output=True, check=False)
    if done.returncode == statuses.BAD_INPUT:
        raise SystemExit(f"{arguments}: {done.stderr.decode().splitlines()[-1]}")
    return perf_counter() - began


def in_page(page: Page, job: Job) -> float:
    return float(page.evaluate(_REQUEST, [job.request, json.dumps(job.details)]))


def warm_up(page: Page, job: Job) -> None:
    """Load the modules that such a job needs."""
    in_python(job)
    in_page(page, job)


def all_three(page: Page, job: Job) -> list[str]:
    command = rig.ms(by_command(job.arguments, job.text)) if job.arguments else ""
    return [rig.ms(in_python(job)), command, rig.ms(in_page(page, job))]
