"""What a computer player says, as statements and as phrases that `chat` puts into words."""
