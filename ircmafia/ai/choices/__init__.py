"""What a computer player does: its votes, and the use of its abilities."""
