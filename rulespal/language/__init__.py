"""From a question to a check and its facts; from a passage to a short answer."""
