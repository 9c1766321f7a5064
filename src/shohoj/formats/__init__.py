"""Files to text, and edits back into files."""
