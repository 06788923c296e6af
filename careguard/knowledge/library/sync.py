"""Downloading the publishers' current files. Nothing else in the library uses the network."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path, PurePosixPath

import httpx

from careguard.errors import CareGuardError

PUBLISHERS = {"openfda": "https://api.fda.gov", "medlineplus": "https://medlineplus.gov"}
_TOPICS = re.compile(r"""href=["']([^"']*mplus_topics_(compressed_)?(\d{4}-\d\d-\d\d)\.(?:zip|xml))["']""")


class SyncError(CareGuardError):
    """A publisher could not be reached, or sent something else than its files."""


def download(
    publishers: dict[str, str], folder: Path, progress: Callable[[str, int, int], None]
) -> Sequence[Path]:
    """The files of each publisher, by name and base URL, saved in `folder`."""
    paths = []
    with httpx.Client(timeout=60, follow_redirects=True) as client:
        for name, base in publishers.items():
            try:
                urls = list(_LISTS[name](client, base.rstrip("/")))
                for number, url in enumerate(urls, 1):
                    paths.append(folder / f"{name}-{number}{PurePosixPath(url.path).suffix}")
                    _save(client, url, paths[-1], f"Downloading {name} {number}/{len(urls)}", progress)
            except (httpx.HTTPError, httpx.InvalidURL, OSError) as error:
                reason = (str(error) or type(error).__name__).splitlines()[0]
                raise SyncError(f"Cannot download {name} from {base}: {reason}. Nothing changed.") from None
            if not urls:
                raise SyncError(f"{base} lists no {name} files. Nothing changed.")
    return paths


def _openfda(client: httpx.Client, base: str) -> Iterator[httpx.URL]:
    reply = client.get(f"{base}/download.json").raise_for_status()
    try:
        for part in reply.json()["results"]["drug"]["label"]["partitions"]:
            yield reply.url.join(part["file"])
    except (ValueError, KeyError, TypeError):
        raise SyncError(f"{reply.url} is not openFDA's list of downloads. Nothing changed.") from None


def _medlineplus(client: httpx.Client, base: str) -> Iterator[httpx.URL]:
    reply = client.get(f"{base}/xml.html").raise_for_status()
    if links := _TOPICS.findall(reply.text):
        yield reply.url.join(max(links, key=lambda link: (link[2], link[1]))[0])


def _save(
    client: httpx.Client, url: httpx.URL, path: Path, task: str, progress: Callable[[str, int, int], None]
) -> None:
    with client.stream("GET", url) as reply, path.open("wb") as file:
        size = int(reply.raise_for_status().headers.get("content-length", 0))
        for chunk in reply.iter_bytes():
            file.write(chunk)
            progress(task, reply.num_bytes_downloaded, max(size, reply.num_bytes_downloaded))


_LISTS = {"openfda": _openfda, "medlineplus": _medlineplus}
