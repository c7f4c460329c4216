"""What a user stored: documents, vectors and conversations."""
