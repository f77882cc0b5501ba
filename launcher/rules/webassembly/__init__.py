"""Python rules in WebAssembly, where they can reach nothing but their own package."""
