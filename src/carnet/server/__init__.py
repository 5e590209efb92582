"""The host on a network: HTTP, WebSocket and SQLite. docs/hosting.md is the manual."""
