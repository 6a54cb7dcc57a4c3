"""What decides the answers of Node and the npm tools, beyond the code that they are given."""

import os

from gspc.graph import observed
from gspc.node.toolchain import node_executable, node_version, tools_dir


@observed
def node_identity() -> tuple[object, ...]:
    """Raises `BuildError` without a usable Node. The tools' versions are pinned in gspc's own code."""
    return node_version(node_executable()), tools_dir(), os.environ.get("GSPC_TIMEOUT")
