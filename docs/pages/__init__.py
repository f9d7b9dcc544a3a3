"""Each module with a `pages` function gives some generated pages, by file name."""
