"""People and bots around a match. No I/O: messages and the time go in, frames come out."""
