"""Design tokens: DTCG and its neighbouring dialects in, one resolved table out (docs/tokens.md)."""

from gspc.tokens.css import css_declarations
from gspc.tokens.dialects.reference import is_reference_export, reference_layers
from gspc.tokens.files import read_token_file
from gspc.tokens.layers import read_layers
from gspc.tokens.model import Measure, Token
from gspc.tokens.output import runtime_value, token_files
from gspc.tokens.resolve import collect_layers, resolve_layers

__all__ = [
    "Measure",
    "Token",
    "collect_layers",
    "css_declarations",
    "is_reference_export",
    "read_layers",
    "read_token_file",
    "reference_layers",
    "resolve_layers",
    "runtime_value",
    "token_files",
]
