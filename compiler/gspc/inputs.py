from gspc.graph import depend_on, observed, unrepeatable

__all__ = ["depend_on", "observed", "unrepeatable"]
