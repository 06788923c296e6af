"""The LangGraph checkpointer.

The stock savers keep every checkpoint, with the raw input, and cannot encrypt all of it. This one keeps a
conversation's latest checkpoint as one sealed row, so that storage does not grow with each step.
"""

from collections.abc import Sequence
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    BaseCheckpointSaver,
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
)
from langgraph.constants import START

from careguard.patient.memory import Memory
from careguard.store.database import Transaction
from careguard.store.vault import Vault

_INTERRUPT = "__interrupt__"


def config_for(thread: str, checkpoint: str | None = None) -> RunnableConfig:
    at = {"checkpoint_id": checkpoint} if checkpoint else {}
    return {"configurable": {"thread_id": thread, "checkpoint_ns": "", **at}}


class Checkpoints(BaseCheckpointSaver[int]):
    def __init__(self, vault: Vault) -> None:
        super().__init__()
        self._vault = vault

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        thread = config["configurable"]["thread_id"]
        saved, paused = await self._vault.atransact(
            lambda run: (self._get(run, "checkpoints", thread), self._get(run, "interrupts", thread)),
            write=False,
        )
        if saved is None:
            return None
        checkpoint = saved["checkpoint"]
        waiting = paused and paused["checkpoint"] == checkpoint["id"]
        writes = [(paused["task"], _INTERRUPT, paused["value"])] if waiting else []
        return CheckpointTuple(
            config_for(thread, checkpoint["id"]), checkpoint, saved["metadata"], None, writes
        )

    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        thread = config["configurable"]["thread_id"]
        # The input has not been through intake, so it may hold identifiers.
        values = {name: value for name, value in checkpoint["channel_values"].items() if name != START}
        saved = {"checkpoint": {**checkpoint, "channel_values": values}, "metadata": metadata}
        await self._vault.atransact(lambda run: self._put(run, "checkpoints", thread, saved))
        return config_for(thread, checkpoint["id"])

    async def aput_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str = ""
    ) -> None:
        """Only a pause is kept. A broken turn is never continued, and its writes can hold raw text."""
        where = config["configurable"]
        if value := dict(writes).get(_INTERRUPT):
            paused = {"checkpoint": where["checkpoint_id"], "task": task_id, "value": value}
            await self._vault.atransact(lambda run: self._put(run, "interrupts", where["thread_id"], paused))

    def memory(self, run: Transaction, thread: str) -> Memory:
        saved = self._get(run, "checkpoints", thread)
        return Memory.model_validate(saved["checkpoint"]["channel_values"].get("memory", {}) if saved else {})

    def replace_memory(self, run: Transaction, thread: str, memory: Memory) -> None:
        """Edit what a conversation remembers, and leave a waiting question waiting."""
        if saved := self._get(run, "checkpoints", thread):
            saved["checkpoint"]["channel_values"]["memory"] = memory.model_dump(mode="json")
            self._put(run, "checkpoints", thread, saved)

    def _get(self, run: Transaction, table: str, thread: str) -> Any:
        body = self._vault.get(run, table, thread)
        if body is None:
            return None
        encoding, _, data = body.partition(b":")
        return self.serde.loads_typed((encoding.decode(), data))

    def _put(self, run: Transaction, table: str, thread: str, value: object) -> None:
        encoding, data = self.serde.dumps_typed(value)
        self._vault.put(run, table, thread, encoding.encode() + b":" + data)
