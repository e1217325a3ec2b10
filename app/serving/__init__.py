"""The doors for other programs: one set of operations, offered over HTTP and as MCP tools."""
