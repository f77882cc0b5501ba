"""First on the path, this makes a system one that iroh has no wheel for."""

raise ModuleNotFoundError("No module named 'iroh'", name="iroh")
