"""The pocket edition: the host in a Web Worker, behind the usual client, on a static site.

`host` and `store` run in the browser under Pyodide, started by worker/. page/ joins them to the
client. `builder` makes the site.
"""
