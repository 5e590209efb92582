"""HTTP, WebSocket and SQLite around the room. docs/hosting.md is the manual."""
