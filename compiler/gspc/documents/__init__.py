"""YAML, JSON and JSON5 files as plain data that remembers where each value was written."""

from gspc.documents.files import files_under, is_file, named_file, read_bytes, read_text
from gspc.documents.load import parse_documents, read_document, read_documents
from gspc.documents.node import Document, Keys, Node, is_number

__all__ = [
    "Document",
    "Keys",
    "Node",
    "files_under",
    "is_file",
    "is_number",
    "named_file",
    "parse_documents",
    "read_bytes",
    "read_document",
    "read_documents",
    "read_text",
]
