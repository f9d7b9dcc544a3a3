"""IRC: the connection, who is who, and the outbox."""
