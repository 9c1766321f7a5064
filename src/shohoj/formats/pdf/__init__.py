"""PDF: the text layer where it can be trusted, and OCR where it cannot."""
