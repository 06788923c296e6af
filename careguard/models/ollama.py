"""Finding, pulling and warming a model on an Ollama server."""

from collections.abc import Callable

import httpx
import ollama

from careguard.errors import ModelUnreachableError
from careguard.settings import Settings


def prepare(model: str, settings: Settings, *, pull: bool, progress: Callable[[int, int], None]) -> None:
    client = ollama.Client(timeout=httpx.Timeout(max(settings.timeout, 300), connect=5))
    try:
        installed = {str(entry.model).lower() for entry in client.list().models}
        if not installed & {model.lower(), f"{model.lower()}:latest"}:
            if not pull:
                raise ModelUnreachableError(
                    f"Ollama does not have {model}. Run `careguard doctor` to pull it."
                )
            for step in client.pull(model, stream=True):
                if step.total:
                    progress(step.completed or 0, step.total)
        # With the context size that turns use; another size would load the model a second time.
        client.generate(model, keep_alive="30m", options={"num_ctx": settings.context_tokens})
    except ollama.ResponseError as error:
        raise ModelUnreachableError(f"Ollama could not provide {model}: {error.error}") from None
    except (ConnectionError, httpx.HTTPError):
        raise ModelUnreachableError(
            "Cannot reach Ollama. Start it with `ollama serve`, or set OLLAMA_HOST."
        ) from None
