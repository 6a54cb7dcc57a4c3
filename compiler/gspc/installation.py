from gspc.graph.installation import installation_digest

compiler_digest = library_digest = installation_digest
