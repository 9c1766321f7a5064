"""Word documents, read and edited in their XML so that everything else stays as it was."""
