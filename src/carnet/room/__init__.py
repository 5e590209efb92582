"""One table: its players, bots and matches. Requests and the time go in, and frames come out."""
