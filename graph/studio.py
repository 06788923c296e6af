"""The entry point for `langgraph dev`, which brings its own checkpointer."""

import langsmith

from careguard.graph.build import Nodes, build_graph
from careguard.nodes.services import Services
from careguard.settings import Settings

# Studio's input holds identifiers, and `langgraph dev` would trace it as soon as it found a key.
langsmith.configure(enabled=False)

services = Services.build(Settings.load())
services.warm()  # The server refuses a file read on its event loop.
graph = build_graph(Nodes(), services)
