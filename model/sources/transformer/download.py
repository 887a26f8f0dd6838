"""Fetches a model from the Hugging Face Hub, or from the mirror that HF_ENDPOINT names."""

import os
import shutil
from pathlib import Path
from typing import Any

import httpx2
from huggingface_hub import constants, hf_hub_download
from huggingface_hub.errors import EntryNotFoundError, HfHubHTTPError
from huggingface_hub.utils import tqdm  # type: ignore[attr-defined]

from model.sources.transformer.catalog import NEEDED, Offer, arriving
from model.sources.transformer.source import memory_needed
from model.support import paths
from model.support.messages import LabError
from model.support.progress import Progress, unwatched


def download(offer: Offer, progress: Progress = unwatched) -> Path:
    constants.HF_HUB_DISABLE_TELEMETRY = True
    constants.HF_HUB_DISABLE_XET = True  # Xet cannot be cancelled, and goes around mirrors
    constants.DOWNLOAD_CHUNK_SIZE = 1 << 18  # so that Cancel answers on a slow line
    endpoint = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    target, size, received = paths.downloaded_models() / offer.name, offer.megabytes * 1e6, 0

    class Watcher(tqdm):
        def __init__(self, *arguments: Any, **options: Any) -> None:
            super().__init__(disable=True)  # type: ignore[no-untyped-call]

        def update(self, n: float | None = 1) -> None:
            nonlocal received
            received += int(n or 0)
            progress(min(1, received / size))

    try:
        with arriving(target) as folder:
            if shutil.disk_usage(folder).free < size:
                raise LabError(
                    "The disk is too full: {name} needs {size:,} MB.", name=offer.name, size=offer.megabytes
                )
            for name in NEEDED:
                progress(min(1, received / size))
                hf_hub_download(
                    offer.repository,
                    name,
                    local_dir=folder,
                    endpoint=endpoint,
                    token=False,
                    tqdm_class=Watcher,
                )
            if not memory_needed(folder):
                raise LabError("The download arrived damaged. Nothing was kept; please try again.")
            shutil.rmtree(folder / ".cache", ignore_errors=True)
    except (httpx2.HTTPError, EntryNotFoundError, ConnectionError) as error:
        if isinstance(answer := error.__cause__ or error, HfHubHTTPError | httpx2.HTTPStatusError):
            status = answer.response.status_code
            raise LabError(
                "{server} refused the download (error {status}).", server=endpoint, status=status
            ) from error
        raise LabError(
            "The download from {server} failed. Check the network, or set HF_ENDPOINT to a mirror.",
            server=endpoint,
        ) from error
    return target
