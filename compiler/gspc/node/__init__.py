"""Node.js, which bundles the TypeScript and runs the rules that ship."""
